//! The formulas and changes that records carry, in a small game.

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Evaluator, Scope, Type, Value, compile, explain};
use crate::model::Analysis;
use crate::pipeline;
use crate::prose::DescribedGame;
use crate::source::Memory;

const CHARACTERS: &str = "
stats:
characters:
  fields:
    level: {type: integer, default: 3}
    scores: {type: map of stats to integer, default: {might: 13, grace: 8}}
    stance: {type: low | high, default: low}
    worn: list of relics
  derived:
    score: {each: s in stats, is: 'scores[s]'}
    slots: {each: n in 1..3, is: level - n}
    guard: 10 + score.grace // 2
    load: level / 2
    damage: 1d6 + level
    can_act: true
    gifts: {is: '[]', type: list of stats}
";

/// Through these a change could see the order of the records, or tell the two characters apart.
const ORDERED: [&str; 7] = ["worn", "gifts", "damage)", "name", "id", "self", "characters"];

fn load(model: &str, relics: &str, report: &mut Report) -> Option<DescribedGame> {
    let mut memory = Memory::default();
    for (name, text) in [
        ("game.yaml", "format: 1\ntitle: Relics"),
        ("model.yaml", &format!("{CHARACTERS}{model}")),
        ("data/stats.yaml", "might:\ngrace:"),
        ("data/relics.yaml", relics),
        ("characters/first.yaml", "worn: [ring, belt]"),
        ("characters/second.yaml", "worn: [belt, ring]"),
    ] {
        memory.put(format!("(fuzzed)/{name}"), text);
    }
    let game = Analysis::of(&memory, "(fuzzed)".as_ref()).into_sound_game();
    game.map_err(|problems| report.extend(problems)).ok().map(crate::book::describe)
}

/// A whole build takes as long as a hundred inputs, so only some get one.
fn render(game: &DescribedGame, input: &str, report: &mut Report) {
    let is_made = match input.len() % 16 {
        0 => pipeline::build(game, report).is_some(),
        _ => pipeline::export(game, report).is_some(),
    };
    assert_eq!(is_made, !report.has_errors(), "a game builds exactly when it has no error");
}

/// The value of `formula` for a character, which its explanation must arrive at too.
fn value_for(game: &DescribedGame, character: usize, formula: &str) -> Option<(Value, Type)> {
    let (world, kind) = (&game.world, game.characters());
    let expr = compile(world, &Text::detached("formula", formula), &Scope::of(kind), None, &mut Report::default())?;
    let this = world.refs(kind?).nth(character);
    let value = Evaluator::new(world, this.clone()).run(&expr).ok()?;
    assert!(expr.ty != Type::Integer || !value.show(world).contains(['.', '/']), "an integer is a fraction");
    assert_eq!(explain(world, &expr, this).map(|step| step.value.to_json(world)), Ok(value.to_json(world)));
    Some((value, expr.ty))
}

/// The input is `TYPE: FORMULA`. As a record's field, the formula must give what it gives by itself.
pub fn field(input: &str, report: &mut Report) {
    let Some((ty, formula)) = input.split_once(": ") else { return };
    let [ty, quoted] = [ty, formula].map(serde_json::Value::from);
    let model = format!("relics: {{fields: {{power: integer, rule: {{type: {ty}, of: characters, optional: true}}}}}}");
    let relics =
        format!("ring: {{power: 2, rule: {quoted}, description: 'It is {{{{ rule }}}}.'}}\nbelt: {{power: 1}}");
    let Some(game) = load(&model, &relics, report) else { return };
    if let Some((carried, ty)) = value_for(&game, 0, "game.relics.ring.rule")
        && let Some((alone, _)) = value_for(&game, 0, formula)
    {
        assert_eq!(carried.to_json(&game.world), alone.conform(&ty).to_json(&game.world));
    }
    render(&game, input, report);
}

/// The input is the changes of two records, around a line `---`. Their order must change no number.
pub fn changes(input: &str, report: &mut Report) {
    let (ring, belt) = input.split_once("\n---\n").unwrap_or((input, ""));
    let [ring, belt] = [ring, belt].map(|changes| changes.replace('\n', "\n    "));
    let model = "  changed_by: [worn]\nrelics: {fields: {power: integer, grants: changes to characters}}";
    let relics = format!("ring:\n  power: 2\n  grants:\n    {ring}\nbelt:\n  power: 1\n  grants:\n    {belt}");
    let Some(game) = load(model, &relics, report) else { return };
    for name in ["score", "slots", "guard", "load", "can_act", "mean(damage)", "count(gifts)"] {
        let [first, second] = [0, 1].map(|at| value_for(&game, at, name).map(|(value, _)| value));
        let agree = first.as_ref().zip(second.as_ref()).map_or(first == second, |(a, b)| a.same(b));
        assert!(agree || ORDERED.iter().any(|word| input.contains(word)), "`{name}` is {first:?} or {second:?}");
    }
    render(&game, input, report);
}
