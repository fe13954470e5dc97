// Sets a text's blocks in columns, with the wide ones across them.

#import "theme.typ": *
#import "blocks.typ": set-blocks, whole-room
#import "balance.typ": across, in-columns
#import "footnotes.typ": in-page-columns, is-much-noted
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
  let (first, bleed) = (blocks.first(), room.bleed)
  if blocks.len() > 1 or first.role != "picture" or first.caption != none { return page(set-blocks(blocks, room)) }
  let (natural, width, height) = (measure(load(first.path)), page.width + 2 * bleed, page.height + 2 * bleed)
  let likeness = (natural.width / natural.height) / (width / height)
  let art = if 0.85 < likeness and likeness < 1.18 {
    let art = load(first.path, alt: first.alt, width: width, height: height, fit: "cover")
    place(top + left, dx: -bleed, dy: -bleed, art)
  } else {
    place(center + horizon, load(first.path, alt: first.alt, width: room.width, height: room.height, fit: "contain"))
  }
  page(margin: 0pt, header: none, footer: none, background: none, art)
}

// Summing up more blocks than this only to level a last page is not worth the memory, least of all in a long book.
#let most-summed(page) = if page.is-long { 20 } else if page.columns == 1 { 100 } else { 700 }
// A text that runs less than this far onto its last page is tried in these smaller sizes, if it has few pages.
#let stub = 0.22
#let tighter = (0.975, 0.95)
#let few-pages = 4

// The `body` of `blocks`, how many pages it `turns` after its last break, and the `y` at which it ends.
#let laid-out(blocks, page, start, opening) = {
  let column = page + (width: (page.width - (page.columns - 1) * page.gutter) / page.columns)
  let (all, body, turns, y) = (runs(blocks, page, column), opening, 0, start)
  for (at, run) in all.enumerate() {
    let is-last = at + 1 == all.len() or all.at(at + 1).role in ("page-break", "own-page")
    let is-summed = not is-last or run.blocks.len() <= most-summed(page)
    if run.role in ("page-break", "own-page") {
      body += if run.role == "own-page" { own-page(run.blocks, page) } else { pagebreak(weak: true) }
      (turns, y) = (0, 0pt)
    } else if run.role == "columns" and page.columns > 1 and (at > 0 or opening != none) and is-much-noted(run.blocks) {
      body = if at > 0 { body } + in-page-columns(run.blocks, page, column, if at == 0 { opening })
      (turns, y) = (0, 0pt)
    } else {
      let is-across = run.role == "wide" or page.columns == 1
      let set-run = if is-across { across(run.blocks, y, page, is-summed) } else {
        in-columns(run.blocks, y, page, column, is-summed, is-last)
      }
      (body, turns, y) = (body + set-run.body, turns + set-run.turns, set-run.y)
    }
  }
  (body: text(size: page.em, [#body]), turns: turns, y: y)
}

// In a context, at the top level of a page. `room` is the page inside its margins, and `start` is how much of it
// is used, by `opening` or by what came before. `ending` follows the last block, if that has no page of its own.
#let flow(blocks, room, columns: 2, start: 0pt, opening: none, ending: none) = {
  let page = (gutter: 1.9 * text.size, bleed: 0pt, is-long: false, sure-turns: 4) + whole-room(room) + (columns: columns)
  let best = laid-out(blocks, page, start, opening)
  if not page.is-long and 0 < best.turns and best.turns <= few-pages and best.y < stub * page.height {
    for scale in tighter {
      let tried = laid-out(blocks, page + (em: scale * page.em), start, opening)
      if tried.turns < best.turns {
        best = tried
        break
      }
    }
  }
  best.body
  if best.y > 0pt { ending }
}
