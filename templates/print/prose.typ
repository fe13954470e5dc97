// All that the text of a chapter, a card or a handout calls.

#import "theme.typ": bold, italic
#import "inline.typ": badge, long, marked, mono, note-again, own-name, see, small-picture, spot, ticked, to, unticked, web
#import "blocks.typ": bullets, column-break, lead, note, numbers, own-page, page-break, para, rule, section, subtitle, wide
#import "boxes.typ": callout, example, formula, listing, picture, quotation
#import "odds.typ": odds
#import "entry.typ": entry, fact, figures
#import "tables.typ": tabulate
