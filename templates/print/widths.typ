// Shares a table's width among its columns, as a browser does. Every length here is a number of ems.
//
// A column comes with its `title`, its longest `words` and `lines`, how many `cells` it has and their `mean` length.

#import "theme.typ": *

#let letter = 0.46
// A longer word may break anywhere.
#let longest-word = 12
#let gap = 1
#let tight-gap = 0.6

// In a context: the widths that a column can have, from the least to the one at which nothing wraps.
#let sized(column) = {
  let width(body) = measure(text(size: 10pt, body)).width / 10pt
  let (title, line) = (width(heavy(column.title)), width(column.lines) * 1.02)
  let title-word = width(heavy(column.title.split(regex("[ \n]|\b{end-half}\p{Han}")).join("\n")))
  let body = if line <= 4 { line } else { calc.min(width(column.words) * 1.03, longest-word) }
  if column.at("pictures", default: false) { body = calc.max(body, 5) }
  let least = calc.max(body, calc.min(title-word, longest-word), 1)
  let typical = column.mean * letter
  let good = if column.mean <= 20 { typical * 1.1 } else { calc.clamp(typical / 1.7, calc.min(typical, 12), 18) }
  let good = calc.max(least, calc.min(line, good))
  // A title that nearly fits stays on one line.
  if title <= 1.3 * good and line > 3 { good = calc.max(good, title) }
  (
    body: calc.max(body, 1),
    line: line,
    title: title,
    cells: column.at("cells", default: 0),
    least: least,
    good: good,
    snug: if line <= 8 { calc.max(good, line) } else { calc.max(good, calc.min(line, good * 1.3)) },
    roomy: calc.max(good, calc.min(line, 13), typical),
    most: calc.max(least, line, typical, calc.min(title, 13)),
  )
}

#let total(sizes, key, gap) = sizes.map(size => size.at(key) + gap).sum()

// A small table is cramped sooner than it parts the columns around it.
#let is-wide(sizes, room) = {
  let has-prose = sizes.any(size => size.line > 13)
  let most = if not has-prose { 1.12 } else if sizes.first().cells < 10 { 1.3 } else { 1.18 }
  total(sizes, "least", tight-gap) * 0.95 > room or total(sizes, "good", gap) > most * room
}

// Each column grows to one width after another, for as long as there is room.
#let shared(sizes, room) = {
  let widths = sizes.map(size => size.least)
  let is-short(size) = size.line <= 6
  let even = calc.max(0, ..sizes.slice(1).filter(is-short).map(size => size.least))
  let stages = ("good", "snug", "roomy", "most").map(key => sizes.map(size => size.at(key)))
  stages.push(sizes.map(size => if is-short(size) { even } else { 0 }))
  for wanted in stages {
    let lacks = widths.zip(wanted).map(((width, wanted)) => calc.max(wanted - width, 0))
    let spare = calc.max(room - widths.sum(), 0)
    let share = if lacks.sum() <= spare { 1 } else { spare / lacks.sum() }
    widths = widths.zip(lacks).map(((width, lack)) => width + lack * share)
  }
  let (spare, weights) = (room - widths.sum(), widths.map(calc.sqrt))
  widths.zip(weights).map(((width, weight)) => width + spare * weight / weights.sum())
}

// How to set a table in `room` ems, if its type may shrink to `smallest` times its size. It gives up its gaps, then
// some of its size, then level titles. If that is not enough it is cut into several that each repeat the first column.
#let plan(sizes, room, smallest) = {
  let all = range(sizes.len())
  let cut(places, sizes, gap, scale, is-turned) = (
    places: places,
    gap: gap,
    scale: scale,
    is-turned: is-turned,
    widths: shared(places.map(at => sizes.at(at)), room / scale - gap * places.len()).map(width => width + gap),
  )
  if total(sizes, "good", gap) <= room { return (cut(all, sizes, gap, 1, false),) }
  let turned = sizes.map(size => {
    let is-figure = size.line <= 6 and size.title <= 2 * longest-word
    size + if is-figure { ("least", "good", "snug", "roomy", "most").map(key => (key, size.body)).to-dict() }
  })
  for (sizes, is-turned) in ((sizes, false), (turned, true)) {
    if total(sizes, "least", tight-gap) * smallest <= room {
      let for-comfort = calc.clamp(room / total(sizes, "good", tight-gap), calc.max(smallest, 0.93), 1)
      return (cut(all, sizes, tight-gap, calc.min(for-comfort, room / total(sizes, "least", tight-gap)), is-turned),)
    }
  }
  let groups = ((0,),)
  for at in all.slice(1) {
    let fits = total((..groups.last(), at).map(at => sizes.at(at)), "good", tight-gap) * smallest <= room
    if fits or groups.last().len() == 1 { groups.last().push(at) } else { groups.push((0, at)) }
  }
  groups.map(places => {
    let least = total(places.map(at => sizes.at(at)), "least", tight-gap)
    cut(places, sizes, tight-gap, calc.min(smallest, room / least), false)
  })
}
