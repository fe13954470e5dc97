// Sets a text's blocks in columns, with the wide ones across them.

#import "theme.typ": *
#import "blocks.typ": set-blocks, whole-room
#import "balance.typ": balanced, end-of
#import "heights.typ": stacked

// So many lines under a heading span the columns with it, if a wide block follows them.
#let spanning-lines = 4

// How many of the blocks at the end of `run` must span the columns to stay with the wide block after them.
#let drawn-along(run, page) = {
  let (count, height) = (0, 0pt)
  for (back, each) in run.rev().enumerate(start: 1) {
    if each.role not in ("heading", "lead", "text") { break }
    if each.role != "heading" { height += stacked((each.slices)(page)) + 0.6 * page.em }
    let is-bound = count == back - 1 and each.role != "text"
    if height > spanning-lines * 1.3 * page.em and not is-bound { break }
    if is-bound or each.role == "heading" or back == run.len() { count = back }
  }
  count
}

// Runs of blocks, each with its role: "columns", "wide", "page-break" or "own-page".
#let runs(blocks, page, column) = {
  let (found, run) = ((), ())
  let flat(blocks, is-wide) = blocks.map(each => {
    if each.role == "wide" { flat(each.blocks, true) } else { each + (spans: is-wide) }
  }).flatten()
  for each in flat(blocks, false) {
    if each.role in ("page-break", "own-page") {
      found += ((role: "columns", blocks: run), each)
      run = ()
    } else if page.columns > 1 and (each.spans or (each.role == "table" and (each.is-wide)(column))) {
      let cut = run.len() - drawn-along(run, page)
      if cut > 0 or found == () or found.last().role != "wide" {
        found += ((role: "columns", blocks: run.slice(0, cut)), (role: "wide", blocks: ()))
      }
      found.last().blocks += run.slice(cut) + (each,)
      run = ()
    } else {
      run.push(each)
    }
  }
  found.push((role: "columns", blocks: run))
  found.filter(each => each.role == "page-break" or each.blocks != ())
}

// A lone picture fills the page to its cut edges, unless its shape is so unlike the page's that much would be lost.
#let own-page(blocks, room) = {
  let (first, bleed) = (blocks.first(), room.at("bleed", default: 0pt))
  if blocks.len() > 1 or first.role != "picture" or first.caption != none { return page(set-blocks(blocks, room)) }
  let (natural, width, height) = (measure(load(first.path)), page.width + 2 * bleed, page.height + 2 * bleed)
  let likeness = (natural.width / natural.height) / (width / height)
  let art = if 0.85 < likeness and likeness < 1.18 {
    place(top + left, dx: -bleed, dy: -bleed, load(first.path, alt: first.alt, width: width, height: height, fit: "cover"))
  } else {
    place(center + horizon, load(first.path, alt: first.alt, width: room.width, height: room.height, fit: "contain"))
  }
  page(margin: 0pt, header: none, footer: none, background: none, art)
}

// In a context, at the top level of a page. `room` is the page inside its margins, and `start` is how much of it is used.
#let flow(blocks, room, columns: 2, start: 0pt) = {
  let page = whole-room(room)
  page += (columns: columns, gutter: page.at("gutter", default: 1.9 * page.em))
  let column = page + (width: (page.width - (columns - 1) * page.gutter) / columns)
  let (all, y) = (runs(blocks, page, column), start)
  for (at, run) in all.enumerate() {
    let is-last = at + 1 == all.len() or all.at(at + 1).role in ("page-break", "own-page")
    if run.role == "page-break" {
      pagebreak(weak: true)
      y = 0pt
    } else if run.role == "own-page" {
      own-page(run.blocks, page)
      y = 0pt
    } else if columns == 1 {
      for each in run.blocks { if each.role == "column-break" { pagebreak(weak: true) } else { set-blocks((each,), page) } }
    } else if run.role == "wide" {
      set-blocks(run.blocks, page)
      if not is-last { y = end-of(run.blocks, y, page) }
    } else {
      let (body, end) = balanced(run.blocks, y, page, column, is-last)
      body
      y = end
    }
  }
}
