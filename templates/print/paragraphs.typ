// Paragraphs, and lists of them.

#import "blocks.typ": *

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
  let split(words) = words.matches(regex("[^ ]+ *| +")).map(found => found.text)
  let words = pieces.map(piece => if piece.func() == text { split(piece.text) } else { piece }).flatten()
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

// `first` is its first number, or `none` for bullets.
#let listed(first, items) = {
  let indent = if first == none { 1.05 } else { 0.8 + 0.5 * str(first + items.len()).len() }
  let spacing = if items.all(item => item.len() <= 1) { 0.78 } else { 0.95 }
  let inside(room) = narrowed(room, indent * room.em) + (is-ragged: true)
  let make = if first == none {
    let marker = box(height: cap * 1em, inset: (top: (cap - 0.42) * 1em), lozenge(0.4em, fill: accent))
    list.with(marker: marker, indent: 0.15em)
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
      let inner = slices-in(item, inside(room))
      let (first, ..rest) = if inner == () { (slice(cap * room.em, gap, gap),) } else { inner }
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
