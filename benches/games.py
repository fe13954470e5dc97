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


def past_the_limits() -> dict[str, dict[str, str]]:
    """For each limit, the files of a game that passes it."""

    def rule(formula: str) -> dict[str, str]:
        return {"rules.yaml": f"x: {formula}\n"}

    return {
        "aliases": {"rules.yaml": f"a: &a [{'1,' * 3000}]\nb: [{'*a,' * 3000}]\n"},
        "nesting": rule("[" * 1_000_000),
        "nesting, by dashes": {"rules.yaml": "x:\n" + "- " * 3_000_000 + "a"},
        "formula length": rule("a" * 30_000_000),
        "formula depth": rule("(" * 5000 + "1" + ")" * 5000),
        "chain of values": {"rules.yaml": "".join(f"v{n}: v{n + 1} + 1\n" for n in range(20_000)) + "v20000: 0\n"},
        "steps": rule("count(a for a in 1..1000000 for b in 1..1000000 if false)"),
        "steps, on fractions": rule("floor(sum(1 / b for a in 1..100000 for b in 1..1000))"),
        "steps, in every record": {
            "model.yaml": "rows:\n  derived:\n    x: count(a for a in 1..100000 for b in 1..100000)\n",
            "data/rows.yaml": "- {}\n" * 10_000,
        },
        "range": rule("sum(1..10000000000)"),
        "dice": rule("mean(highest(100, 200d100))"),
        "template output": {"book/t.md": "# T\n{% for a in range(end=9999) %}" + "words " * 5000 + "{% endfor %}"},
        "sheet pages": {
            "model.yaml": "characters:\n  fields:\n    notes: text\n",
            "characters/long.yaml": "notes: " + "word " * 3_000_000,
        },
    }


FEATS_MODEL = """\
stats:
feats:
  fields:
    requires: {type: boolean, of: characters, default: true}
    grants: changes to characters
characters:
  fields:
    level: {type: integer, min: 1}
    scores: {type: map of stats to integer, min: 1}
    feats: {type: list of feats, unique: true, from: f for f in game.feats if f.requires, count: 0..level}
  changed_by: [feats]
  derived:
    score: {each: s in stats, is: "scores[s]"}
    guard: 10 + score.flame // 2
    health: level * score.stone
"""


def feats(folder: Path, count: int) -> Path:
    """A game of `count` feats, each with a prerequisite and two changes, and 100 characters who have ten each."""
    chance = random.Random(1)
    records = [
        f"feat_{number}:\n"
        f"  requires: score.{chance.choice(SCHOOLS)} >= {chance.randint(3, 12)} and level >= {chance.randint(1, 10)}\n"
        f"  grants:\n"
        f"    - {{to: score.{chance.choice(SCHOOLS)}, add: {chance.randint(1, 3)}, stack: {chance.choice(SCHOOLS)}}}\n"
        f"    - {{to: {chance.choice(['guard', 'health'])}, add: level // {chance.randint(2, 5)}, when: level > {chance.randint(1, 9)}}}\n"
        for number in range(count)
    ]
    scores = ", ".join(f"{name}: 12" for name in SCHOOLS)
    characters = {
        f"characters/hero_{number}.yaml": f"level: 10\nscores: {{{scores}}}\n"
        f"feats: [{', '.join(f'feat_{at}' for at in chance.sample(range(count), 10))}]\n"
        for number in range(100)
    }
    return write(
        folder,
        {
            "game.yaml": "format: 1\ntitle: Feats\n",
            "model.yaml": FEATS_MODEL,
            "data/stats.yaml": "".join(f"{name}:\n" for name in SCHOOLS),
            "data/feats.yaml": "".join(records),
            **characters,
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
