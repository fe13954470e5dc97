// Works out how tall blocks will be, to keep short ones whole and to level columns.
//
// Measuring a block itself would take several times the memory of setting it, since Typst does so again in each pass.
// So only bare words are measured, and the rest is added up. A wrong sum costs white space, and nothing else.
//
// A block's `slices` are the pieces that no column's end can split. Each has its `height`, the space `above` and
// `below` it, whether it is `sticky`, and what is `repeated` over it at the top of a column.

#import "theme.typ": game

// From the top of a capital to the baseline, in ems.
#let cap = 0.66

#let slice(height, above, below, sticky: false) = (height: height, above: above, below: below, sticky: sticky, repeated: 0pt)

#let stacked(slices) = {
  let (height, below) = (0pt, none)
  for each in slices {
    height += each.height + if below == none { 0pt } else { calc.max(below, each.above) }
    below = each.below
  }
  height
}

// What may break at any `step`, but for so much at each end.
#let sliced(height, step, ends, above, below) = {
  if height < 2 * ends { return (slice(height, above, below),) }
  let count = calc.max(1, int(calc.round((height - 2 * ends) / step)))
  (slice(ends, above, 0pt), ..(slice((height - 2 * ends) / count, 0pt, 0pt),) * count, slice(ends, 0pt, below))
}

// `body` with no element that Typst keeps track of.
#let sketch(body) = {
  if type(body) != content { return body }
  let (sort, fields) = (body.func(), body.fields())
  if sort in (text, linebreak, h) { return body }
  if sort == metadata { return none }
  if sort == strong { return text(weight: "bold", sketch(fields.body)) }
  if sort == emph { return text(style: "italic", sketch(fields.body)) }
  if sort == footnote { return "0" }
  if "children" in fields { return fields.children.map(sketch).join() }
  // What is left is a page's number, or about as wide.
  sketch(fields.at("body", default: fields.at("child", default: "00")))
}

// In a context: the height of a paragraph.
#let lines-height(body, width, size, leading: 0.6em, justify: false, hyphenate: auto) = measure(width: width, {
  set text(size: size, hyphenate: hyphenate)
  set par(leading: leading, justify: justify)
  [#sketch(body)]
}).height
