// What footnotes ask of the flow.

#import "blocks.typ": cap, needs

#let has-footnote(value) = {
  if type(value) == array { return value.any(has-footnote) }
  if type(value) == content { return value.func() == footnote or has-footnote(value.fields()) }
  if type(value) != dictionary { return false }
  for key in ("body", "blocks", "children", "child") {
    if key in value and has-footnote(value.at(key)) { return true }
  }
  false
}

// `blocks` straight on the page, with `column-break` for each of theirs.
#let on-page(blocks, room, column-break) = for (at, each) in blocks.enumerate() {
  // Typst would move the block on with its footnote, and leave the heading behind.
  if at > 0 and blocks.at(at - 1).role in ("heading", "lead") and has-footnote(each) {
    let first = (each.slices)(room).at(0, default: (height: 0pt, yields: true))
    needs(calc.min(first.height + (3.5 + cap) * room.em, room.height / 2), if first.yields { 0pt } else { first.above })
  }
  if each.role == "column-break" { column-break } else { (each.draw)(room) }
}

// Typst sets a block of columns again for each footnote in it, so a long run with many takes the page's own columns.
#let is-much-noted(blocks) = blocks.len() > 40 and blocks.filter(has-footnote).len() * blocks.len() > 400

// `opening` spans the first page.
#let in-page-columns(blocks, room, column, opening) = {
  set columns(gutter: room.gutter)
  page(columns: room.columns, {
    if opening != none { place(top, scope: "parent", float: true, clearance: 1.4 * room.em, opening) }
    on-page(blocks, column, colbreak(weak: true))
  })
}
