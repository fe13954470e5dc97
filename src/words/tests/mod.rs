//! Formulas over one small game, in words.

mod distinct;
mod readings;

use std::path::Path;
use std::sync::LazyLock;

use super::Wording;
use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Expr, KindId, Scope, World, compile};
use crate::model::{Analysis, Game};
use crate::source::Memory;

const RULES: &str = "
step: 3
purse: {is: 40, label: Starting gold}
odd_die: roll(r * r for r in d4)
cap_at: {given: {level: integer}, is: 5 + level}
toll: {given: {load: integer}, is: 2 * load}
fare: {given: {load: integer, rushed: boolean}, is: load + (if rushed then 7 else 0)}
wrapped: {given: {size: integer}, is: '[size, size + 1]'}
pace: {given: {stride: integer}, is: 3 * stride}
";

const MODEL: &str = "
abilities: {}
skills: {}
talents: {}
tools:
  fields: {weight: integer, sharp: boolean, spare: {type: tools, optional: true}}
bands:
  fields: {roll: range, bonus: integer}
  covers: {roll: 1..20}
characters:
  fields:
    a: integer
    b: integer
    n: integer
    m: integer
    level: integer
    load: integer
    bonus: integer
    p: boolean
    q: boolean
    hasty: {type: boolean, label: it is hasty}
    motto: text
    mood: calm | none | Level
    floors: list of integer
    reach_bands: list of integer
    flags: list of boolean
    scores: map of abilities to integer
    talents: map of talents to integer
    trained: list of skills
    kit: list of tools
    held: map of abilities to tools
    t: tools
    armor: {type: tools, optional: true}
    blow: dice
    reach: range
  derived:
    score: {each: x in abilities, is: 'scores[x] + 1'}
    mod: {each: x in abilities, is: 'score[x] // 2'}
    skill: {each: s in skills, is: if s in trained then level else 0}
    prices: {each: 'x in unique([1, 2] + floors)', is: 2 * x + b}
    cap: cap_at(level)
    pace: if hasty then pace(level + 1) else none
    slots: {each: n in 1..3, is: level - n}
    burden: {each: w in kit if w.sharp, is: w.weight // 2}
";

const TOOLS: &str = "
saw: {weight: 4, sharp: true, spare: rope}
rope: {weight: 1, sharp: false, spare: maul}
maul: {weight: 9, sharp: false}
";

const CHARACTERS: [&str; 4] = [
    "{a: 7, b: 2, n: 3, m: 5, level: 1, load: 4, bonus: 1, p: true, q: false, hasty: true, motto: Ho, mood: calm,
      floors: [3, 1, 3], reach_bands: [2], flags: [true, false],
      scores: {grace: 13, wits: 4}, talents: {dancer: 1}, trained: [axe], kit: [saw, rope], held: {grace: saw, wits: maul},
      t: saw, armor: maul, blow: d4, reach: 2-5}",
    "{a: 2, b: 3, n: 1, m: 2, level: 5, load: 1, bonus: 0, p: false, q: true, hasty: false, motto: '2', mood: none,
      floors: [2, 5, 4, 1], reach_bands: [6, 1], flags: [false],
      scores: {grace: 2, wits: 15}, kit: [maul, saw, saw], held: {grace: rope, wits: saw}, t: rope, blow: d3 + 1, reach: 1-2}",
    "{a: -3, b: 4, n: 2, m: -1, level: 2, load: 6, bonus: 2, p: false, q: false, hasty: false, motto: calm, mood: Level,
      floors: [-2, 6], flags: [true, true], scores: {grace: 7, wits: 7}, trained: [bow],
      kit: [rope], held: {grace: maul}, t: maul, armor: saw, blow: 2d2, reach: 4-9}",
    "{a: 1, b: 1, n: 4, m: 3, level: 3, load: 2, bonus: 3, p: true, q: true, hasty: true, motto: Axe, mood: calm,
      floors: [1], reach_bands: [1, 1], scores: {grace: 1, wits: 2}, talents: {dancer: 2, brawler: 1},
      trained: [axe, bow], t: saw, armor: rope, blow: d2, reach: 1}",
];

static GAME: LazyLock<Game> = LazyLock::new(|| game_in("en"));

fn game_in(language: &str) -> Game {
    let mut files = Memory::default();
    let mut write = |path: &str, text: &str| files.put(format!("game/{path}"), text);
    write("game.yaml", &format!("format: 1\ntitle: Test\nlanguage: {language}\n"));
    write("rules.yaml", RULES);
    write("model.yaml", MODEL);
    write("data/abilities.yaml", "grace: {}\nwits: {}\n");
    write("data/skills.yaml", "axe: {}\nbow: {}\n");
    write("data/talents.yaml", "dancer: {}\nbrawler: {}\n");
    write("data/tools.yaml", TOOLS);
    write("data/bands.yaml", "low: {roll: 1-3, bonus: 2}\nhigh: {roll: 4-20, bonus: 6}\n");
    for (at, character) in CHARACTERS.iter().enumerate() {
        write(&format!("characters/hero{at}.yaml"), character);
    }
    Analysis::of(&files, Path::new("game")).into_sound_game().unwrap_or_else(|problems| panic!("{}", problems[0]))
}

fn world() -> &'static World {
    &GAME.world
}

fn characters() -> Option<KindId> {
    GAME.characters()
}

fn wording() -> Wording<'static> {
    Wording::new(world(), characters())
}

#[track_caller]
fn compiled_in(scope: &Scope, formula: &str) -> Expr {
    let mut report = Report::default();
    let expr = compile(world(), &Text::detached("formula", formula), scope, None, &mut report);
    expr.unwrap_or_else(|| panic!("{formula}: {}", report.finish()[0]))
}

#[track_caller]
fn compiled(formula: &str) -> Expr {
    compiled_in(&Scope::of(characters()), formula)
}
