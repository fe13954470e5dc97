// A handout: its title in a band, and its text in columns.

#import "theme.typ": *
#import "ornaments.typ": emblem
#import "flow.typ": flow
#import "heights.typ": slice

#let banner(name, width, em) = {
  let size = calc.min(2 * em, width / 12)
  set par(justify: false, leading: 0.4em)
  show heading: set text(size: size, weight: "regular", fill: gold-ink)
  let band = block.with(width: 100%, breakable: false, sticky: true, inset: (x: em, y: 0.45 * em), spacing: 1.4 * em)
  band(fill: binding, stroke: (bottom: 1.4pt + gilt), {
    let title = caps(heading(name), tracking: 0.05em)
    grid(columns: (auto, 1fr), column-gutter: 0.9 * em, align: horizon, emblem(1.25 * size), title)
  })
}

// `title` is the words of `name`, which is the first heading.
#let handout(title: "", width: 215.9mm, height: 279.4mm, columns: 1, name, blocks) = {
  let unit = calc.min(width, height, 260mm) / 216
  let side = calc.max(if columns == 1 { 22 * unit } else { 12 * unit }, 7mm)
  let margin = (x: side, top: calc.max(12 * unit, 7mm), bottom: calc.max(15 * unit, 11mm))
  let room = (width: width - 2 * side, height: height - margin.top - margin.bottom)
  let column = room.width / columns
  let em = if column < 70mm { 9pt } else if column < 125mm { 10pt } else { 11pt }

  let foot = context {
    let count = counter(page).final().first()
    set text(size: 0.82 * em, fill: muted)
    set par(justify: false)
    grid(columns: (1fr, auto), column-gutter: 1em, caps(game.title, tracking: 0.06em), if count > 1 {
      text(dir: ltr, str(here().page()) + "/" + str(count))
    })
  }
  // Each further `#` heading has a band too, as for the panels of a screen.
  let banded(each) = if each.role == "heading" and each.is-title {
    let band(body, room) = banner(body, room.width, em)
    let height(room) = measure(band(plain(each.body), room), width: room.width).height
    let slices(room) = (slice(height(room), 1.4 * em, 1.4 * em, sticky: true),)
    (role: "wide", blocks: (each + (draw: room => band(each.body, room), slices: slices),))
  } else { each }

  set document(title: game.title + ": " + title)
  set page(width: width, height: height, margin: margin, footer: foot, footer-descent: 30%)
  set text(size: em)
  show: styles
  let first = banner(name, room.width, em)
  first
  context flow(blocks.map(banded), room, columns: columns, start: measure(first, width: room.width).height + 1.4 * em)
}
