// Tables. A cell is content, an array of blocks, or `none` where the cell before it spans its place.

#import "blocks.typ": *
#import "widths.typ": is-wide, plan, sized

#let table-size = 0.88
#let smallest-type = 7pt

// The cells of a row that stand in `places`, each with the column where it starts and how many it spans.
#let spans(row, places) = {
  let found = ()
  for (x, at) in places.enumerate() {
    if row.at(at) != none or x == 0 { found.push((x: x, span: 1, body: row.at(at))) } else { found.last().span += 1 }
  }
  found
}

// Its words alone, since a label or a footnote may stand only once.
#let repeated(cell) = {
  if type(cell) == array { return [#cell.map(each => plain(each.at("body", default: ""))).join(" ")] }
  if cell != none { plain(cell) }
}

#let cell-room(room, width, em) = room + (width: width, em: em, in-entry: true, is-ragged: true)

#let stripes(titles, colour) = (_, y) => if y < titles { colour } else if calc.odd(y - titles) { panel }

#let drawn(columns, sizes, head, rows, cut, room) = {
  let em = table-size * cut.scale * room.em
  let (widths, side) = (cut.widths.map(width => width * em), cut.gap * em / 2)
  let colour = if room.in-entry { accent } else { binding }
  // Figures stand under the middle of their title, with their last digits in line.
  let looks = cut.places.enumerate().map(((x, at)) => {
    let (align, line, spare) = (columns.at(at).align, sizes.at(at).line, widths.at(x) - sizes.at(at).line * em)
    if align == end and spare > 2 * side {
      (title: center, align: right, inset: (left: 0pt, right: spare / 2))
    } else {
      let align = if align != auto { align } else if line <= 3.2 and at > 0 { center } else { start }
      (title: align, align: align, inset: (x: side))
    }
  })
  let cells(row, style) = {
    let is-plain = cut.places.len() == row.len() and row.all(cell => cell != none and type(cell) != array)
    if is-plain and style == none { return row }
    let cells = spans(row, cut.places).map(cell => {
      let width = widths.slice(cell.x, count: cell.span).sum() - 2 * side
      if type(cell.body) != array { return cell + (body: [#cell.body], is-tall: false) }
      let inside = cell-room(room, width, em)
      cell + (body: [#set-blocks(cell.body, inside)], is-tall: stacked(slices-in(cell.body, inside)) > room.height / 5)
    })
    let may-break = if cells.any(cell => cell.is-tall) { (breakable: true) }
    cells.map(cell => {
      // The stroke hides the seams that a viewer leaves between dark cells.
      let look = if style != none {
        (inset: (x: side, y: 0.51em), align: looks.at(cell.x).title + bottom, stroke: 0.5pt + colour)
      }
      if cell.span > 1 { look = (inset: (x: side)) + look + (colspan: cell.span, align: center) }
      table.cell(..may-break, ..look, if style == none { cell.body } else { style(cell) })
    })
  }
  let title(cell) = {
    show text: set text(fill: cream-ink)
    let size = sizes.at(cut.places.at(cell.x))
    let is-turned = cut.is-turned and cell.span == 1 and size.least * em > widths.at(cell.x) - 2 * side + 0.01pt
    if is-turned { rotate(-90deg, reflow: true, heavy(cell.body)) } else { heavy(cell.body) }
  }
  set text(size: em, hyphenate: false)
  set par(justify: false, leading: 0.48em, spacing: 0.75em)
  set table.cell(breakable: room.height < 30 * room.em)
  let (titles, body) = (head.map(row => cells(row, title)).flatten(), rows.map(row => cells(row, none)))
  // The rows of a footer stay together, so the last is never alone in a column.
  let is-low(row) = row.all(cell => type(cell) != array)
  if rows.len() >= 5 and room.height >= 30 * room.em and rows.slice(-2).all(is-low) {
    body = (..body.slice(0, -2), table.footer(repeat: false, ..body.slice(-2).flatten()))
  }
  table(
    columns: widths,
    stroke: none,
    fill: stripes(head.len(), colour),
    align: looks.map(look => look.align + top),
    inset: looks.map(look => look.inset + (top: 0.42em, bottom: 0.48em)),
    if head == () { table.hline(stroke: 0.9pt + gilt) } else { table.header(..titles) },
    table.hline(y: head.len() + rows.len(), stroke: 0.9pt + gilt),
    ..body.flatten(),
  )
}

// In a context.
#let row-height(row, sizes, cut, room, is-title: false) = {
  let em = table-size * cut.scale * room.em
  let heights = for (at, width) in cut.places.zip(cut.widths) {
    let (cell, size, inner) = (row.at(at), sizes.at(at), (width - cut.gap) * em)
    if type(cell) == array {
      (stacked(slices-in(cell, cell-room(room, inner, em))),)
    } else if is-title and size.least * em > inner + 0.01pt {
      (size.title * em,)
    } else if if is-title { size.title } else { size.line } * em > inner {
      (lines-height(if is-title { bold(cell) } else { cell }, inner, em, leading: 0.48em, hyphenate: false),)
    }
  }
  calc.max(cap * em, ..heights) + if is-title { 1.02 } else { 0.9 } * em
}

// No fewer rows than this stand at either side of a break that the flow makes.
#let fewest-rows = 3

// `skipped` rows of it stand in the column before.
#let tabulate(columns, head, rows, skipped: 0) = {
  let spacing = 1.15
  let planned(room) = {
    let (sizes, em) = (columns.map(sized), table-size * room.em)
    (sizes, plan(sizes, room.width / em, calc.clamp(smallest-type / em, 0.7, 1)))
  }
  let heights(rows, sizes, cut, room, ..manner) = rows.map(row => row-height(row, sizes, cut, room, ..manner))
  let is-short(sizes, cut, room) = rows.len() * 1.3 * room.em < short * room.height and {
    let all = heights(head, sizes, cut, room, is-title: true) + heights(rows, sizes, cut, room)
    all.sum(default: 0pt) < short * room.height
  }
  let draw(room) = {
    let (sizes, cuts) = planned(room)
    for (at, cut) in cuts.enumerate() {
      let again(rows) = if at == 0 { rows } else { rows.map(row => (repeated(row.first()), ..row.slice(1))) }
      let head = if skipped == 0 { again(head) } else { head.map(row => row.map(repeated)) }
      kept(room, drawn(columns, sizes, head, again(rows), cut, room), is-short(sizes, cut, room), spacing * room.em)
    }
  }
  let slices(room) = {
    let ((sizes, cuts), gap) = (planned(room), spacing * room.em)
    for cut in cuts {
      let title = heights(head, sizes, cut, room, is-title: true).sum(default: 0pt)
      let body = heights(rows, sizes, cut, room)
      if is-short(sizes, cut, room) or rows == () {
        (slice(title + body.sum(default: 0pt), gap, gap),)
        continue
      }
      let used = title
      for (at, height) in body.enumerate() {
        let (is-first, is-last) = (at == 0, at + 1 == rows.len())
        used += height
        let row = slice(height + if is-first { title } else { 0pt }, int(is-first) * gap, int(is-last) * gap)
        row.sticky = (used < opening(room) or at + 2 == rows.len()) and not is-last
        row.repeated = int(not is-first) * title
        (if cuts.len() == 1 and at >= fewest-rows and rows.len() - at >= fewest-rows { row + (part: at) } else { row },)
      }
    }
  }
  (
    role: "table",
    blocks: rows,
    is-wide: room => is-wide(columns.map(sized), room.width / (table-size * room.em)),
    draw: draw,
    slices: slices,
    part: (from, to) => tabulate(columns, head, rows.slice(from, to), skipped: from),
  )
}
