- name: Bonuses of very high scores
  original: A bonus is the tens digit of a score, yet scores have no ceiling.
  description: Count all the tens, so that the bonus keeps rising once a score has three digits.
- name: Linguistics has a floor
  original: A low Intelligence bonus gives a negative number of languages.
  description: Linguistics is never less than zero, and Cyrodilic is always known.
- name: Unlucky numbers have a floor
  original: A high Luck bonus gives a negative count of unlucky numbers.
  description: Such a character starts with none.
- name: Rolling a test
  original: Tests take bonuses and penalties, but the roll itself is described elsewhere.
  description: Roll {{ die }}. You pass at or under the target.
- name: Total XP required
  original: This column of the table of ranks is not explained.
  description: It is the XP that the character must have earned in all before buying the rank. It is not spent.
- name: Fatigue is counted once
  original: Fatigue comes with each point of Stamina below zero, and also with each point spent when none is left.
  description: The two rules describe the same levels. Do not add them together.
- name: Specializations by rank
  original: A skill has as many specializations as its rank, and ranks have both a place and a value.
  description: Use the value, so that a [[skill_ranks/novice]] has none.
- name: Ranks are bought in order
  original: The table adds up the costs of the ranks, but does not say that none may be skipped.
  description: Buy each rank in turn, and pay for each.
- name: When Luck falls
  original: A falling Luck bonus turns lucky numbers unlucky, which for a very lucky character gives more than the formula does.
  description: Turn the numbers. The formula for unlucky numbers is for new characters.
- name: When Luck rises
  original: Lucky numbers are as many as the Luck bonus, but only a falling bonus is said to change them.
  description: For each point gained, turn an unlucky number lucky. If none is left, take a new lucky number.
