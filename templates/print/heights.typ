// Works out how tall blocks will be, to keep short ones whole and to level columns.
//
// Measuring a block itself would take several times the memory of setting it, since Typst does so again in each pass.
// So only bare words are measured, and the rest is added up. A wrong sum costs white space, and nothing else.
//
// A block's `slices` are the pieces that no column's end can split. Each has its `height`, the space `above` and
// `below` it, whether it is `sticky`, and what is `repeated` over it at the top of a column.

#import "theme.typ": cap, heavy

// From one baseline to the next, in ems.
#let pitch = cap + 0.6

#let slice(height, above, below, sticky: false) = {
  (height: height, above: above, below: below, sticky: sticky, repeated: 0pt, yields: false)
}

// A paragraph's spacing `yields` to that of any other block.
#let between(before, after) = {
  if before == none { return 0pt }
  if before.yields == after.yields or before.below == after.above { return calc.max(before.below, after.above) }
  if before.yields { after.above } else { before.below }
}

#let stacked(slices) = {
  let (height, before) = (0pt, none)
  for each in slices {
    height += each.height + between(before, each)
    before = each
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
  if type(body) == function { return body() }
  if type(body) != content { return body }
  let (sort, fields) = (body.func(), body.fields())
  if sort in (text, linebreak, h) or (sort == box and "body" not in fields) { return body }
  if sort == metadata { return sketch(fields.value) }
  if sort == strong { return heavy(sketch(fields.body)) }
  if sort == emph { return text(style: "italic", sketch(fields.body)) }
  if sort == footnote { return "0" }
  if "children" in fields { return fields.children.map(sketch).join() }
  sketch(fields.at("body", default: fields.at("child", default: none)))
}

// In a context: the height of a paragraph.
#let lines-height(body, width, size, leading: 0.6em, justify: false, hyphenate: auto) = measure(width: width, {
  set text(size: size, hyphenate: hyphenate)
  set par(leading: leading, justify: justify)
  [#sketch(body)]
}).height
