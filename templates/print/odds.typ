// The odds of a roll, as a chart over their table.

#import "blocks.typ": *
#import "boxes.typ": caption-block

#let plot-height(room) = calc.min(7 * room.em, room.height / 4)

// Each bar is its total, its chance and its height.
#let chart(bars, room) = {
  let (width, height, em) = (calc.min(room.width, 32 * room.em), plot-height(room), 0.72 * room.em)
  set text(size: em, fill: muted, dir: ltr)
  let (_, peak, tallest) = bars.sorted(key: array.last).last()
  let axis = measure(text(size: em, peak)).width + 0.5 * em
  let slot = (width - axis) / bars.len()
  let widest = measure(text(size: em, bars.map(array.first).join("\n"))).width
  let every = calc.ceil((widest + 0.5 * em) / slot)
  let at(x, y, body) = place(top + left, dx: x, dy: y, body)
  box(width: width, height: height + 1.4 * em, {
    at(0pt, -0.33 * em, peak)
    at(axis, 0pt, line(length: width - axis, stroke: 0.4pt + hairline))
    for (number, (total, _, size)) in bars.enumerate() {
      let middle = axis + slot * (number + 0.5)
      let bar = (width: calc.min(slot * 0.8, 4 * em), height: height * size / tallest)
      at(middle - bar.width / 2, height - bar.height, rect(..bar, fill: accent))
      if calc.rem(number, every) == 0 and middle + widest / 2 <= width + 0.3 * em {
        at(middle - widest, height + 0.55 * em, box(width: 2 * widest, align(center, total)))
      }
    }
    at(axis, height, line(length: width - axis, stroke: 0.7pt + gilt))
  })
}

#let odds(bars, caption, blocks) = {
  // A screen reader gets the same from the table.
  let draw(room) = whole(align(center, pdf.artifact(block(chart(bars, room))) + caption-block(caption)), 1.6em, 1em)
  let slices(room) = (slice(plot-height(room) + 2.3 * room.em, 1.6 * room.em, room.em),)
  if bars == () { blocks } else { ((role: "box", draw: draw, slices: slices), ..blocks) }
}
