// The contents and the index.

#import "page.typ": *
#import "chapter.typ": opened
#import "heights.typ": cap, lines-height, slice
#import "inline.typ": live, long, page-of

#let breakable(words) = words.split(" ").map(word => if word.len() < 16 { word } else { long(word) }).join(" ")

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
  let row((line, next)) = {
    let (level, title, name, ..) = line
    let (number, indent) = (line.at("number", default: none), 1.7)
    let page = sym.wj + box(width: 1.9em, align(end, context page-of(name)))
    let dots = pdf.artifact(repeat(text(fill: muted, size: 0.8em, "."), gap: 0.25em, justify: false))
    let leader = sym.wj + box(width: 1fr, inset: at-start(0.3em), if level == 2 { dots })
    let words = live(label(name), breakable(title) + leader + page)
    let measured = box(width: 3.2em) + title
    if level == 0 {
      item(text(fill: accent-ink, caps(words)), measured, size: 1.25, above: 1.9, below: 0.9, sticky: true, is-ruled: true)
    } else if level == 1 {
      let number = box(width: indent * 1em, text(fill: muted, if number != none { str(number) }))
      item(number + text(fill: accent-ink, bold(words)), bold(measured), above: 1.2, indent: indent, sticky: next == 2)
    } else {
      item(h(indent * text-size) + words, measured, size: 0.92, indent: indent + 0.8)
    }
  }
  if lines == () { return }
  let wanted = calc.ceil(lines.len() * 1.35 * text-size / (area.height * 0.8))
  let columns = calc.clamp(calc.max(wanted, pages.columns), 1, calc.max(1, calc.floor(area.width / 55mm)))
  let rows = lines.zip(lines.slice(1).map(line => line.level) + (0,)).map(row)
  opened(say("contents"), say("contents"), "the contents", rows, columns: columns)
}

// Each group is a letter and its terms. A term is its words, and the places that define it and that mention it.
#let index(groups) = {
  let numbers(defined, mentioned) = {
    let first = (:)
    for (names, defines) in ((defined, true), (mentioned, false)) {
      for name in names {
        let page = page-of(name)
        if page not in first { first.insert(page, live(label(name), if defines { bold(page) } else { page })) }
      }
    }
    first.pairs().sorted(key: ((page, _)) => int(page)).map(array.last).join(", ")
  }
  let rows = for (letter, terms) in groups {
    if letter != "" {
      (item(text(fill: accent-ink, bold(letter)), letter, size: 1.2, above: 1.3, sticky: true, is-ruled: true),)
    }
    for (words, defined, mentioned) in terms {
      let body = breakable(words) + h(0.25em) + " " + context numbers(defined, mentioned)
      (item(body, words + " 00," * calc.min(3, defined.len() + mentioned.len()), size: 0.88, above: 0.45, below: 0.45),)
    }
  }
  opened(say("index"), say("index"), "the index", rows, columns: calc.max(1, calc.floor(area.width / 42mm)))
}
