// Paragraphs, headings and lists.
//
// A block is a dictionary. Its `role` tells the flow what it is, and its `draw` sets it in a `room`: the `width` and
// `height` of a whole column, the size of its text as `em`, and how many `levels` of headings stand above chapters.
// Its `slices` say about how tall it is there, and a list or a table gives a `part` of itself.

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

#let is-justified(room) = not room.is-ragged and not is-narrow(room)

// A ragged edge needs no hyphens, unless its lines are very short.
#let is-hyphenated(room) = not room.is-ragged or room.width < 13 * room.em

#let line-count(body, room) = {
  let height = lines-height(body, room.width, room.em, justify: is-justified(room), hyphenate: is-hyphenated(room))
  int(calc.round((height / room.em + 0.6) / pitch))
}

// The words of `body` from one line up to another, or to its end.
#let lines-of(body, from, to, room) = {
  let pieces = if type(body) == content and body.has("children") { body.children } else { ([#body],) }
  let words = pieces.map(piece => if piece.func() == text { piece.text.matches(regex("[^ ]+ *| +")).map(it => it.text) } else { piece })
  let words = words.flatten()
  let ends = range(1, words.len()).filter(at => type(words.at(at - 1)) == str and words.at(at - 1).ends-with(" "))
  let end-of(line) = {
    let (fits, fails) = (-1, ends.len())
    while line > 0 and fails - fits > 1 {
      let at = calc.quo(fits + fails, 2)
      if line-count(words.slice(0, ends.at(at)).join(), room) <= line { fits = at } else { fails = at }
    }
    if fits < 0 { 0 } else { ends.at(fits) }
  }
  let words = words.slice(end-of(from), if to != none { end-of(to) })
  words.join() + if to != none and words != () { linebreak(justify: is-justified(room)) }
}

#let para(body) = (
  role: "text",
  body: body,
  draw: room => text(hyphenate: is-hyphenated(room), par(justify: is-justified(room), body)),
  slices: room => {
    let (count, em) = (line-count(body, room), room.em)
    let lines(count, ..more) = slice((count * pitch - 0.6) * em, 0.6 * em, 0.6 * em) + more.named()
    // Two lines stay together at each end.
    let all = if count < 4 { (lines(count),) } else {
      (lines(2), ..range(2, count - 2).map(at => lines(1, part: at)), lines(2, part: count - 2))
    }
    all.first() += (above: 1.05 * em, yields: true)
    all.last() += (below: 1.05 * em, yields: true)
    all
  },
  part: (from, to) => (draw: room => (para([#lines-of(body, from, to, room)]).draw)(room)),
)

// A paragraph that introduces the next block, and stays with it unless it takes much of a small page.
#let lead(body) = {
  let height(room) = (line-count(body, room) * pitch - 0.6) * room.em
  let is-sticky(room) = room.height > 40 * room.em or height(room) < room.height / 6
  (
    role: "lead",
    body: body,
    draw: room => block(width: 100%, sticky: is-sticky(room), above: 0.85em, (para(body).draw)(room)),
    slices: room => (slice(height(room), 0.85 * room.em, 1.05 * room.em, sticky: is-sticky(room)),),
  )
}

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

// `first` is its first number, or `none` for bullets.
#let listed(first, items) = {
  let indent = if first == none { 1.05 } else { 0.8 + 0.5 * str(first + items.len()).len() }
  let spacing = if items.all(item => item.len() <= 1) { 0.78 } else { 0.95 }
  let inside(room) = narrowed(room, indent * room.em) + (is-ragged: true)
  let make = if first == none {
    list.with(marker: box(height: cap * 1em, inset: (top: (cap - 0.42) * 1em), lozenge(0.4em, fill: accent)), indent: 0.15em)
  } else {
    enum.with(start: first, numbering: number => text(fill: accent-ink, heavy(str(number) + ".")))
  }
  let draw(room) = block(width: 100%, spacing: 0.95em, {
    set par(spacing: 0.8em)
    make(tight: false, spacing: spacing * 1em, ..items.map(item => [#set-blocks(item, inside(room))]))
  })
  let slices(room) = {
    let gap = spacing * room.em
    let all = for (at, item) in items.enumerate() {
      let (first, ..rest) = if item == () { (slice(cap * room.em, gap, gap),) } else { slices-in(item, inside(room)) }
      (first + (part: at, yields: false), ..rest.map(inner => slice(inner.height, inner.above, inner.below)))
    }
    if all == none { return (slice(0pt, 0pt, 0pt),) }
    all = all.map(each => each + (above: calc.min(each.above, gap), below: calc.min(each.below, gap)))
    (all.first().above, all.last().below) = (0.95 * room.em, 0.95 * room.em)
    all
  }
  let part(from, to) = listed(if first != none { first + from }, items.slice(from, to))
  (role: "list", draw: draw, slices: slices, part: part)
}

#let bullets(items) = listed(none, items)
#let numbers = listed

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
