// Stat blocks.

#import "blocks.typ": *
#import "boxes.typ": inside, padding

// A value after its label.
#let fact(label, value, below: 0.62) = {
  let words = text(fill: accent-ink, heavy([#label#say("colon")])) + " " + value
  (
    role: "fact",
    draw: room => block(above: 0.62em, below: below * 1em, par(justify: false, hanging-indent: 0.9em, words)),
    slices: room => (slice(lines-height(words, room.width - 0.5 * room.em, room.em), 0.62 * room.em, below * room.em),),
    with-gap: below => fact(label, value, below: below),
  )
}

// Values side by side: on one line if they fit, or else each under its label, in as few even rows as hold them.
#let figures(pairs, is-ruled: true) = {
  let label(body) = text(size: 0.86em, fill: muted, caps(body))
  let value(body) = text(size: 1.04em, heavy(body))
  let gap = if is-ruled { 0.6em } else { 0.1em }
  let line = pairs.map(((name, figure)) => label(name) + h(0.4em) + value(figure)).join(h(1.3em) + " ")
  let is-one-line(room) = measure(text(size: room.em, sketch(line))).width * 1.12 < room.width
  let rows(room) = {
    let widest(size, lines) = measure(text(size: size * room.em, lines.join("\n"))).width
    let labels = pairs.map(pair => plain(pair.first())).join(" ").split(" ")
    let least = calc.max(widest(0.98, labels), widest(1.1, pairs.map(pair => plain(pair.last()))), 2.4 * room.em)
    let most = calc.max(1, calc.floor(room.width / (least + 0.6 * room.em)))
    pairs.chunks(calc.ceil(pairs.len() / calc.ceil(pairs.len() / most)))
  }
  let draw(room) = block(width: 100%, spacing: 0.65em, stroke: if is-ruled { (bottom: 0.4pt + hairline) }, {
    set par(justify: false, leading: 0.4em)
    set text(hyphenate: false)
    if is-one-line(room) { pad(bottom: gap, par(line)) } else {
      let cells = pairs.map(((name, figure)) => grid.cell(breakable: false, label(name) + linebreak() + value(figure)))
      let columns = (1fr,) * rows(room).first().len()
      grid(columns: columns, align: center + bottom, row-gutter: 0.6em - gap, inset: (bottom: gap), ..cells)
    }
  })
  let height(room) = if is-one-line(room) { cap + 0.63 } else { rows(room).len() * (1.9 * cap + 1) } * room.em
  let slices(room) = (slice(height(room) - int(not is-ruled) * room.em / 2, 0.65 * room.em, 0.65 * room.em),)
  (role: "figures", pairs: pairs, draw: draw, slices: slices)
}

#let entry(blocks) = {
  let has-name = blocks != () and blocks.first().role == "heading"
  let (rest, sides) = (blocks.slice(int(has-name)), 0.7)
  // A paragraph stands clear of the values above it, and no rule is needed at the end.
  let rest = rest.enumerate().map(((at, each)) => {
    if each.role == "figures" and at + 1 == rest.len() { return figures(each.pairs, is-ruled: false) }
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
    let name = if has-name { plain(blocks.first().body) } else { "" }
    let bar = lines-height(name, within(room).width, 1.2 * room.em) + int(has-name) * room.em
    bar + stacked(slices-in(rest, within(room))) + 1.25 * room.em
  }
  (blocks: blocks) + boxed(draw, height, spacing: 1)
}
