//! Input past each stated limit is refused with the limit's name. The benchmark shows how quickly.

use crate::support::{Project, assert_has};

#[track_caller]
fn refused(project: &Project, limit: &str) {
    assert_has(project.only_problem()["message"].as_str().unwrap(), &[&format!("the limit is {limit}")]);
}

fn rule(formula: &str) -> Project {
    Project::with(&[("rules.yaml", &format!("x: >\n  {formula}"))])
}

#[test]
fn a_huge_file_is_refused() {
    let project = Project::with(&[("rules.yaml", "")]);
    std::fs::File::create(project.path("game/rules.yaml")).unwrap().set_len(65 << 20).unwrap();
    refused(&project, "64 MiB");
}

#[test]
fn too_many_nodes_are_refused() {
    refused(&Project::with(&[("rules.yaml", &format!("x: [{}]", "1,".repeat(1_500_001)))]), "1500000 YAML nodes");
}

#[test]
fn wide_aliases_are_refused() {
    let yaml = format!("a: &a [{}]\nb: [{}]", "1,".repeat(2_000), "*a,".repeat(2_000));
    refused(&Project::with(&[("rules.yaml", &yaml)]), "500000 nodes");
}

#[test]
fn deep_yaml_is_refused() {
    for depth in [70, 100_000] {
        refused(
            &Project::with(&[("rules.yaml", &format!("x: {}{}", "[".repeat(depth), "]".repeat(depth)))]),
            "64 levels",
        );
    }
}

#[test]
fn deep_yaml_without_brackets_is_refused() {
    for (opener, depth) in [("- ", 70), ("- ", 1_000_000), ("?  ", 1_000_000)] {
        refused(&Project::with(&[("rules.yaml", &format!("x:\n  {}a", opener.repeat(depth)))]), "64 levels");
    }
}

#[test]
fn a_huge_line_is_named_and_not_shown() {
    let errors = rule(&"a".repeat(200_000)).run(&["check", "game"]).fails(1);
    assert!(errors.contains("the limit is 20000 bytes") && errors.contains("game/rules.yaml:2:3"), "{errors}");
    assert!(!errors.contains("aaaa"), "{errors}");
}

#[test]
fn deep_types_are_refused() {
    refused(
        &Project::with(&[("model.yaml", &format!("a:\n  fields:\n    b: {}text", "list of ".repeat(5_000)))]),
        "64 levels",
    );
}

#[test]
fn defaults_that_take_in_other_defaults_work_up_to_the_limit() {
    let nested = |levels: usize, fields: &[&str]| {
        let kind = |at: usize| {
            let fields = fields.iter().map(|name| format!("{name}: {{type: k{}, default: {{}}}}", at + 1));
            format!("k{at}: {{inline: true, fields: {{{}}}}}\n", fields.collect::<Vec<_>>().join(", "))
        };
        let model: String = (0..levels).map(kind).collect();
        Project::with(&[("model.yaml", &format!("{model}k{levels}: {{inline: true}}"))]).problems()
    };
    assert!(nested(60, &["a"]).is_empty());
    for (problems, limit) in [(nested(70, &["a"]), "64 levels"), (nested(40, &["a", "b"]), "100000 values")] {
        assert!(problems[0]["message"].as_str().unwrap().ends_with(limit), "{problems:#?}");
    }
}

#[test]
fn deep_and_long_formulas_are_refused() {
    refused(&rule(&format!("{}1{}", "(".repeat(5_000), ")".repeat(5_000))), "200 levels");
    refused(&rule(&format!("{}1", "1+".repeat(5_000))), "200 levels");
    refused(&rule(&format!("{}1", "-".repeat(5_000))), "200 levels");
    refused(&rule(&format!("sum([{}])", "1,".repeat(20_000))), "20000 bytes");
}

#[test]
fn chains_of_values_work_up_to_the_limit() {
    let chain = |length: usize| {
        let links: String = (0..length).map(|at| format!("v{at}: v{} + 1\n", at + 1)).collect();
        Project::with(&[("rules.yaml", &format!("{links}v{length}: 0"))])
    };
    assert_eq!(chain(330).eval("v0"), "330");
    refused(&chain(5_000), "1000 levels");
}

#[test]
fn long_ranges_and_loops_are_refused() {
    refused(&rule("sum(1..1000001)"), "1000000 numbers");
    refused(&rule("count(a for a in 1..1000000 for b in 1..1000000 if false)"), "10000000 steps");
}

#[test]
fn numbers_that_square_themselves_are_refused() {
    let squares: String = (1..40).map(|at| format!("v{at}: v{0} * v{0}\n", at - 1)).collect();
    refused(&Project::with(&[("rules.yaml", &format!("v0: 10\n{squares}"))]), "3000 digits");
}

#[test]
fn large_dice_are_refused() {
    refused(&rule("dice(99999999999999999999, 6)"), "1000 dice");
    refused(&rule("d10001"), "10000 sides");
    refused(&rule("highest(1, 201d6)"), "200 dice");
    refused(&rule("explode(d6, 101)"), "100 times");
    refused(&rule("d6 * 9999999999999"), "a total of");
    refused(&rule("mean(highest(100, 200d100))"), "10000000 steps");
    refused(&rule("chance(1000d10000 > 1)"), "10000000 steps");
}

#[test]
fn the_limits_on_text_and_nodes_hold_for_all_files_together() {
    let (prose, rows) = (format!("# T\n{}", "a".repeat(17 << 20)), format!("x\n{}", "1\n".repeat(800_000)));
    refused(&Project::with(&[("book/1.md", &prose), ("book/2.md", &prose)]), "32 MiB of text");
    refused(&Project::with(&[("data/a.csv", &rows), ("data/b.csv", &rows)]), "1500000 YAML nodes and cells");
    // The original is held twice: by itself, and inside the variant.
    let variant = Project::with(&[("game.yaml", "format: 1\ntitle: Ours\nextends: ../first")]);
    variant.write("first/game.yaml", "format: 1\ntitle: First").write("first/book/1.md", &prose);
    refused(&variant, "32 MiB of text");
}

#[test]
fn too_many_records_or_values_are_refused() {
    let game = |kind: &str, records: usize| {
        Project::with(&[("model.yaml", &format!("a: {kind}")), ("data/a.yaml", &"- {}\n".repeat(records))])
    };
    refused(&game("{}", 150_001), "150000");
    let long_default = format!("{{fields: {{x: {{type: list of integer, default: [{}]}}}}}}", "1,".repeat(2_000));
    refused(&game(&long_default, 1_000), "2000000");
    refused(game("{derived: {x: long}}", 1_000).write("game/rules.yaml", "long: '[n for n in 1..50000]'"), "2000000");
}

#[test]
fn a_book_is_measured_as_its_templates_fill_it() {
    let filled = |text: &str| format!("# T\n{{% for a in range(end=500) %}}{}{{% endfor %}}", text.repeat(10_000));
    refused(&Project::with(&[("book/1.md", &filled("too wordy "))]), "40 MiB");
    refused(&Project::with(&[("book/1.md", &filled("*"))]), "3000000 marks");
    let described = format!("a: {{description: a{0}}}\nb: {{description: a{0}}}", "*".repeat(3_000_001));
    refused(&Project::with(&[("model.yaml", "things: {}"), ("data/things.yaml", &described)]), "3000000 marks");
}

#[test]
fn a_book_too_long_to_hold_in_memory_is_written_whole() {
    let section = format!("## Part\n\n[Top](1.md)\n\n```\n{}\n\n# [code](1.md)\n```\n\n", "word ".repeat(60_000));
    let project = Project::with(&[("book/1.md", &format!("# Long\n\n{}The end.", section.repeat(60)))]);
    let bound = project.build().read("out/game/download/rulebook.md");
    assert_eq!([bound.matches("[Top](#long)").count(), bound.matches("[code](1.md)").count()], [60, 60]);
    for file in ["download/rulebook.md", "rulebook.md", "print.html", "1.html", "markdown/1.md"] {
        assert!(project.read(&format!("out/game/{file}")).contains("The end."), "{file}");
    }
}

fn wearing(changes: &str, copies: usize) -> Project {
    let model = "relics: {fields: {grants: changes to characters}}
characters: {fields: {worn: list of relics}, changed_by: [worn], derived: {guard: 0}}";
    Project::with(&[
        ("model.yaml", model),
        ("data/relics.yaml", &format!("a: {{grants: [{changes}]}}")),
        ("characters/wren.yaml", &format!("worn: [{}]", "a,".repeat(copies))),
    ])
}

#[test]
fn too_many_changes_are_refused() {
    let changes = |count: usize| "{to: guard, add: 1},".repeat(count);
    assert_eq!(wearing(&changes(500), 200).eval("characters.wren.guard"), "100000");
    refused(&wearing(&changes(501), 1), "500");
    refused(&wearing(&changes(500), 201), "100000");
    refused(&wearing("{to: guard, add: 1, each: n in 1..100001}", 1), "100000");
    refused(&wearing("{to: guard, add: 1, when: false}", 100_001), "100000");
}

/// Long text costs many steps and little time. Each value takes 8,000,000, so 250 of them reach the limit.
#[test]
fn too_many_steps_in_a_whole_game_are_refused() {
    let text = format!("long: '\"{}\"'\n", "a".repeat(16_000));
    let heavy = |at: &str| format!("count(list(long for n in 1..4000 if n != {at}))");
    let records = |count: usize| {
        Project::with(&[
            ("rules.yaml", &text),
            ("model.yaml", &format!("rows: {{fields: {{x: integer}}, derived: {{y: '{}'}}}}", heavy("x"))),
            ("data/rows.yaml", &"- {x: 0}\n".repeat(count)),
        ])
    };
    assert_eq!(records(200).problems(), [""; 0]);
    refused(&records(300), "2000000000 steps");
    let constants: String = (0..300).map(|at| format!("v{at}: '{}'\n", heavy("0"))).collect();
    refused(&Project::with(&[("rules.yaml", &(text.clone() + &constants))]), "2000000000 steps");
}
