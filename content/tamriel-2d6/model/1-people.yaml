aspects:
  fields:
    tests: {type: text, label: Roll it for}

skills:
  fields:
    aspect: aspects
    school: {type: boolean, default: false, label: School of magic}

difficulties:
  fields:
    target: {type: integer, label: Target number}
    ordinary: {type: boolean, default: true, label: Within mortal reach}

races:
  fields:
    folk: human | elf | beast
    aspect: {type: aspects, optional: true}
    major_skill: {type: skills, optional: true}
    minor_skills: {type: list of skills, unique: true}
    free_choice: {type: boolean, default: false, hidden: true}
    resists: {type: integer, optional: true, hidden: true}
    regains: {type: integer, optional: true, hidden: true}
    claws: {type: integer, default: 0, signed: true, hidden: true}
  checks:
    all_minor_skills:
      that: free_choice or count(minor_skills) == minor_skill_count
      message: has {{ count(minor_skills) }} minor skills, where a race should have {{ minor_skill_count }}
    major_is_not_minor:
      that: not any(s == major_skill for s in minor_skills)
      message: has {{ major_skill }} as both a major and a minor skill
    major_skill_fits:
      that: free_choice or (major_skill != none and major_skill.aspect == aspect)
      message: needs a major skill that its own aspect governs, or the skill would start above its aspect

birthsigns:
  fields:
    season: text

sneak_modifiers:
  fields:
    modifier: {type: integer, signed: true, label: Sneak modifier}
  derived:
    penalty: {is: modifier, label: Sneak penalty, hidden: true}
    hinders: {is: modifier < 0, label: it is a penalty, hidden: true}
    pickpocket: {is: if hinders then pickpocket_penalty(penalty) else modifier, signed: true}
    lockpicking: {is: if hinders then lockpicking_penalty(penalty) else modifier, signed: true}
