// Rules and emblems. They are drawn, so that they need no glyph of the game's fonts.

#import "theme.typ": *

#let lozenge(size, fill: gilt, stroke: none) = polygon(
  fill: fill, stroke: stroke, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2),
)

// A rule that thins towards the end of the line.
#let taper(width, fill: gilt, weight: 1.2pt) = {
  let (thick, thin) = if is-rtl { (width, 0pt) } else { (0pt, width) }
  polygon(fill: fill, (thick, 0pt), (thin, weight * 0.4), (thin, weight * 0.6), (thick, weight))
}

// A rule with a lozenge in its middle.
#let divider(width, fill: gilt, size: 6pt) = box(width: width, height: size, {
  let (middle, level) = (width / 2, size / 2)
  place(top + left, dx: middle - level, lozenge(size, fill: fill))
  for (sign, end) in ((-1, 0pt), (1, width)) {
    let start = middle + sign * size * 1.75
    place(top + left, dx: middle + sign * size * 1.1 - size * 0.22, dy: size * 0.28, lozenge(size * 0.44, fill: fill))
    place(top + left, polygon(fill: fill, (start, level - size / 12), (end, level), (start, level + size / 12)))
  }
})

// The game's logo, or else a die in a compass.
#let emblem(size, fill: gold) = pdf.artifact(box(width: size, height: size, {
  if game.logo != none { return load(game.logo, width: size, height: size, fit: "contain") }
  let unit = size / 120
  let shape(..style, corners) = place(top + left, polygon(..style, ..corners.map(it => it.map(n => (n + 60) * unit))))
  let pen = (paint: fill, thickness: 1.2 * unit, join: "round")
  for radius in (45, 39) { place(center + horizon, circle(radius: radius * unit, stroke: 0.8 * unit + fill)) }
  for sign in (1, -1) {
    shape(fill: fill, ((0, 58 * sign), (4, 46 * sign), (-4, 46 * sign)))
    shape(fill: fill, ((58 * sign, 0), (46 * sign, 4), (46 * sign, -4)))
    shape(stroke: pen, ((0, -30), (26 * sign, -15), (0, -18)))
    shape(stroke: pen, ((26 * sign, -15), (26 * sign, 15), (15.6 * sign, 9)))
    shape(stroke: pen, ((26 * sign, 15), (0, 30), (15.6 * sign, 9)))
  }
  shape(stroke: pen, ((0, -18), (15.6, 9), (-15.6, 9)))
}))

// A double line around a panel, with a lozenge on each corner.
#let border(width, height, stroke: gold, unit: 1mm) = box(width: width, height: height, {
  place(top + left, rect(width: width, height: height, stroke: 0.45 * unit + stroke))
  place(center + horizon, rect(width: width - 2.8 * unit, height: height - 2.8 * unit, stroke: 0.15 * unit + stroke))
  for x in (0.7 * unit, width - 0.7 * unit) {
    for y in (0.7 * unit, height - 0.7 * unit) {
      place(top + left, dx: x - 2.6 * unit, dy: y - 2.6 * unit, lozenge(5.2 * unit, fill: stroke))
    }
  }
})

// In a context: `body` at the largest size up to `size` at which it fits, and no word of it is too wide.
#let fitted(body, size, width, height) = {
  let at(size, body) = text(size: size, hyphenate: false, body)
  let lines(size) = block(width: width, {
    set text(size: size, hyphenate: false)
    set par(justify: false, leading: 0.45em, linebreaks: "optimized")
    body
  })
  let words = plain(body).split().filter(word => not word.contains(regex("[\u{e00}-\u{109f}\u{2e80}-\u{d7ff}]")))
  let widest = calc.max(0pt, ..words.map(word => measure(at(size, caps(word, tracking: 0.06em))).width))
  if widest > width { size = calc.max(size * (width / widest), 4pt) }
  while size > 4pt and measure(lines(size)).height > height { size *= 0.92 }
  lines(size)
}
