// Ends columns level with each other, so that a wide block can follow them on the same page.
//
// Typst cannot, so this pours the blocks' slices into columns as Typst will, and breaks those of the last page itself.

// The slices of `blocks`. One that a column may be made to start with has the place of its `block`, and its `part` there.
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
    let (used, below, end) = (slices.at(start).repeated, none, none)
    for at in range(start, slices.len()) {
      let slice = slices.at(at)
      used += slice.height + if below == none { 0pt } else { calc.max(below, slice.above) }
      if used > room and (end != none or room < full) { break }
      below = slice.below
      let is-last = at + 1 == slices.len()
      if is-last or (not slice.sticky and (not is-forced or "block" in slices.at(at + 1))) { end = (at + 1, used) }
    }
    if end == none { end = (start, 0pt) }
    columns.push((start: start, used: end.last()))
    start = end.first()
  }
  columns
}

// How far down its last page a wide run of `blocks` reaches, if it starts at `y`.
#let end-of(blocks, y, page) = {
  let slices = slices-of(blocks, page)
  if slices == none { return y }
  let top = if y > 0pt { y + slices.first().above } else { 0pt }
  let pages = poured(slices, 1, page.height - top, page.height)
  pages.last().used + if pages.len() == 1 { top } else { 0pt }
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
  if best != none { (starts: best.slice(calc.min(1, best.len())).map(column => slices.at(column.start)), height: tallest(best)) }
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

// `blocks` in the columns of `page` from `y` on, and how far down they end. `is-last` if nothing follows on their page.
#let balanced(blocks, y, page, column, is-last) = {
  let above = if blocks.first().role == "heading" { 1.9 * page.em } else { 1.2 * page.em }
  let set-with(starts, ..style) = block(width: 100%, above: above, below: 0pt, ..style, {
    columns(page.columns, gutter: page.gutter, drawn(blocks, starts, column))
  })
  // The sums drift over many pages, and a last page need not be level.
  if blocks.any(each => each.role == "column-break") or (is-last and blocks.len() > 800) { return (set-with(()), page.height) }
  let (slices, top) = (slices-of(blocks, column), if y > 0pt { y + above } else { 0pt })
  if slices == none { return (set-with(()), y) }
  let all = poured(slices, page.columns, page.height - top, page.height)
  let first = calc.quo(all.len() - 1, page.columns) * page.columns
  let top = if first == 0 { top } else { 0pt }
  let level = levelled(slices.slice(all.at(first).start), page.height - top - 2 * page.em, page)
  if level == none or (is-last and first > 3 * page.columns) {
    return (set-with(()), top + calc.max(..all.slice(first).map(column => column.used)))
  }
  // A low band moves to the next page whole, should the sums be wrong.
  let is-low = all.at(first).start == 0 and level.height < page.height / 4
  (set-with(level.starts, breakable: not is-low), top + level.height)
}
