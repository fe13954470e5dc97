//! Reads most YAML files in one pass, and a long one in pieces on every core.
//!
//! It gives up on whatever it is not sure of, problems included, so that only the two passes of `yaml` ever report one.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::Node;
use super::yaml::{read_in_one_pass, report_duplicates};
use super::yaml_memory::YamlMemory;
use crate::base::SourceFile;
use crate::base::diagnostic::Report;

/// The parser holds all that it has read, at many times the text's size.
const PIECE_BYTES: usize = if cfg!(test) { 16 } else { 32 << 10 };

/// The file's tree, and the number of its nodes.
pub fn read_in_pieces(file: &Arc<SourceFile>, memory: Option<&YamlMemory>) -> Option<(Node, usize)> {
    if may_have_properties(&file.text) {
        return None;
    }
    let pieces: Vec<_> = match memory {
        Some(memory) => memory.read(file, pieces(&file.text))?,
        None => pieces(&file.text).into_par_iter().map(|piece| read_in_one_pass(file, piece)).collect::<Option<_>>()?,
    };
    let (is_cut, mut pieces) = (pieces.len() > 1, pieces.into_iter());
    let (mut whole, mut count) = pieces.next()?;
    for (piece, nodes) in pieces {
        count += nodes - 1;
        match (&mut whole, piece) {
            (Node::List(_, items), Node::List(_, more)) => items.extend(more),
            (Node::Map(_, entries), Node::Map(_, more)) => entries.extend(more),
            _ => return None,
        }
    }
    let mut report = Report::default();
    if is_cut && let Node::Map(_, entries) = &whole {
        report_duplicates(entries, &mut report);
    }
    (!report.has_errors()).then_some((whole, count))
}

/// Whether a node may have an anchor or a tag. Without an anchor, any alias is an error.
fn may_have_properties(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'&', b'!', bytes).any(|at| {
        let ends_a_word = at > 0 && (bytes[at - 1].is_ascii_alphanumeric() || !bytes[at - 1].is_ascii());
        // No node starts after a word on its line.
        let follows_a_word =
            text[..at].trim_end_matches(' ').ends_with(|c: char| c.is_ascii_alphanumeric() || ")]".contains(c));
        let is_and = bytes[at] == b'&' && bytes.get(at + 1) == Some(&b' ');
        !ends_a_word && !follows_a_word && !is_and
    })
}

/// Cuts before the items or keys at the left edge. A cut inside quotes or brackets leaves a piece that does not parse.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let is_item: fn(&str) -> bool = |line| line.starts_with("- ");
    let is_key: fn(&str) -> bool = |line| line.starts_with(char::is_alphanumeric);
    let first = text.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#') && *line != "---");
    let starts_piece = [is_item, is_key].into_iter().find(|starts| first.is_some_and(starts));
    // These reach beyond their piece.
    let is_one = || text.contains("\n...") || text.contains("<<");
    let Some(starts_piece) = starts_piece.filter(|_| text.len() > PIECE_BYTES && !is_one()) else {
        return std::iter::once(0..text.len()).collect();
    };
    let (mut pieces, mut start) = (vec![], 0);
    let mut from = first.map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr()) + PIECE_BYTES;
    while let Some(rest) = text.as_bytes().get(from..)
        && let Some(cut) =
            memchr::memchr_iter(b'\n', rest).map(|at| from + at + 1).find(|at| starts_piece(&text[*at..]))
    {
        pieces.push(start..cut);
        (start, from) = (cut, cut + PIECE_BYTES);
    }
    pieces.push(start..text.len());
    pieces
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::source::Room;
    use crate::source::yaml::read_in_two_passes;

    fn spelled(node: &Node) -> String {
        let inside: Vec<String> = match node {
            Node::Null(text) => vec![format!("null {text}")],
            Node::Scalar(text) => vec![format!("text {text}")],
            Node::List(_, items) => items.iter().map(spelled).collect(),
            Node::Map(_, entries) => entries
                .iter()
                .map(|(key, value)| [spelled(&Node::Scalar(key.clone())), spelled(value)].join(": "))
                .collect(),
        };
        // What follows an escape is only guessed at, and a cut may make the guess better.
        let is_known = |span: &&crate::base::Span| !span.file.text.contains('\\');
        let place = Some(node.span()).filter(is_known).map(|span| span.start()..span.end());
        format!("{place:?} {inside:?}")
    }

    /// Whether it was read in pieces.
    fn reads_the_same(text: &str) -> bool {
        let (file, mut report) = (SourceFile::new("a.yaml", text), Report::default());
        let Some((quick, _)) = read_in_pieces(&file, None) else { return false };
        let careful = read_in_two_passes(&file, text.len(), &Room::default(), &mut report);
        assert_eq!((careful.as_ref().map(spelled), report.iter().count()), (Some(spelled(&quick)), 0), "{text}");
        true
    }

    #[test]
    fn the_files_of_the_games_read_the_same_either_way() {
        let content = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/content"));
        let files = content.into_iter().flatten().filter(|file| file.file_name().to_string_lossy().ends_with(".yaml"));
        let quick: Vec<bool> =
            files.map(|file| reads_the_same(&std::fs::read_to_string(file.path()).unwrap())).collect();
        assert!(quick.iter().filter(|it| **it).count() > quick.len() / 2);
    }

    #[rustfmt::skip]
    const STARTS: [&str; 16] = ["- ", "- ", "  ", "  - ", "a: ", "b: ", "cc: ", "- k: ", "  m: ", "  n: ", "7: ", "null: ", "? ", ": ", "", "- - "];
    #[rustfmt::skip]
    const VALUES: [&str; 48] = [
        "1", "-2", "+3", "0.10", "1e3", "0x1F", "007", ".inf", "true", "False", "~", "null", "", "word", "two words", "é", "5 # 6",
        "\"a\\n\"", "\"\\x35\"", "'it''s'", "\"5\"", "\"open", "shut\"", "[1, -1, ~]", "[", "]", "{x: 1, y: , null}", "{x: 2}", "|", ">+",
        "---", "...", "&z 4", "*z", "R&D", "a & b", "!", "Go!", "!!str 5", "12:30", "1,000", "# 8", "<<: {x: 1}", "1_000",
        "a != b", "(a) !b", "[a] !b", "a &z b",
    ];

    proptest! {
        #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]
        #[test]
        fn any_lines_read_the_same_either_way(lines in prop::collection::vec((0..STARTS.len(), 0..VALUES.len()), 1..6), shape in 0..3_usize) {
            reads_the_same(&text_of(&lines, shape));
        }
    }

    proptest! {
        #![proptest_config(Config { cases: 3_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]
        #[test]
        fn after_any_edits_what_is_remembered_reads_as_the_file_does(
            mut lines in prop::collection::vec((0..12_usize, 0..21_usize), 6..12),
            edits in prop::collection::vec((0..6_usize, 0..STARTS.len(), 0..VALUES.len()), 4),
            shape in 1..3_usize,
        ) {
            let memory = YamlMemory::default();
            for (at, start, value) in edits {
                let file = SourceFile::new("a.yaml", text_of(&lines, shape));
                let read = |memory| read_in_pieces(&file, memory).map(|(node, count)| (format!("{node:?}"), spelled(&node), count));
                assert_eq!(read(Some(&memory)), read(None), "{}", file.text);
                lines[at] = (start, value);
            }
        }
    }

    /// Each line has one of `STARTS` and one of `VALUES`. With a `shape` of 1 most are items, and with 2 most are entries.
    fn text_of(lines: &[(usize, usize)], shape: usize) -> String {
        let start = |at: usize, line: usize| match shape {
            0 => STARTS[at].to_owned(),
            1 if at < 12 => "- ".to_owned(),
            _ if at < 12 => format!("key{line}: "),
            _ => STARTS[at].to_owned(),
        };
        lines
            .iter()
            .enumerate()
            .map(|(line, (at, value))| format!("{}{}\n", start(*at, line), VALUES[*value]))
            .collect()
    }
}
