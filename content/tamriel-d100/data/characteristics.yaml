strength:
  abbreviation: Str
  bonus_abbreviation: SB
  description: Bodily power, and how well you bring it to bear when you strain to the utmost.
endurance:
  abbreviation: End
  bonus_abbreviation: EB
  description: Health, staying power, and how well you stand up to injury.
agility:
  abbreviation: Ag
  bonus_abbreviation: AB
  description: Swift, graceful and well-coordinated movement, and quick reflexes.
intelligence:
  abbreviation: Int
  bonus_abbreviation: IB
  description: Reason, memory, a head for problems, and insight into the workings of magicka.
willpower:
  abbreviation: Wp
  bonus_abbreviation: WB
  description: Self-command, a mind that does not break, and the power to bend magicka to your purpose.
perception:
  abbreviation: Prc
  bonus_abbreviation: PcB
  description: Alert senses, and hunches that prove right.
personality:
  abbreviation: Prs
  bonus_abbreviation: PsB
  description: Charm, bearing, a gift for expression and a way with people.
luck:
  abbreviation: Lck
  bonus_abbreviation: LB
  description: How often chance takes your side. See [Luck](05-luck.md).
