// What stands in a line: styles, links, footnotes and small pictures.

#import "theme.typ": *

#let marked(body) = highlight(fill: rgb("#f6e3a6"), extent: 0.05em, body)

#let mono(body) = {
  set smartquote(enabled: false)
  text(font: game.fonts.mono, size: 0.82em, hyphenate: false, body)
}

// What a variant has changed.
#let badge(body) = box(fill: accent, inset: (x: 0.3em), outset: (y: 0.17em), radius: 0.1em, baseline: -0.1em, {
  text(font: game.fonts.bold, weight: "bold", size: 0.62em, fill: cream-ink, body)
})

// A word that no column is sure to hold may break after its signs, or anywhere in a stretch that has none.
#let long(word) = {
  let is-long(word) = word.clusters().len() > 26 or word.matches(regex("[^\p{Ll}]")).len() > 12
  if not is-long(word) { return word }
  let stretches = word.matches(regex("[^./_=&-]*[./_=&-]*")).map(found => found.text)
  stretches.map(stretch => if is-long(stretch) { stretch.clusters() } else { stretch }).flatten().join(box())
}

#let tick-box(is-done) = {
  let (from, ..through) = ((0.14em, 0.36em), (0.3em, 0.54em), (0.58em, 0.12em))
  let tick = curve(stroke: 0.09em + ink, curve.move(from), ..through.map(curve.line))
  box(width: 0.7em, height: 0.7em, stroke: 0.5pt + ink, baseline: 0.04em, if is-done { place(top + left, tick) })
  h(0.4em)
}
#let ticked() = tick-box(true)
#let unticked() = tick-box(false)

// A place that a link or the index leads to.
#let spot(name) = [#metadata(none)#label(name)]

// In a context: the page and the point of a label, or `none` in the first pass.
#let place-of(name) = {
  let found = query(label(name))
  if found != () { found.first().location().position() }
}

// Until the pages are known it is as wide as most numbers, so that few lines move afterwards.
#let page-at(place) = if place == none { "00" } else { str(place.page) }

// A link to a label takes several times the memory of one to a point. A printer may refuse a file that has either.
#let live(place, body) = {
  if game.press or place == none { body } else { link((page: place.page, x: 0pt, y: place.y - 14pt), body) }
}

// A record's name, where the record itself is.
#let own-name(body) = text(fill: accent-ink, body)

// `make` gives a link from the place of a label. Sums and running heads cannot see into a context, and take `words`.
#let pointing(name, words, make) = metadata(words) + context make(place-of(name))

#let to(name, body) = if game.press { body } else { pointing(name, body, place => live(place, own-name(body))) }

#let see(name, body, in-brackets: false) = {
  let phrase = if in-brackets { "see_in_brackets" } else { "see" }
  let words(place) = say(phrase, words: own-name(body), page: page-at(place))
  pointing(name, words(none), place => live(place, words(place)))
}

// On paper its address is spelled out.
#let web(address, body) = {
  if not game.press { return link(address, text(fill: accent-ink, body)) }
  let short = address.replace(regex("^(https?://|mailto:)"), "").trim("/", at: end)
  if plain(body).contains(short) { body } else { say("address", words: body, address: long(short)) }
}

// A footnote in a table's header is repeated with it, and Typst refuses to refer to one that stands twice.
// Sums cannot see into a context, and take a figure for the mark.
#let note-again(name) = metadata(() => "0") + context {
  let found = query(label(name))
  if found.len() <= 1 { return footnote(label(name)) }
  let first = found.first().location()
  h(0pt, weak: true) + live(first.position(), super(str(counter(footnote).at(first).first())))
}

// In a context: a picture's size at 96 pixels to the inch, or as its author gave it, but within `most`.
#let picture-size(path, width, height, most) = {
  let natural = measure(load(path))
  let shape = natural.width / natural.height
  let wanted = natural.width * 0.75
  if width != none { wanted = width * 0.75pt }
  if height != none { wanted = calc.min(height * 0.75pt * shape, if width == none { most.width } else { wanted }) }
  let width = calc.min(wanted, most.width, most.height * shape)
  (width: width, height: width / shape)
}

// Among words. One that is no icon takes a line of its own.
#let small-picture(path, alt: none, caption: none, width: none, height: none) = {
  let size() = picture-size(path, width, height, (width: 1000mm, height: calc.min(12 * text.size, page.height / 4)))
  let is-icon(size) = size.width <= 4 * text.size
  // For the sums of its height.
  metadata(() => box(height: size().height, width: if is-icon(size()) { size().width } else { 100% }))
  context {
    let size = size()
    if is-icon(size) { return box(baseline: 0.2em, load(path, alt: alt, ..size)) }
    box(width: 100%, align(center, layout(room => load(path, alt: alt, width: calc.min(size.width, room.width)))))
  }
}
