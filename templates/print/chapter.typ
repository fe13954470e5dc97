// The openings of parts and chapters.

#import "page.typ": *
#import "blocks.typ": outlined
#import "paragraphs.typ": lead, para
#import "flow.typ": flow

#let eyebrow(body, size) = text(size: size, fill: cream-ink, caps(body, tracking: 0.14em))

// The heading in `fitted`, which sizes the text around it.
#let display(level, body, name, size, width, height) = {
  fitted(caps(context outlined(level, body, name, text.size)), size, width, height)
}

// The first words of a chapter stand out.
#let with-opening(blocks) = {
  if blocks == () or blocks.first().role not in ("text", "lead") or "body" not in blocks.first() { return blocks }
  let body = [#blocks.first().body]
  let (first, ..rest) = if body.has("children") { body.children } else { (body,) }
  let words = if first.func() == text { first.text.match(regex("^\p{Lu}[\p{L}'’ ,-]{0,18}[\p{L}][ ,.:]")) }
  if words == none { return blocks }
  let opening = text(fill: accent-ink, bold(caps(words.text)))
  let make = if blocks.first().role == "lead" { lead } else { para }
  (make(opening + first.text.slice(words.end) + rest.join()), ..blocks.slice(1))
}

// Closes a page that the text leaves partly empty.
#let tailpiece = block(width: 100%, height: 1fr, spacing: 0pt, layout(left => {
  if left.height > area.height / 7 { place(top + center, dy: 13 * unit, divider(46 * unit, size: 2.6 * unit)) }
}))

// `blocks` under a band that bears their title. `above` is a line over the title, and `tab` the chapter's number.
#let opened(title, body, name, blocks, above: none, tab: none, levels: 0, columns: pages.columns, room: (:)) = {
  pagebreak(weak: true)
  context {
    let size = calc.max(10 * unit, 1.7 * text-size)
    let lettering = block(width: 100%, {
      set align(center)
      set text(fill: gold-ink)
      if above != none {
        block(below: 0.42 * size, fitted(eyebrow(above, 1em), calc.max(0.36 * size, 7pt), area.width, 10 * unit))
      }
      block(spacing: 0pt, display(levels + 1, body, name, size, area.width, area.height / 5))
      block(above: 0.38 * size, divider(60 * unit, fill: gold, size: 2.4 * unit))
    })
    let top = calc.max(12 * unit, 6mm)
    let band = top + measure(lettering, width: area.width).height + 6.5 * unit
    let start = calc.max(band + 3.5 * unit - margin.top, 1pt)
    let is-first() = query(label(name)).any(it => it.location().page() == here().page())
    let section() = {
      let sections = heading.where(level: levels + 2)
      let next = query(sections.after(here())).at(0, default: none)
      let last = query(sections.after(label(name)).before(here())).at(-1, default: none)
      let shown = if next != none and next.location().page() == here().page() { next } else { last }
      if shown == none { "" } else { plain(shown.body).trim() }
    }
    set page(
      header: context if not is-first() {
        if calc.odd(here().page()) { running-head(title, section()) } else { running-head(game.title, title) }
      },
      footer: running-foot,
      background: context {
        if tab != none and not is-first() { thumb(tab) }
        if is-first() {
          place(std.top, rect(width: 100%, height: pages.bleed + band, fill: binding))
          place(std.top, dy: pages.bleed + band - 1.6 * unit, line(length: 100%, stroke: 0.15 * unit + gold))
          place(std.top, dy: pages.bleed + band, line(length: 100%, stroke: 0.9 * unit + gilt))
        }
      },
    )
    let opening = block(width: 100%, height: start, spacing: 0pt, breakable: false, {
      counter(footnote).update(0)
      place(std.top, dy: top - margin.top, lettering)
    })
    flow(blocks, area + (levels: levels) + room, columns: columns, start: start, opening: opening, ending: tailpiece)
  }
}

// `title` is its words alone, for the running heads.
#let chapter(number: none, title: "", name: none, part: none, body, blocks) = {
  let above = (part, if number != none { say("chapter", number: number) }).filter(it => it != none).join(" · ")
  opened(title, body, name, with-opening(blocks), above: above, tab: number, levels: int(part != none))
}

#let part(number: none, title: "", name: none) = {
  pagebreak(weak: true, to: if game.press { "odd" })
  let background = {
    place(rect(width: 100%, height: 100%, fill: binding))
    place(center + horizon, border(pages.width - 24 * unit, pages.height - 24 * unit, unit: unit))
  }
  page(background: background, margin: 24 * unit, context {
    set align(center + horizon)
    set text(fill: gold-ink)
    block(below: 14 * unit, emblem(40 * unit))
    block(below: 9 * unit, eyebrow(say("part", number: number), calc.max(5.5 * unit, 8pt)))
    display(1, title, name, 16 * unit, pages.width - 48 * unit, pages.height / 4)
    block(above: 10 * unit, divider(80 * unit, fill: gold, size: 3 * unit))
    v(20 * unit)
  })
}
