// The contents and the index.

#import "page.typ": *
#import "chapter.typ": opened
#import "heights.typ": lines-height, slice
#import "inline.typ": live, long, page-at, place-of

#let breakable(words) = if words.contains(regex("[^ ]{16}")) { words.split(" ").map(long).join(" ") } else { words }

// One line of a list, which may wrap. `measured` stands for it in the sums, and lengths are in ems.
#let item(body, measured, size: 1, above: 0.55, below: 0.55, indent: 1, sticky: false, is-ruled: false) = (
  role: if sticky { "lead" } else { "line" },
  draw: room => {
    let rule = if is-ruled { (stroke: (bottom: 0.6pt + gilt), inset: (bottom: 0.4 * room.em)) }
    block(width: 100%, breakable: false, sticky: sticky, above: above * room.em, below: below * room.em, ..rule, {
      set text(size: size * room.em, hyphenate: false)
      par(justify: false, hanging-indent: indent * room.em, leading: 0.45em, body)
    })
  },
  slices: room => {
    let height = lines-height(measured, room.width - indent * room.em / 2, size * room.em, leading: 0.45em)
    (slice(height + int(is-ruled) * 0.4 * room.em, above * room.em, below * room.em, sticky: sticky),)
  },
)

// Each line has a `level`: 0 for a part, 1 for a chapter and 2 for a section.
#let contents(lines) = {
  let level-of(at) = if 0 <= at and at < lines.len() { lines.at(at).level } else { 0 }
  let row((at, line)) = {
    let (level, title, name, ..) = line
    let next = level-of(at + 1)
    let (number, indent) = (line.at("number", default: none), 1.7)
    let page(place) = sym.space.nobreak + box(width: 1.5em, align(end, page-at(place)))
    let dots = pdf.artifact(repeat(text(fill: muted, size: 0.8em, "."), gap: 0.25em, justify: false))
    let leader = sym.space.nobreak + box(width: 1fr, if level == 2 { dots })
    let words = context {
      let place = place-of(name)
      live(place, breakable(title) + leader + page(place))
    }
    let measured = box(width: 3.2em) + title
    if level == 0 {
      let words = text(fill: accent-ink, caps(words))
      item(words, measured, size: 1.25, above: 1.9, below: 0.9, sticky: true, is-ruled: true)
    } else if level == 1 {
      let number = box(width: indent * 1em, text(fill: muted, if number != none { str(number) }))
      item(number + text(fill: accent-ink, bold(words)), bold(measured), above: 1.5, indent: indent, sticky: next == 2)
    } else {
      let is-near-end = next == 2 and (level-of(at - 1) == 1 or level-of(at + 2) < 2)
      item(h(indent * text-size) + words, measured, size: 0.94, above: 0.68, indent: indent + 0.8, sticky: is-near-end)
    }
  }
  if lines == () { return }
  let wanted = calc.ceil(lines.len() * 1.45 * text-size / (area.height * 0.85))
  let columns = calc.clamp(calc.max(wanted, pages.columns), 1, calc.max(1, calc.floor(area.width / 55mm)))
  let rows = lines.enumerate().map(row)
  let room = (gutter: 2.5 * text-size, is-long: false)
  opened(say("contents"), say("contents"), "the contents", rows, columns: columns, room: room)
}

// Each group is a letter and its terms. A term is its words, and the places that define it and that mention it.
#let index(groups) = {
  let line(words, defined, mentioned) = {
    let first = (:)
    for (names, defines) in ((defined, true), (mentioned, false)) {
      for place in names.map(place-of) {
        if place == none or str(place.page) in first { continue }
        first.insert(str(place.page), live(place, if defines { heavy(str(place.page)) } else { str(place.page) }))
      }
    }
    let numbers = first.keys().sorted(key: int).map(page => first.at(page))
    par(breakable(words) + "\u{a0} " + numbers.join(", "))
  }
  // The terms of a letter are one block, as there may be thousands.
  let listed(terms) = (
    role: "list",
    draw: room => {
      set text(size: 0.88 * room.em, hyphenate: false)
      set par(justify: false, hanging-indent: 1em, leading: 0.45em, spacing: 0.52em)
      // The first pass has no pages to give, and the index moves nothing.
      context if place-of("the index") != none { for term in terms { line(..term) } }
    },
    slices: room => for (at, (words, defined, mentioned)) in terms.enumerate() {
      let letters = words.clusters().len() + 4 * calc.min(3, defined.len() + mentioned.len())
      let lines = calc.ceil(letters * 0.4 * room.em / room.width)
      (slice((lines * (cap + 0.45) - 0.45) * 0.88 * room.em, 0.458 * room.em, 0.458 * room.em) + (part: at),)
    },
    part: (from, to) => listed(terms.slice(from, to)),
  )
  let rows = for (letter, terms) in groups {
    if letter != "" {
      (item(text(fill: accent-ink, bold(letter)), letter, size: 1.2, above: 1.3, sticky: true, is-ruled: true),)
    }
    (listed(terms),)
  }
  let columns = calc.max(1, calc.floor(area.width / 42mm), calc.min(3, calc.floor(area.width / 38mm)))
  // Its heights are guessed before it has its numbers, so past one page a break could fall anywhere.
  opened(say("index"), say("index"), "the index", rows, columns: columns, room: (is-long: false, sure-turns: 0))
}
