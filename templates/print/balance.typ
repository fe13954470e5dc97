// Ends columns level with each other, so that a wide block can follow them on the same page.
//
// Typst cannot, so this pours the blocks' slices into columns as Typst will, and breaks those of the last page itself.

#import "blocks.typ": needs
#import "footnotes.typ": on-page
#import "heights.typ": between

// One that a column may be made to start with has the place of its `block`, and its `part` there.
#let slices-of(blocks, room) = {
  for (at, each) in blocks.enumerate() {
    for (number, slice) in (each.slices)(room).enumerate() {
      (if number == 0 or "part" in slice { (part: 0) + slice + (block: at) } else { slice },)
    }
  }
}

// Where each column starts and how much it holds. The first `count` have the `height`, and any others are `full`.
#let poured(slices, count, height, full, is-forced: false) = {
  let (columns, start) = ((), 0)
  while start < slices.len() {
    let room = if columns.len() < count { height } else { full }
    let (used, before, end) = (slices.at(start).repeated, none, none)
    for at in range(start, slices.len()) {
      let slice = slices.at(at)
      used += slice.height + between(before, slice)
      if used > room and (end != none or room < full) { break }
      before = slice
      let is-last = at + 1 == slices.len()
      if is-last or (not slice.sticky and (not is-forced or "block" in slices.at(at + 1))) { end = (at + 1, used) }
    }
    if end == none { end = (start, 0pt) }
    columns.push((start: start, used: end.last()))
    start = end.first()
  }
  columns
}

// The columns of `slices` at their least height within `most`, or `none`.
#let levelled(slices, most, page) = {
  let within(height) = {
    let columns = poured(slices, page.columns, height, 2 * page.height, is-forced: true)
    if columns.len() <= page.columns { columns.filter(column => column.used > 0pt) }
  }
  let tallest(columns) = calc.max(0pt, ..columns.map(column => column.used))
  let (best, fails) = (within(most), 0pt)
  while best != none and tallest(best) - fails > page.em / 2 {
    let height = (tallest(best) + fails) / 2
    let found = within(height)
    if found == none { fails = height } else { best = found }
  }
  if best == none or best == () { return none }
  let starts = best.slice(1).map(column => slices.at(column.start))
  (starts: starts, height: tallest(best), is-lopsided: best.map(column => column.used).sum() < 1.3 * tallest(best))
}

// With a column's end before each of `starts`.
#let drawn(blocks, starts, column) = {
  for (at, each) in blocks.enumerate() {
    let (cuts, from) = (starts.filter(start => start.block == at).map(start => start.part), 0)
    for cut in cuts {
      if cut > 0 { ((each.part)(from, cut).draw)(column) }
      colbreak(weak: true)
      from = cut
    }
    if each.role == "column-break" { colbreak(weak: true) }
    (if from == 0 { each } else { (each.part)(from, none) }.draw)(column)
  }
}

// The room above a run of blocks.
#let gap-above(blocks, page) = if blocks.first().role == "heading" { 2.1 * page.em } else { 1.4 * page.em }

// These two set `blocks` from `y` on. Each gives the `body`, how many pages it `turns`, and the `y` at which it ends.

#let across(blocks, y, page, is-summed) = {
  let above = gap-above(blocks, page)
  let body = v(above, weak: true) + on-page(blocks, page, if page.columns == 1 { pagebreak(weak: true) })
  let (slices, top) = (if is-summed { slices-of(blocks, page) }, if y > 0pt { y + above } else { 0pt })
  if slices == none { return (body: body, turns: 0, y: page.height) }
  let pages = poured(slices, 1, page.height - top, page.height)
  (body: body, turns: pages.len() - 1, y: pages.last().used + if pages.len() == 1 { top } else { 0pt })
}

#let in-columns(blocks, y, page, column, is-summed, is-last) = {
  let above = gap-above(blocks, page)
  let set-with(blocks, starts, is-low: false) = {
    let body = columns(page.columns, gutter: page.gutter, drawn(blocks, starts, column))
    if is-low { return block(width: 100%, above: above, below: 0pt, breakable: false, body) }
    needs(4 * page.em, above)
    block(width: 100%, spacing: 0pt, body)
  }
  let slices = if is-summed and blocks.all(each => each.role != "column-break") { slices-of(blocks, column) }
  if slices == none { return (body: set-with(blocks, ()), turns: 0, y: page.height) }

  let top = if y > 0pt { y + above } else { 0pt }
  let all = poured(slices, page.columns, page.height - top, page.height)
  let turns = calc.quo(all.len() - 1, page.columns)
  let (last, top) = (all.slice(turns * page.columns), if turns == 0 { top } else { 0pt })
  let first = slices.at(last.first().start)
  let level = levelled(slices.slice(last.first().start), page.height - top, page)

  // Should the sums be wrong, a low band moves to the next page whole, and a tall one has room to spare.
  let is-low = level != none and last.first().start == 0 and level.height < page.height / 4
  let is-safe = is-low or (level != none and top + level.height + 1.5 * page.em < page.height)
  // The sums drift over many pages, and a last page need not be level.
  if not is-safe or (is-last and turns > page.sure-turns) {
    return (body: set-with(blocks, ()), turns: turns, y: top + calc.max(..last.map(column => column.used)))
  }
  // A table that would stand beside next to nothing, or beside its own half, spans the columns.
  let rest = if first.at("part", default: none) == 0 { blocks.slice(first.block) } else { () }
  let others = rest.filter(each => each.role not in ("heading", "lead"))
  let is-alone = others.len() == 1 and first.block == 0 and level.height < page.height / 3
  if (level.is-lopsided or is-alone) and rest.any(each => each.role == "table") {
    let wide = across(rest, if turns == 0 { y } else { 0pt }, page, true)
    let before = if first.block > 0 { set-with(blocks.slice(0, first.block), ()) }
    return (body: before + wide.body, turns: turns + wide.turns, y: wide.y)
  }
  (body: set-with(blocks, level.starts, is-low: is-low), turns: turns, y: top + level.height)
}
