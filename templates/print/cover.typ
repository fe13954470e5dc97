// The cover, and the title page that takes its place inside a printed book.

#import "page.typ": *

// In a context.
#let title-lines(width, height, fill, ornament) = {
  set align(center)
  block(spacing: 0pt, fitted(text(fill: fill, caps(game.title, tracking: 0.05em)), 22 * unit, width, height))
  block(above: 9 * unit, below: 0pt, divider(90 * unit, fill: ornament, size: 3.4 * unit))
}

#let summary-lines(width, height, fill) = {
  set align(center)
  let base = if game.base != none { caps(say("house_rules_for", game: game.base)) }
  let lines = (if game.summary != "" { italic(game.summary) }, base).filter(it => it != none)
  block(spacing: 0pt, fitted(text(fill: fill, lines.join(parbreak())), calc.max(5.8 * unit, 9pt), width * 0.8, height))
}

#let frame = place(center + horizon, border(pages.width - 20 * unit, pages.height - 20 * unit, unit: unit))

#let between(from, to, body) = place(top + left, dy: from, {
  box(width: pages.width, height: to - from, align(center + horizon, body))
})

// In a context: the cover's picture, whole, with the `title` and `summary`. It may run `before` and `after` past the
// left and right edges.
#let pictured(title, summary, before, after) = {
  let (width, height, bleed, ..) = pages
  let (natural, full) = (measure(load(game.cover)), width + before + after)
  let (shape, inner, gold-line) = (natural.width / natural.height, width - 48 * unit, 0.7 * unit + gold)
  let art(x, y, width, height) = place(top + left, dx: x, dy: y, {
    pdf.artifact(load(game.cover, width: width, height: height, fit: "cover"))
  })
  let band(from, tall, fill) = place(top + left, dx: -before, dy: from, {
    rect(width: full, height: tall, fill: fill, stroke: (y: gold-line))
  })
  if calc.abs(shape * (height / width) - 1) < 0.1 {
    // One of about the page's shape fills it, under a band for the title.
    let (from, tall) = (height * 0.07, measure(title, width: inner).height + 22 * unit)
    art(-before, -bleed, full, height + 2 * bleed)
    band(from, tall, binding)
    between(from + 2 * unit, from + tall, title)
  } else {
    let is-band = width / shape <= height * 0.52
    let tall = if is-band { width / shape } else { calc.min(height * 0.52, inner / shape) }
    let from = (height - tall) * 0.55
    frame
    if is-band {
      art(-before, from, full, tall)
      band(from, tall, none)
    } else {
      art((width - tall * shape) / 2, from, tall * shape, tall)
      place(top + center, dy: from, rect(width: tall * shape, height: tall, stroke: gold-line))
    }
    between(14 * unit, from, title)
    between(from + tall, height - 12 * unit, stack(spacing: 7 * unit, summary, emblem((height - tall) * 0.13)))
  }
}

#let front-panel(before, after) = box(width: pages.width, height: pages.height, context {
  let title = title-lines(pages.width - 48 * unit, pages.height * 0.16, gold, gold)
  let summary = summary-lines(pages.width - 48 * unit, pages.height * 0.075, cream-ink)
  if game.cover == none {
    frame
    between(0pt, pages.height * 0.92, stack(spacing: 13 * unit, emblem(64 * unit), title, summary))
  } else {
    pictured(title, summary, before, after)
  }
})

#let bound = place(rect(width: 100%, height: 100%, fill: binding))

#let cover = page(margin: 0pt, background: bound, place(top + left, front-panel(pages.bleed, pages.bleed)))

#let title-page = page(context {
  set align(center + horizon)
  stack(
    spacing: 12 * unit,
    box(fill: binding, radius: 50%, inset: 9 * unit, emblem(34 * unit)),
    title-lines(area.width, area.height * 0.22, accent-ink, gilt),
    summary-lines(area.width, area.height * 0.18, ink),
  )
  v(area.height * 0.12)
})

// The back, the spine and the front on one sheet.
#let wrap-around(spine) = {
  set document(title: game.title)
  show: styles
  set page(width: 2 * pages.width + spine, height: pages.height, bleed: pages.bleed, margin: 0pt, background: bound)
  let (back, front) = if is-rtl { (right, left) } else { (left, right) }
  place(top + front, if is-rtl { front-panel(pages.bleed, 0pt) } else { front-panel(0pt, pages.bleed) })
  place(top + back, box(width: pages.width, height: pages.height, context {
    frame
    // Its lower part is left for a bar code.
    place(center + horizon, dy: -0.1 * pages.height, stack(
      spacing: 12 * unit,
      align(center, emblem(40 * unit)),
      summary-lines(pages.width - 48 * unit, pages.height * 0.25, cream-ink),
      align(center, divider(70 * unit, fill: gold, size: 3 * unit)),
    ))
  }))
  // Binders cannot centre words on a thinner one.
  if spine >= 6mm {
    place(center + horizon, rotate(90deg, reflow: true, context {
      let size = calc.min((spine - 3.2mm) * 0.9, 9 * unit)
      let title = text(fill: gold, caps(game.title, tracking: 0.06em))
      align(center, fitted(title, size, pages.height * 0.8, spine - 3.2mm))
    }))
  }
}
