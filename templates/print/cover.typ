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

// The front, in a box of the page's size. Its picture runs `before` and `after` past the left and right edges.
#let front-panel(before, after) = box(width: pages.width, height: pages.height, context {
  let (width, height, bleed) = (pages.width, pages.height, pages.bleed)
  let inner = width - 48 * unit
  let title = title-lines(inner, height * 0.17, gold-ink, gold)
  let summary = summary-lines(inner, height * 0.075, cream-ink)
  let between(from, to, body) = place(top + left, dy: from, box(width: width, height: to - from, align(center + horizon, body)))
  let frame = place(center + horizon, border(width - 20 * unit, height - 20 * unit, unit: unit))
  if game.cover == none {
    frame
    return between(0pt, height * 0.92, stack(spacing: 13 * unit, emblem(64 * unit), title, summary))
  }
  let natural = measure(load(game.cover))
  let art(x, y, width, height) = place(top + left, dx: x, dy: y, {
    pdf.artifact(load(game.cover, width: width, height: height, fit: "cover"))
  })
  let rules(..ys) = for y in ys.pos() {
    place(top + left, dx: -before, dy: y, line(length: width + before + after, stroke: 0.7 * unit + gold))
  }
  let shape = natural.width / natural.height
  if calc.abs(shape * (height / width) - 1) < 0.1 {
    // A picture of about the page's shape fills it, under a band for the title.
    art(-before, -bleed, width + before + after, height + 2 * bleed)
    let (from, to) = (height * 0.07, height * 0.07 + measure(title, width: inner).height + 22 * unit)
    place(top + left, dx: -before, dy: from, rect(width: width + before + after, height: to - from, fill: binding))
    rules(from, to)
    return between(from + 2 * unit, to, title)
  }
  let is-band = width / shape <= height * 0.52
  let tall = if is-band { width / shape } else { calc.min(height * 0.52, inner / shape) }
  let from = (height - tall) * 0.55
  frame
  if is-band {
    art(-before, from, width + before + after, tall)
    rules(from, from + tall)
  } else {
    art((width - tall * shape) / 2, from, tall * shape, tall)
    place(top + center, dy: from, rect(width: tall * shape, height: tall, stroke: 0.7 * unit + gold))
  }
  between(14 * unit, from, title)
  between(from + tall, height - 12 * unit, stack(spacing: 7 * unit, summary, emblem((height - tall) * 0.13)))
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
    place(center + horizon, border(pages.width - 20 * unit, pages.height - 20 * unit, unit: unit))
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
      align(center, fitted(text(fill: gold-ink, caps(game.title, tracking: 0.06em)), size, pages.height * 0.8, spine - 3.2mm))
    }))
  }
}
