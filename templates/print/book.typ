// The book as a whole, and all that its files call.

#import "prose.typ": *
#import "chapter.typ": chapter, part
#import "cover.typ": cover, title-page, wrap-around
#import "lists.typ": contents, index
#import "blocks.typ": set-blocks
#import "ornaments.typ": divider, fitted
#import "page.typ": area, margin, pages, text-size, unit
#import "theme.typ": accent-ink, caps, game, muted, say, styles

#let book(body) = {
  set document(title: game.title, description: game.summary, date: none)
  show: styles
  set text(size: text-size)
  set page(width: pages.width, height: pages.height, bleed: pages.bleed, margin: margin)
  set page(header-ascent: 28%, footer-descent: 32%)
  body
  // The printer puts its own mark on the last page, which is the back of a leaf.
  if game.press {
    pagebreak(weak: true, to: "even")
    page[]
  }
}

// The cover or the title page, and the credits on its back.
#let front(credits) = {
  if game.press { title-page } else { cover }
  page(context {
    let width = calc.min(area.width, 30 * text-size)
    set align(center)
    set par(justify: false)
    set text(hyphenate: false)
    v(1fr)
    fitted(text(fill: accent-ink, caps(game.title)), 2 * text-size, width, area.height / 5)
    block(spacing: 1.4em, divider(calc.min(width, 14 * text-size)))
    if credits != () {
      block(sticky: true, text(fill: accent-ink, bold(caps(say("credits")))))
      block(width: width, set-blocks(credits, area + (width: width, is-ragged: true)))
    }
    v(1.3fr)
    set text(size: 0.85em, fill: muted)
    if game.url != none { par(web(game.url, long(game.url))) }
    par(say("made_with"))
  })
}
