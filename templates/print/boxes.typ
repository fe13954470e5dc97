// What stands apart from the text: quotations, call-outs, examples, formulas, code and pictures.

#import "blocks.typ": *
#import "inline.typ": *

// Boxes within boxes run out of room for margins.
#let padding(room, ems) = if room.width < 9 * room.em { 0pt } else { ems * room.em }

// The room in a box with so many ems at each side. Its type is slightly smaller.
#let inside(room, sides) = {
  let em = if room.in-box { room.em } else { 0.95 * room.em }
  narrowed(room, 2 * padding(room, sides)) + (em: em, in-box: true, is-ragged: true, height: room.height - 2 * room.em)
}

#let box-title(body, colour) = (
  role: "lead",
  draw: room => block(sticky: true, below: 0.7em, {
    par(justify: false, text(fill: on-paper(colour), size: 1.06em, hyphenate: false, heavy(caps(body))))
  }),
  slices: room => {
    let height = lines-height(caps(plain(body)), room.width * 0.92, 1.06 * room.em, hyphenate: false)
    (slice(height, 0pt, 0.7 * room.em, sticky: true),)
  },
)

// `blocks` in a frame, with so many ems at its `sides` and its `ends`. `style` is that of a `block`.
#let framed(blocks, sides: 0.85, ends: 0.9, spacing: 1.25, ornament: none, ..style) = (blocks: blocks) + boxed(
  room => block(width: 100%, inset: (x: padding(room, sides), y: ends * room.em), ..style, {
    if ornament != none { place(top + center, dy: -ends * room.em - 3pt, ornament) }
    set text(size: inside(room, sides).em)
    set-blocks(blocks, inside(room, sides))
  }),
  room => stacked(slices-in(blocks, inside(room, sides))) + 2 * ends * room.em,
  spacing: spacing,
)

#let titled(title, colour, blocks) = if title == none { blocks } else { (box-title(title, colour), ..blocks) }

#let quotation(blocks) = framed(blocks, ends: 0.35, stroke: at-start(1.5pt + gilt))

#let tones = (tip: rgb("#2f6b3a"), warning: rgb("#8a5a00"), caution: rgb("#a11d1d"))

#let callout(tone, title, blocks) = {
  let colour = tones.at(tone, default: accent)
  framed(
    titled(if title == none and tone in game.words { say(tone) } else { title }, colour, blocks),
    fill: color.mix((colour, 8%), (white, 92%), space: rgb),
    stroke: (top: 1.6pt + colour, bottom: 0.5pt + colour),
  )
}

#let example(title, blocks) = framed(
  titled(title, accent, blocks),
  spacing: 1.3,
  ornament: lozenge(6pt),
  fill: panel,
  stroke: (y: 0.7pt + gilt),
)

#let formula(body) = boxed(
  room => block(width: 100%, fill: tint, stroke: at-start(2pt + accent), inset: (x: padding(room, 0.75), y: 0.6em), {
    show strong: set text(fill: accent-ink)
    set text(size: 0.97em, hyphenate: false)
    par(justify: false, hanging-indent: padding(room, 0.75), body)
  }),
  room => lines-height(body, room.width - padding(room, 1.8), 0.97 * room.em, hyphenate: false) + 1.2 * room.em,
  spacing: 0.85,
)

#let listing(code) = boxed(
  room => block(width: 100%, fill: panel, inset: padding(room, 0.7), {
    set text(dir: ltr)
    par(justify: false, leading: 0.5em, mono(code))
  }),
  room => lines-height(code, (room.width - padding(room, 1.4)) * 0.85, room.em, leading: 0.46em) + 1.4 * room.em,
)

#let caption-block(words) = if words != none {
  block(above: 0.7em, par(justify: false, text(size: 0.88em, fill: muted, hyphenate: false, italic(words))))
}

#let picture(path, alt: none, caption: none, width: none, height: none) = {
  let size(room) = {
    picture-size(path, width, height, (width: room.width, height: room.height * if room.in-entry { 0.3 } else { 0.7 }))
  }
  let draw(room) = block(width: 100%, spacing: 1.2em, {
    set align(center)
    block(sticky: caption != none, load(path, alt: alt, ..size(room)))
    caption-block(caption)
  })
  let slices(room) = (slice(size(room).height + int(caption != none) * 1.3 * room.em, 1.2 * room.em, 1.2 * room.em),)
  (role: "picture", path: path, alt: alt, caption: caption, draw: draw, slices: slices)
}
