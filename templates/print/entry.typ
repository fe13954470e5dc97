// Stat blocks.

#import "blocks.typ": *
#import "boxes.typ": inside, padding

// A value after its label.
#let fact(label, value, below: 0.62) = {
  let words = text(fill: accent-ink, bold([#label#say("colon")])) + " " + value
  (
    role: "fact",
    draw: room => block(above: 0.62em, below: below * 1em, par(justify: false, hanging-indent: 0.9em, words)),
    slices: room => (slice(lines-height(words, room.width - 0.5 * room.em, room.em), 0.62 * room.em, below * room.em),),
    with-gap: below => fact(label, value, below: below),
  )
}

// Values side by side, each under its label, in as few even rows as hold them.
#let figures(pairs) = {
  let rows(room) = {
    let widest(size, lines) = measure(text(size: size * room.em, lines.join("\n"))).width
    let labels = pairs.map(pair => plain(pair.first())).join(" ").split(" ")
    let least = calc.max(widest(0.92, labels), widest(1.1, pairs.map(pair => plain(pair.last()))), 2.4 * room.em)
    let most = calc.max(1, calc.floor(room.width / (least + 0.6 * room.em)))
    pairs.chunks(calc.ceil(pairs.len() / calc.ceil(pairs.len() / most)))
  }
  let draw(room) = block(width: 100%, spacing: 0.7em, stroke: (bottom: 0.4pt + hairline), {
    set par(justify: false, leading: 0.35em)
    set text(hyphenate: false)
    let figure((label, value)) = {
      text(size: 0.8em, fill: muted, caps(label)) + linebreak() + text(size: 1.05em, top-edge: 0.75em, bold(value))
    }
    let cells = pairs.map(pair => grid.cell(breakable: false, figure(pair)))
    grid(columns: (1fr,) * rows(room).first().len(), align: center + bottom, inset: (bottom: 0.6em), ..cells)
  })
  (role: "box", draw: draw, slices: room => (slice(rows(room).len() * 2.27 * room.em, 0.7 * room.em, 0.7 * room.em),))
}

#let entry(blocks) = {
  let has-name = blocks != () and blocks.first().role == "heading"
  let (rest, sides) = (blocks.slice(int(has-name)), 0.7)
  // A paragraph stands clear of the values above it.
  let rest = rest.enumerate().map(((at, each)) => {
    if each.role == "fact" and rest.at(at + 1, default: each).role == "text" { (each.with-gap)(0.95) } else { each }
  })
  let within(room) = inside(room, sides) + (in-entry: true)
  let draw(room) = {
    let side = padding(room, sides)
    if has-name {
      let (level, body, name, ..) = blocks.first()
      block(sticky: true, breakable: false, width: 100%, fill: binding, inset: (x: side, y: 0.5em), below: 0pt, {
        text(fill: cream-ink, caps(outlined(level + room.levels, body, name, 1.06 * room.em, weight: "bold")))
      })
    }
    let edges = (bottom: 1pt + gilt, top: if not has-name { 1pt + gilt })
    if rest != () {
      block(width: 100%, above: 0pt, fill: panel, stroke: edges, inset: (x: side, y: 0.7em), {
        set text(size: within(room).em)
        set par(spacing: 0.8em)
        set-blocks(rest, within(room))
      })
    }
  }
  let height(room) = {
    let name = if has-name { lines-height(plain(blocks.first().body), within(room).width, 1.2 * room.em) + room.em } else { 0pt }
    name + stacked(slices-in(rest, within(room))) + 1.1 * room.em
  }
  (blocks: blocks) + boxed(draw, height, spacing: 1)
}
