//! What the fuzzer in `fuzz/` runs on its inputs, and a quick seeded form of the same for `cargo test`.

mod dice;
mod prose;
mod rules;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Evaluator, Range, Scope, Type, compile, explain};
use crate::model::Analysis;
use crate::model::type_syntax::parse_type;
use crate::pipeline;
use crate::source::Memory;
use crate::words::Wording;

/// Starts a line that names a file, in an input that holds a whole game.
const FILE_MARK: &str = "\n=== ";

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games").join(name)
}

static LANTERN: LazyLock<crate::prose::DescribedGame> =
    LazyLock::new(|| pipeline::load(&sample("lantern"), &mut Report::default()).expect("Lantern loads"));

/// Panics if `input` shows a fault in `target`.
pub fn run(target: &str, input: &str) {
    let (text, mut report) = (Text::detached("input", input), Report::default());
    match target {
        "formulas" => formula(&text, &mut report),
        "dice" => dice::dice(&text, &mut report),
        "fields" => pipeline::on_workers(|| rules::field(input, &mut report)),
        "changes" => pipeline::on_workers(|| rules::changes(input, &mut report)),
        "prose" => prose::prose(&text, &mut report),
        "quotes" => prose::quote(&text, &mut report),
        "values" => prose::value(&text, &mut report),
        "ranges" => {
            Range::parse(input).into_iter().for_each(|range| assert_eq!(Range::parse(&range.to_string()), Some(range)))
        }
        "types" => type_name(&text, &mut report),
        "games" => game(input, &mut report),
        "editor" => pipeline::on_workers(|| crate::lsp::fuzz::session(input)),
        _ => panic!("there is no target `{target}`; see src/fuzz/mod.rs"),
    }
    for problem in report.finish().iter().take(5) {
        assert!(!problem.to_string().is_empty() && problem.hint().is_some(), "{problem}");
    }
}

fn formula(text: &Text, report: &mut Report) {
    let (world, characters) = (&LANTERN.world, LANTERN.characters());
    let Some(expr) = compile(world, text, &Scope::of(characters), None, report) else {
        return assert!(report.has_errors(), "a formula was refused with no reason");
    };
    assert!(!Wording::new(world, characters).value(&expr).said(&world.words).is_empty());
    let this = characters.and_then(|kind| world.refs(kind).next());
    if let Some(value) = report.ok(Evaluator::new(world, this.clone()).run(&expr)) {
        assert!(expr.ty != Type::Integer || !value.show(world).contains(['.', '/']), "an integer is a fraction");
        assert_eq!(explain(world, &expr, this).map(|step| step.value.to_json(world)), Ok(value.to_json(world)));
    }
}

fn type_name(text: &Text, report: &mut Report) {
    let kinds: Vec<&str> = LANTERN.world.kinds.keys().map(String::as_str).collect();
    if let Some(ty) = report.ok(parse_type(text, &kinds)) {
        assert!(!ty.describe(&LANTERN.world).is_empty() && ty.accepts(&ty));
    }
}

fn game(input: &str, report: &mut Report) {
    let mut memory = Memory::default();
    for (name, text) in input.split(FILE_MARK).filter_map(|file| file.split_once('\n')) {
        memory.put(format!("(fuzzed)/{name}"), text);
    }
    let built = pipeline::on_workers(|| {
        let game = Analysis::of(&memory, "(fuzzed)".as_ref()).into_sound_game();
        let game = game.map_err(|problems| report.extend(problems)).ok()?;
        report.extend(game.warnings.iter().cloned());
        pipeline::build(&crate::book::describe(game), report)
    });
    assert_eq!(built.is_none(), report.has_errors(), "a game builds exactly when it has no error");
}

/// Inputs for `target` to start from.
pub fn seeds(target: &str) -> Vec<String> {
    let games = || {
        ["lantern", "format-1", "warden", "exceptions"].map(|name| {
            let files = walkdir::WalkDir::new(sample(name)).sort_by_file_name().into_iter().flatten();
            let files = files.filter_map(|file| {
                let path = file.path().strip_prefix(sample(name)).ok()?.to_string_lossy().replace('\\', "/");
                Some(format!("{FILE_MARK}{path}\n{}", std::fs::read_to_string(file.path()).ok()?))
            });
            files.collect::<String>()
        })
    };
    let lines = |text: &str| text.lines().map(str::to_owned).collect();
    let pieces = |text: &str| text.split("\n=====\n").map(str::to_owned).collect();
    match target {
        "fields" => lines(include_str!("../../tests/fuzz-seeds/fields.txt")),
        "changes" => pieces(include_str!("../../tests/fuzz-seeds/changes.txt")),
        "prose" | "quotes" | "values" => pieces(include_str!("../../tests/fuzz-seeds/prose.txt")),
        "formulas" => lines(include_str!("../../tests/fuzz-seeds/formulas.txt")),
        "dice" => lines(include_str!("../../tests/fuzz-seeds/dice.txt")),
        "ranges" => lines("7\n1-5\n1–5\n1..5\n-3..-1\n96-00\n96+\n..64"),
        "editor" => crate::lsp::fuzz::seeds(),
        "types" => lines(
            "integer\na | b | c\nlist of gear\nmap of skills to list of (x | y)\nmap of a | b to map of gear to dice\nchanges to characters\nmap of 1..9 to integer",
        ),
        _ => {
            let [lantern, frozen, warden, exceptions] = games();
            let layout = include_str!("../../tests/games/format-1-variant/templates/sheet.yaml");
            vec![format!("{frozen}{FILE_MARK}templates/sheet.yaml\n{layout}"), lantern, frozen, warden, exceptions]
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::{RngSeed, TestRunner};

    /// Runs `target` on its seeds, each with a few pieces of the seeds spliced in.
    fn survives(target: &'static str, cases: u32) {
        let seeds = super::seeds(target);
        let material: Vec<char> = seeds.concat().chars().chain("\t\0é龍\"'{}[]|*&#%\\".chars()).collect();
        let splices = prop::collection::vec((any::<Index>(), 0..4_usize, any::<Index>(), 0..9_usize), 0..4);
        let config =
            ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
        let outcome = TestRunner::new(config).run(&(prop::sample::select(seeds), splices), |(seed, splices)| {
            let mut input: Vec<char> = seed.chars().collect();
            for (at, removed, from, added) in splices {
                let at = at.index(input.len() + 1);
                let piece = material.iter().skip(from.index(material.len())).take(added).copied();
                input.splice(at..(at + removed).min(input.len()), piece);
            }
            super::run(target, &input.into_iter().collect::<String>());
            Ok(())
        });
        assert!(outcome.is_ok(), "{outcome:?}");
    }

    #[test]
    fn formulas() {
        survives("formulas", 3_000);
    }

    #[test]
    fn dice() {
        survives("dice", 2_000);
    }

    #[test]
    fn fields() {
        survives("fields", 200);
    }

    #[test]
    fn changes() {
        survives("changes", 200);
    }

    #[test]
    fn prose() {
        survives("prose", 2_000);
    }

    #[test]
    fn quotes() {
        survives("quotes", 2_000);
    }

    #[test]
    fn values() {
        survives("values", 2_000);
    }

    #[test]
    fn ranges() {
        survives("ranges", 3_000);
    }

    #[test]
    fn types() {
        survives("types", 3_000);
    }

    #[test]
    fn editor() {
        survives("editor", 24);
    }

    #[test]
    fn games() {
        survives("games", 150);
    }
}
