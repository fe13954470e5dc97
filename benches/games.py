"""Generates the games that the benchmark builds."""

import random
from pathlib import Path

PER_CHAPTER = 100
SCHOOLS = ["flame", "frost", "storm", "stone", "shadow", "light", "mind", "blood"]
SYLLABLES = "an bel cor dra el fen gal hal ith jor kel lum mor nar oth pel quin ras sil tor ul vek wyn yar zed".split()

MODEL = """\
schools:
  fields: {base_cost: integer}
spells:
  fields:
    school: schools
    circle: integer
    magnitude: {type: integer, min: 1}
    duration: {type: integer, min: 1}
  derived:
    cost: ceil(magnitude * duration * school.base_cost / 60)
  checks:
    castable:
      that: cost <= 500
      message: costs {{ cost }}
characters:
  fields:
    focus: {type: integer, min: 1}
    spells: list of spells
  derived:
    burden: sum(s.cost for s in spells)
"""

CHAPTER = """\
# Circle N

{{ table(kind="spells", where="circle == N", columns=["name", "school", "magnitude", "duration", "cost"]) }}

{% for spell in records(kind="spells", where="circle == N") %}
## {{ spell.name }}

{{ spell.description }}
{% endfor %}
"""


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def grimoire(folder: Path, count: int, files: int = 1) -> Path:
    """A game of `count` spells in so many data `files`, with a chapter for each hundred."""
    chance = random.Random(1)
    words = ["".join(chance.choices(SYLLABLES, k=chance.randint(1, 3))) for _ in range(5000)]
    spells = [
        f"- name: {chance.choice(words).title()} {chance.choice(words).title()} {number}\n"
        f"  school: {chance.choice(SCHOOLS)}\n"
        f"  circle: {number // PER_CHAPTER + 1}\n"
        f"  magnitude: {chance.randint(1, 50)}\n"
        f"  duration: {chance.randint(1, 20)}\n"
        f"  description: {' '.join(chance.choices(words, k=30)).capitalize()}.\n"
        for number in range(count)
    ]
    circles, each = range(1, count // PER_CHAPTER + 1), count // files
    names = ["data/spells.yaml"] if files == 1 else [f"data/spells/{number:04}.yaml" for number in range(files)]
    return write(
        folder,
        {
            "game.yaml": "format: 1\ntitle: Grimoire\n",
            "model.yaml": MODEL,
            "data/schools.yaml": "".join(f"{name}: {{base_cost: {at + 2}}}\n" for at, name in enumerate(SCHOOLS)),
            **{name: "".join(spells[at * each : (at + 1) * each]) for at, name in enumerate(names)},
            **{f"book/{circle:04}-circle.md": CHAPTER.replace("N", str(circle)) for circle in circles},
        },
    )


FEATS = """\
schools:
feats:
  fields:
    school: schools
    tier: integer
    requires: {type: boolean, of: characters}
    grants: changes to characters
characters:
  fields:
    level: {type: integer, min: 1}
    scores: {type: map of schools to integer, min: 1}
    feats: {type: list of feats, unique: true, from: f for f in game.feats if f.requires}
  changed_by: [feats]
  derived:
    guard: 10 + level // 2
    score: {each: s in schools, is: "scores[s]"}
"""


def feats(folder: Path, count: int) -> Path:
    """A game of `count` feats that each have a prerequisite and two changes, and a character with 20 of them."""
    chance = random.Random(1)
    words = ["".join(chance.choices(SYLLABLES, k=chance.randint(1, 3))) for _ in range(5000)]
    records = [
        f"feat_{number}:\n"
        f"  name: {chance.choice(words).title()} {chance.choice(words).title()} {number}\n"
        f"  school: {chance.choice(SCHOOLS)}\n"
        f"  tier: {1 + number % 5}\n"
        f"  requires: level >= {1 + number // 100} and score.{chance.choice(SCHOOLS)} >= {chance.randint(1, 10)}\n"
        f"  grants: [{{to: guard, add: 1}}, {{to: score.{chance.choice(SCHOOLS)}, add: 1}}]\n"
        f"  description: {' '.join(chance.choices(words, k=60))}.\n"
        for number in range(count)
    ]
    scores, chosen = ", ".join(f"{school}: 10" for school in SCHOOLS), ", ".join(f"feat_{n}" for n in range(20))
    return write(folder, {
        "game.yaml": "format: 1\ntitle: Feats\n",
        "model.yaml": FEATS,
        "data/schools.yaml": "".join(f"{school}:\n" for school in SCHOOLS),
        "data/feats.yaml": "".join(records),
        "characters/ada.yaml": f"name: Ada\nlevel: 10\nscores: {{{scores}}}\nfeats: [{chosen}]\n",
    })
