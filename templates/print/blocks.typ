// What all blocks share, and headings.
//
// A block is a dictionary. Its `role` tells the flow what it is, and its `draw` sets it in a `room`: the `width` and
// `height` of a whole column, the size of its text as `em`, and how many `levels` of headings stand above chapters.
// Its `slices` say about how tall it is there, and one that columns may share gives a `part` of itself.

#import "theme.typ": *
#import "heights.typ": *
#import "ornaments.typ": *

// In a context.
#let whole-room(room) = (em: text.size, levels: 0, in-entry: false, in-box: false, is-ragged: false) + room

#let set-blocks(blocks, room) = {
  let room = whole-room(room)
  for each in blocks { (each.draw)(room) }
}

#let slices-in(blocks, room) = blocks.map(each => (each.slices)(room)).flatten()

#let narrowed(room, by) = room + (width: room.width - by)

// The share of a column up to which a box, a stat block or a table is never split.
#let short = 0.36

// How much of a longer one comes before its first break.
#let opening(room) = calc.min(7 * room.em, short * room.height)

// Moves to the next column with what follows, unless there is this much room.
#let needs(height, above) = {
  block(breakable: false, sticky: true, height: height, above: above, below: 0pt)
  v(-height)
}

// Where columns start part of the way down a page, Typst lets a block that is too tall for them overrun the second.
// It does not if anything stands above the block there.
#let whole(body, above, below, sticky: false) = {
  block(breakable: false, sticky: true, height: 0.02pt, above: above, below: 0pt)
  block(width: 100%, breakable: false, sticky: sticky, above: 0pt, below: below, body)
}

#let kept(room, body, is-short, spacing) = {
  if is-short { return whole(body, spacing, spacing) }
  needs(opening(room), spacing)
  block(width: 100%, above: 0pt, below: spacing, body)
}

// A block that stays whole if it is short. `draw` and `height` take the room, and `spacing` is in ems.
#let boxed(draw, height, spacing: 1.25) = (
  role: "box",
  draw: room => kept(room, draw(room), height(room) <= short * room.height, spacing * room.em),
  slices: room => {
    let (height, spacing) = (height(room), spacing * room.em)
    if height <= short * room.height { return (slice(height, spacing, spacing),) }
    sliced(height, 1.3 * room.em, opening(room) * 0.7, spacing, spacing)
  },
)

#let is-narrow(room) = room.width < 17 * room.em

// A heading as the bookmarks, the links and a screen reader know it, in the look of the text around it.
#let outlined(level, body, name, size, weight: "regular") = {
  let font = if weight == "bold" { game.fonts.bold } else { game.fonts.text }
  show heading: set text(size: size, weight: weight, font: font)
  set par(justify: false, leading: 0.42em)
  set text(hyphenate: false)
  let element = heading(level: level, body)
  if name == none { element } else [#element#label(name)]
}

#let section(level, body, name: none) = {
  let (is-title, level) = (level == 1, calc.max(level, 2))
  // In ems.
  let look(room) = if level == 2 {
    (size: if is-narrow(room) { 1.25 } else { 1.6 }, weight: "regular", above: 2.1, below: 0.85, rule: 0.54)
  } else if level == 3 {
    (size: if is-narrow(room) { 1.05 } else { 1.18 }, weight: "bold", above: 1.65, below: 0.75, rule: 0)
  } else {
    (size: 1, weight: "bold", above: 1.4, below: 0.7, rule: 0)
  }
  let draw(room) = {
    let (look, em) = (look(room), room.em)
    let title = outlined(level + room.levels, body, name, look.size * em, weight: look.weight)
    let body = {
      block(below: 0.42 * em, if level > 3 { title } else { text(fill: accent-ink, caps(title)) })
      if level == 2 { block(above: 0pt, taper(room.width, weight: 0.12 * em)) }
    }
    whole(body, look.above * em, look.below * em, sticky: true)
  }
  let slices(room) = {
    let (look, em) = (look(room), room.em)
    let height = lines-height(caps(plain(body)), room.width, look.size * em, leading: 0.42em, hyphenate: false)
    (slice(height + look.rule * em, look.above * em, look.below * em, sticky: true),)
  }
  (role: "heading", level: level, is-title: is-title, body: body, name: name, draw: draw, slices: slices)
}

// Over a table, or a part of a stat block.
#let subtitle(body) = (
  role: "lead",
  draw: room => block(sticky: true, above: 1.1em, below: 0.6em, {
    par(justify: false, text(fill: accent-ink, bold(caps(body))))
  }),
  slices: room => (slice(lines-height(body, room.width, room.em), 1.1 * room.em, 0.6 * room.em, sticky: true),),
)

#let rule() = (
  role: "box",
  draw: room => block(width: 100%, spacing: 1.4em, align(center, divider(calc.min(room.width, 14 * room.em)))),
  slices: room => (slice(6pt, 1.4 * room.em, 1.4 * room.em),),
)

// Only the flow heeds these. In a box or on a card they are no more than their blocks.
#let group(role, blocks) = (
  role: role,
  blocks: blocks,
  draw: room => set-blocks(blocks, room),
  slices: room => slices-in(blocks, room),
)
#let wide(blocks) = group("wide", blocks)
#let own-page(blocks) = group("own-page", blocks)
#let page-break() = group("page-break", ())
#let column-break() = group("column-break", ())

#let note(name, blocks) = {
  let starts-with-words = blocks != () and blocks.first().role == "text"
  let rest = blocks.slice(int(starts-with-words))
  let words = if starts-with-words { blocks.first().body }
  [#footnote([ #words#if rest != () { layout(room => set-blocks(rest, room)) }])#label(name)]
}
