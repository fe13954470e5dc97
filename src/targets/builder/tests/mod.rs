//! Holds the builder's YAML reader and writer, run in QuickJS, to the command line's reader.

mod documents;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use documents::Author;
use serde_json::{Value as Json, json};

use crate::base::Asset;
use crate::base::diagnostic::Report;
use crate::script::tests::{Viewer, load};
use crate::script::{runtime, string, with_words};
use crate::source::{Node, parse_yaml, text_of};

/// `read` marks each scalar as [`tree`] does.
const HELPERS: &str = "
const tree = (data) => typeof data === 'string' ? `=${data}` : data instanceof NullWord ? `~${data.text}`
    : Array.isArray(data) ? data.map(tree) : Object.fromEntries(Object.keys(data).map((key) => [key, tree(data[key])]));
function read(text) {
    try {
        return {tree: tree(YamlReader.read(text).data)};
    } catch (problem) {
        if (!(problem instanceof Unreadable)) throw problem;
        return {refusal: problem.message};
    }
}
function saved(text, change = () => {}) {
    const {data, comments} = YamlReader.read(text);
    const plain = JSON.parse(JSON.stringify(data));
    change(plain);
    return {tree: tree(plain), text: YamlWriter.write(plain, comments)};
}";

fn builder() -> Viewer {
    let game = load("tests/games/lantern");
    let scripts = ["comments", "transfer", "yaml-"].map(|name| game.bundle(&format!("builder/scripts/{name}")));
    Viewer::of(runtime(&game) + &with_words(&game, &scripts.concat()) + HELPERS)
}

fn tree(node: &Node) -> Json {
    match node {
        Node::Null(text) => format!("~{text}").into(),
        Node::Scalar(text) => format!("={text}").into(),
        Node::List(_, items) => items.iter().map(tree).collect(),
        Node::Map(_, entries) => entries.iter().map(|(key, node)| (key.to_string(), tree(node))).collect(),
    }
}

fn command_line(text: &str) -> Option<Json> {
    let mut report = Report::default();
    let bytes = text.as_bytes().to_vec();
    let file = Asset::new(Path::new("hero.yaml"), text.len() as u64, move |_| Ok(Box::new(Cursor::new(bytes.clone()))));
    let file = text_of(&file).ok()?;
    let node = parse_yaml(&file, &mut report)?;
    (!report.has_errors()).then(|| tree(&node))
}

/// Shows the shortest, which are the easiest to follow.
fn assert_none(mut misread: Vec<String>) {
    misread.sort_by_key(String::len);
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), misread[..misread.len().min(12)].join("\n"));
}

#[test]
fn the_builder_reads_every_style_as_the_command_line_does() {
    let (builder, mut author) = (builder(), Author::new(1));
    let mut misread = vec![];
    for _ in 0..600 {
        let text = author.document();
        let (found, expected) = (builder.run(&format!("read({})", string(&text))), command_line(&text));
        if found != json!({"tree": expected}) {
            misread.push(format!("{text:?} as {found}, not {}", json!(expected)));
        }
    }
    assert_none(misread);
}

#[test]
fn a_spoilt_file_is_read_as_the_command_line_reads_it_or_refused_at_a_line() {
    let (builder, mut author) = (builder(), Author::new(2));
    let (mut sound, mut read, mut refused, mut misread) = (0, 0, 0, vec![]);
    let mut needless = BTreeMap::new();
    for _ in 0..300 {
        let whole = author.document();
        for _ in 0..8 {
            let text = author.spoil(&whole);
            let (found, expected) = (builder.run(&format!("read({})", string(&text))), command_line(&text));
            // These are line breaks to YAML and not to an editor, so the builder names them on purpose.
            let has_invisible = text.trim_start_matches('\u{feff}').contains(['\u{85}', '\u{2028}', '\u{feff}']);
            sound += usize::from(expected.is_some() && !has_invisible);
            if let Some(refusal) = found["refusal"].as_str() {
                let line: usize = refusal.split(' ').nth(1).unwrap().parse().unwrap();
                assert!((1..=text.split(['\n', '\r']).count()).contains(&line), "{refusal}: {text:?}");
                refused += 1;
                if expected.is_some() {
                    *needless.entry(refusal.split_once(": ").unwrap().1.to_owned()).or_insert(0) += 1;
                }
            } else if !found["tree"].as_str().is_some_and(|word| word.starts_with('~')) {
                if Some(&found["tree"]) != expected.as_ref() {
                    misread.push(format!("{text:?} as {found}, not {}", json!(expected)));
                }
                read += 1;
            }
        }
    }
    assert_none(misread);
    assert!(
        refused > 500 && read * 100 > sound * 95,
        "{read} of {sound} were read, and {refused} refused: {needless:#?}"
    );
}

#[test]
fn a_file_is_saved_with_all_its_values_and_comments() {
    let (builder, mut author) = (builder(), Author::new(3));
    for _ in 0..300 {
        let text = author.document();
        let saved = builder.run(&format!("saved({})", string(&text)));
        let written = saved["text"].as_str().unwrap();
        assert_eq!(command_line(written).as_ref(), Some(&saved["tree"]), "{text:?} as {written:?}");
        for remark in text.match_indices("remark ").map(|(at, _)| &text[at..=at + text[at..].find(';').unwrap()]) {
            assert_eq!(written.matches(remark).count(), 1, "{remark} of {text:?} in {written:?}");
        }
    }
}

#[test]
fn what_people_type_is_read() {
    let text = "gear: [\n  rope,\n  dagger  # spare\n]\nmotto: |2\n    Far\n  and near\ntale: One\n\n  two\n...\n";
    let expected = json!({"gear": ["=rope", "=dagger"], "motto": "=  Far\nand near\n", "tale": "=One\ntwo"});
    assert_eq!(builder().run(&format!("read({})", string(text))), json!({"tree": expected}));
}

#[test]
fn what_cannot_be_read_is_named() {
    let builder = builder();
    let laughs = (1..9).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    let cases = [
        ("a: 1\nb: [x,\n  y\n".to_owned(), "line 2 cannot be read: a bracket is never closed"),
        ("a: 1\na: 2\n".to_owned(), "line 2 cannot be read: “a” is given twice"),
        ("a:\n\tb: 1\n".to_owned(), "line 2 cannot be read: it is indented with a tab"),
        ("a: {weight: 1,5}\n".to_owned(), "text with a comma needs quotes"),
        ("a: 1\n---\nb: 2\n".to_owned(), "line 2 cannot be read: “---” starts a second document"),
        ("a: &a [*a]\n".to_owned(), "no “&a” ends above “*a”"),
        ("a: !!int 3\n".to_owned(), "text that starts with “!” needs quotes"),
        (format!("a: {}", "[".repeat(100_000)), "nested too deeply"),
        ("- ".repeat(100_000), "nested too deeply"),
        (format!("a0: &a0 x\n{}", laughs.collect::<String>()), "its aliases copy too much"),
    ];
    for (text, why) in cases {
        let found = builder.run(&format!("read({})", string(&text)));
        assert!(found["refusal"].as_str().is_some_and(|refusal| refusal.contains(why)), "{found} for {why}");
    }
}

#[test]
fn a_comment_stays_with_its_value_and_outlives_it() {
    let text = "# Mine\nname: Wren\n# Bought in town\ngear: [\n  rope,  # frayed\n  dagger  # spare\n]  \nlevel: 2  # nearly 3\n";
    let saved = builder().run(&format!("saved({}, (data) => data.gear.shift()).text", string(text)));
    let expected =
        "# Mine\nname: Wren\n# Bought in town\n# (rope) frayed\ngear:\n  - dagger  # spare\nlevel: 2  # nearly 3\n";
    assert_eq!(saved, expected);
}
