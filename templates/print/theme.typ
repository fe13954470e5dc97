// Colours, faces and the styles of running text, for the book, cards and handouts alike.

#import "/game.typ": game

#let accent = game.accent
#let binding = color.mix((accent, 66%), (rgb("#0d0907"), 34%), space: rgb)
#let gilt = rgb("#b08d43")
#let gold = rgb("#e8cd92")
#let cream = rgb("#fbf3df")
#let panel = rgb("#f5efe0")
#let tint = color.mix((accent, 8%), (white, 92%), space: rgb)
#let hairline = rgb("#d5c7aa")

// On a press, letters in several inks blur unless the plates meet exactly. So they are black, or the bare paper.
#let on-paper(colour) = if game.press { cmyk(0%, 0%, 0%, 100%) } else { colour }
#let on-colour(colour) = if game.press { cmyk(0%, 0%, 0%, 0%) } else { colour }
#let ink = on-paper(rgb("#1d1813"))
#let muted = on-paper(rgb("#63564a"))
#let accent-ink = on-paper(accent)
#let gold-ink = on-colour(gold)
#let cream-ink = on-colour(cream)

#let is-rtl = game.direction == rtl
// For a stroke or an inset on the side where lines start.
#let at-start(value) = if is-rtl { (right: value) } else { (left: value) }

// How far a line reaches above its baseline, in ems, whatever the font says. Some scripts stack their signs.
#let tall-scripts = "ar fa ur hi mr ne bn ta te th lo km my vi ja zh ko".split(" ")
#let cap = if game.language in tall-scripts { 0.9 } else { 0.66 }

#let bold = strong
#let italic = emph
// As `bold`, but no element that Typst keeps track of, which costs memory.
#let heavy(body) = text(font: game.fonts.bold, weight: "bold", body)
// Spacing would part letters that join, or that hang from one line.
#let is-joined = is-rtl or game.language in ("as", "bn", "hi", "mr", "ne", "pa", "sa")
#let caps(body, tracking: 0.03em) = text(tracking: if is-joined { 0em } else { tracking }, smallcaps(body))

#let styles(body) = {
  set text(font: game.fonts.text, fill: ink, lang: game.language, region: game.region, dir: game.direction)
  set text(top-edge: cap * 1em, costs: (hyphenation: 200%))
  set par(justify: true, leading: 0.6em, spacing: 1.05em)
  set par(justification-limits: (tracking: (min: -0.008em, max: 0.015em)))
  set block(spacing: 1.05em)
  set par(justification-limits: (tracking: (min: 0em, max: 0em))) if is-joined
  show strong: set text(font: game.fonts.bold)
  show emph: set text(font: game.fonts.italic)
  show heading: it => it.body
  show regex("\\dd\\d+ [+−-] \\d+"): box
  show "'": smartquote(double: false)
  show "\"": smartquote(double: true)
  set footnote.entry(separator: line(length: 6em, stroke: 0.5pt + gilt), indent: 0em, gap: 0.6em, clearance: 1.2em)
  show footnote.entry: set par(justify: false)
  body
}

// A browser goes by what a file holds and not by its name, so this does too.
#let load(path, ..arguments) = {
  image(if lower(path).ends-with(".svg") { path } else { read(path, encoding: none) }, ..arguments)
}

// One of Rulesmith's own phrases, with its holes filled.
#let say(key, ..holes) = {
  for piece in game.words.at(key).split("}") {
    let (words, ..hole) = piece.split("{")
    words
    for name in hole {
      let value = holes.named().at(name)
      if type(value) == int { str(value) } else { value }
    }
  }
}

// The words of some content, for a place where its links, labels and footnotes must not be repeated.
#let plain(body) = {
  if type(body) == str { return body }
  if type(body) != content or body.func() == footnote { return "" }
  if body.func() == smartquote { return if body.double { "\"" } else { "'" } }
  if body.func() == metadata { return plain(body.value) }
  if body.func() == linebreak { return " " }
  let fields = body.fields()
  if "children" in fields { return fields.children.map(plain).sum(default: "") }
  plain(fields.at("text", default: fields.at("body", default: fields.at("child", default: ""))))
}
