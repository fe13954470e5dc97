// Cards. Each page here is one card; Rulesmith then lays them out on the paper, with marks to cut along.

#import "theme.typ": *
#import "ornaments.typ": divider, emblem, lozenge
#import "blocks.typ": set-blocks

// Text shrinks no further than this. What is left goes on to more cards, up to so many.
#let smallest-type = 7pt
#let most-cards = 6
// How far the border's colour runs over the edge, so that a cut may stray.
#let overrun = 1mm

#let deck(title: "", width: 63.5mm, height: 88.9mm, body) = {
  set document(title: game.title + ": " + title)
  set page(width: width, height: height)
  show: styles
  body
}

// In a context. Lengths grow with the card, in steps of `unit`, which is 1 mm on a poker card.
#let measures() = {
  let scale = calc.clamp(calc.sqrt((page.width / 63.5mm) * (page.height / 88.9mm)), 0.7, 1.5)
  let (unit, border) = (scale * 1mm, calc.max(scale, 0.85) * 2.6mm)
  (
    unit: unit,
    border: border,
    foot: border + calc.max(scale, 0.9) * 3.4mm,
    side: border + 2.4 * unit,
    em: calc.clamp(scale, 0.8, 1.3) * 10pt,
  )
}

// In a context: a function that sets the name, on one line if it can be, and otherwise on as many as it takes.
#let lettering(name, m) = {
  let width = page.width - 2 * m.side
  let at(size, body) = text(size: size, fill: gold-ink, font: game.fonts.bold, weight: "bold", caps(body))
  let size = 1.3 * m.em
  let size = size * calc.min(1, 0.99 * width / calc.max(measure(at(size, plain(name))).width, 1pt))
  let size = calc.max(size, 0.95 * m.em)
  body => block(width: width, {
    set align(center)
    set text(size: size, hyphenate: true, costs: (hyphenation: 2000%, runt: 300%))
    set par(justify: false, leading: 0.36em, linebreaks: "optimized")
    show heading: set text(size: size, font: game.fonts.bold)
    at(size, body)
  })
}

// The border, and the panel that the text stands on.
#let frame(m, band) = {
  let (width, height) = (page.width - 2 * m.border, page.height - band - m.foot)
  place(top + left, dx: -overrun, dy: -overrun, {
    rect(width: page.width + 2 * overrun, height: page.height + 2 * overrun, fill: binding)
  })
  place(top + left, dx: m.border, dy: band, {
    rect(width: width, height: height, fill: cream, radius: 1.4 * m.unit, stroke: 0.35 * m.unit + gilt)
  })
  place(top + center, dy: band - 1.1 * m.unit, lozenge(2.2 * m.unit, fill: gold, stroke: 0.3 * m.unit + binding))
  // For scissors, which have no ruler to lay between the marks.
  for x in (0pt, page.width) {
    for y in (0pt, page.height) {
      place(top + left, line(start: (x - overrun, y), end: (x + overrun, y), stroke: 0.25pt + gilt))
      place(top + left, line(start: (x, y - overrun), end: (x, y + overrun), stroke: 0.25pt + gilt))
    }
  }
}

// Whose card it is, if there is room to say, and which of several.
#let foot(m, words, count) = {
  set text(size: calc.max(0.62 * m.em, 6pt), fill: gold-ink)
  set par(justify: false)
  context {
    let number = if count != none { bold(text(size: 1.2em, dir: ltr, count)) }
    let width = page.width - 2 * m.side - if count == none { 0pt } else { measure(number).width + text.size }
    let words = caps(words, tracking: 0.08em)
    if measure(words).width > width { words = none }
    place(bottom + center, dy: -0.42 * m.foot, block(width: page.width - 2 * m.side, {
      if count == none { align(center, words) } else { align(start, words + h(1fr) + number) }
    }))
  }
}

// In a context: values side by side in boxes, in as few even rows as hold them.
#let boxed(figures, width, em) = {
  let label(words) = text(size: calc.max(0.74 * em, 6pt), fill: muted, caps(words))
  let value(each) = {
    text(size: 1.35 * em, fill: accent-ink, bold(each.value))
    if each.unit != none { text(size: calc.max(0.8 * em, 6pt), fill: muted, " " + each.unit) }
  }
  let needed(each) = calc.max(measure(value(each)).width, ..each.label.split().map(word => measure(label(word)).width))
  let most = calc.max(1, calc.floor(width / (calc.max(..figures.map(needed)) + 0.8 * em)))
  let across = calc.ceil(figures.len() / calc.ceil(figures.len() / most))
  set par(justify: false, leading: 0.3em)
  set text(hyphenate: false)
  for row in figures.chunks(across) {
    let cell(each) = grid.cell(fill: white, stroke: 0.5pt + hairline, {
      block(below: 0.42 * em, label(each.label))
      block(above: 0pt, value(each))
    })
    block(breakable: false, above: 0.35 * em, below: 0.35 * em, grid(
      columns: (1fr,) * row.len(),
      column-gutter: 0.35 * em,
      inset: (x: 0.2 * em, y: 0.45 * em),
      align: center + bottom,
      ..row.map(cell),
    ))
  }
}

// In a context: all below the name.
#let contents(tags, pictures, figures, texts, room) = {
  let em = room.em
  set text(size: em, hyphenate: true, costs: (hyphenation: 400%, runt: 300%))
  set par(justify: false, leading: 0.52em, spacing: 0.95em, linebreaks: "optimized")
  if tags != () {
    block(width: 100%, below: 0.75em, align(center, {
      text(size: 1.05em, fill: accent-ink, italic(tags.map(tag => tag.value).join(" · ")))
    }))
  }
  if pictures != () {
    let height = calc.min(0.045 * (em / 1pt), 0.5) * room.height
    let shown = pictures.map(each => load(each.path, alt: each.alt, width: 100%, height: height, fit: "contain"))
    block(breakable: false, spacing: 0.6em, grid(columns: (1fr,) * shown.len(), column-gutter: 0.4em, ..shown))
  }
  if figures != () { block(above: 0pt, below: 0.95em, boxed(figures, room.width, em)) }
  for (at, each) in texts.enumerate() {
    if each.name == "description" and at > 0 {
      block(width: 100%, sticky: true, spacing: 0.95em, align(center, divider(0.6 * room.width, size: 0.45 * em)))
    }
    set-blocks(each.blocks, room)
  }
}

// The game's emblem, faintly, where the text leaves room.
#let watermark(spare, m) = {
  let size = calc.min(19 * m.unit, page.width - 2 * m.side)
  if spare < size + 3.5 * m.unit { return }
  place(bottom + center, dy: -m.unit, box({
    emblem(size, fill: gilt)
    place(center + horizon, square(size: size + 1pt, fill: cream.transparentize(26%)))
  }))
}

// `tags` and `figures` hold a `name`, a `label`, a `value` and a `unit`; `pictures` a `path` and an `alt`; and
// `texts` a `name` and `blocks`. `number` is the record's place in the deck.
#let card(number: 1, name: [], owner: none, tags: (), pictures: (), figures: (), texts: ()) = context {
  let m = measures()
  let title = lettering(name, m)
  let band = calc.max(m.border + 8.4 * m.unit, measure(title(name)).height + m.border + 2.4 * m.unit)
  let margin = (x: m.side, top: band + 3 * m.unit, bottom: m.foot + 2.2 * m.unit)
  let room = (width: page.width - 2 * m.side, height: page.height - margin.top - margin.bottom)
  let body(em) = contents(tags, pictures, figures, texts, room + (em: em))
  let height(em) = measure(body(em), width: room.width).height

  let (em, used) = (m.em, height(m.em))
  while used > room.height and em > smallest-type {
    // Text takes room by the square of its size.
    em = calc.max(smallest-type, calc.min(em - 0.25pt, em * calc.sqrt(calc.max(room.height, 0pt) / used)))
    used = height(em)
  }
  let goes-on = used > room.height
  if goes-on and (room.height < 4 * em or used > most-cards * room.height) {
    let size = (page.width, page.height).map(side => str(calc.round(side.mm(), digits: 1))).join(" by ")
    let message = str(most-cards) + " cards of " + size + " mm cannot hold the text of " + plain(name)
    panic("rulesmith: " + message + " | choose a larger `size`, or list less under `shows`")
  }

  let ends = ("first", "last").map(end => label("card-" + str(number) + "-" + end))
  let in-band(body) = box(width: page.width, height: band + 0.4 * m.unit, align(center + horizon, title(body)))
  let background = {
    frame(m, band)
    let words = if owner == none { game.title } else { owner }
    if not goes-on { foot(m, words, none) } else {
      context {
        let (first, last) = ends.map(end => query(end).map(it => it.location().page()).at(0, default: here().page()))
        foot(m, words, if last > first { str(here().page() - first + 1) + "/" + str(last - first + 1) })
        if here().page() > first { place(top + left, in-band(plain(name))) }
      }
    }
  }
  page(margin: margin, background: background, {
    place(top + left, dx: -margin.x, dy: -margin.top, in-band(heading(name)))
    if goes-on {
      [#metadata(none)#ends.first()]
      body(em)
      [#metadata(none)#ends.last()]
    } else {
      block(breakable: false, width: 100%, body(em))
      watermark(room.height - used, m)
    }
  })
}
