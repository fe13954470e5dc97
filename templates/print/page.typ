// The book's margins and type size, and what stands in the margins.

#import "/pages.typ": pages
#import "theme.typ": *
#import "ornaments.typ": *

// The margins and ornaments grow with the page.
#let unit = calc.min(pages.width, pages.height * 0.8) / 216

#let margin = {
  // A line of more than 145 mm is hard to read.
  let side = calc.max(7mm, ..if pages.columns == 1 { (22 * unit, (pages.width - 145mm) / 2) } else { (18 * unit,) })
  // The binding takes some of the inner margin.
  let gutter = if game.press { 6 * unit } else { 0mm }
  let end = calc.max(21.5 * unit, calc.min(pages.height * 0.085, 18mm), 12mm)
  (inside: side + gutter, outside: side - gutter / 6, top: end, bottom: end)
}

#let area = (
  width: pages.width - margin.inside - margin.outside,
  height: pages.height - margin.top - margin.bottom,
  bleed: pages.bleed,
  is-long: pages.is-long,
)

#let text-size = {
  let column = area.width / pages.columns
  if column < 58mm { 8.8pt } else if column < 78mm { 9.5pt } else if column < 125mm { 10pt } else { 11pt }
}

// In a context: the edge of this page that is away from the spine.
#let outer-edge() = if calc.odd(here().page()) != is-rtl { right } else { left }

// In a context: as much of `words` as one line holds.
#let shortened(words, style, width) = {
  let full = measure(style(words)).width
  if full <= width { return style(words) }
  let letters = words.clusters()
  style(letters.slice(0, calc.floor(letters.len() * 0.9 * (width / full))).sum(default: "") + "…")
}

#let small-line(words) = text(size: 0.84 * text-size, fill: muted, caps(words, tracking: 0.06em))

#let running-head(inner, outer) = context {
  let sides = (inner, outer).map(words => shortened(words.replace("\n", " "), small-line, area.width * 0.48))
  if not calc.odd(here().page()) { sides = sides.rev() }
  block(below: 0.5 * text-size, sides.join(h(1fr)))
  block(above: 0pt, line(length: 100%, stroke: 0.5pt + gilt))
}

#let running-foot = context {
  let number = text(size: text-size, fill: accent-ink, heavy(str(here().page())))
  let stud = box(baseline: -0.1 * text-size, lozenge(0.45 * text-size))
  let pieces = (stud, h(0.6 * text-size), number)
  align(outer-edge(), if calc.odd(here().page()) { pieces } else { pieces.rev() }.join())
}

// A mark on the outer edge, which steps down from chapter to chapter so that a thumb finds each. For a background.
#let thumb(number) = context {
  let (height, width) = (13 * unit, 6.5 * unit)
  let steps = calc.max(1, calc.floor((area.height - 45 * unit) / height))
  let inner = if outer-edge() == right { "left" } else { "right" }
  place(top + outer-edge(), dy: pages.bleed + margin.top + 45 * unit + calc.rem(number - 1, steps) * height, {
    rect(width: width + pages.bleed, height: height, fill: binding, stroke: ((inner): 0.5 * unit + gilt))
  })
}
