// All that the text of a chapter, a card or a handout calls.

#import "theme.typ": bold, italic
#import "inline.typ": badge, long, marked, mono, small-picture, ticked, unticked
#import "inline.typ": note-again, own-name, see, spot, to, web
#import "blocks.typ": column-break, note, own-page, page-break, rule, section, subtitle, wide
#import "paragraphs.typ": bullets, lead, numbers, para
#import "boxes.typ": callout, example, formula, listing, picture, quotation
#import "odds.typ": odds
#import "entry.typ": entry, fact, figures
#import "tables.typ": tabulate
