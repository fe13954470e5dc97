- name: Food
  description: A meal gives back some Health and Stamina. The GM says how much, by what you eat.
- name: Gold
  description: The coin in which every price in this book is given.
- name: Poison
  description: >
    Smear it on any weapon, and the next hit uses it up. Some poisons can go in food or drink instead. Most take Health,
    Magicka or Stamina, at once or over several turns. See [brewing poisons](09-crafts.md#poisons).
- name: Scroll
  description: >
    It casts its spell once. You need {{ scroll_ranks }} ranks in the spell's school to read it, whatever the spell's level.
    See [writing scrolls](09-crafts.md#scrolls-staves-and-tomes).
- name: Staff
  description: >
    It casts its spell again and again, from its charges instead of your Magicka. You need {{ scroll_ranks }} ranks in the
    spell's school to wield it. See [making staves](09-crafts.md#scrolls-staves-and-tomes).
- name: Tome
  description: It teaches its spell to a reader who has the ranks for it.
- name: Torch
  description: >
    It lights the area for {{ calc(expr="counted(torch_hours, 'hour')") }}, unless you cap it or it goes under water.
    As a weapon it has quality {{ torch_quality }}, and leaves the target [[statuses/burned]].
