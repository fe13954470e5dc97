//! Takes the author's comments out of prose before anything else reads it, so that they can reach no output.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use rustc_hash::FxHashMap;

use super::Text;
use super::diagnostic::{Diagnostic, Report};

/// `text` less each `{# #}`, `<!-- -->` and `%% %%`. What is left still knows its place in the file.
pub fn without_comments(text: &Text, report: &mut Report) -> Text {
    let text = without_template_comments(text);
    if !text.contains("<!--") && !text.contains("%%") {
        return text;
    }
    let mut scanner = Scanner { text: &text, indented_code: None, last_ticks: FxHashMap::default(), ticks_until: 0 };
    // A `{% raw %}` in one of these comments has hidden those after it from the first search.
    without_template_comments(&text.without(&scanner.comments(report)))
}

fn without_template_comments(text: &Text) -> Text {
    if text.contains("{#") { text.without(&template_comments(text)) } else { text.clone() }
}

/// As tera reads them: also in code, but not in `{% raw %}`, and with the white space that a dash trims.
fn template_comments(text: &str) -> Vec<Range<usize>> {
    let (mut cuts, mut at) = (vec![], 0);
    while let Some(open) = text[at..].find('{').map(|offset| at + offset) {
        let rest = &text[open + 1..];
        if rest.strip_prefix('%').is_some_and(|tag| tag.trim_start_matches(['-', ' ']).starts_with("raw")) {
            let Some(length) = rest.find("endraw") else { break };
            at = open + 1 + length;
        } else if rest
            .strip_prefix('#')
            .is_some_and(|rest| rest.trim_start_matches('-').starts_with(char::is_whitespace))
        {
            let Some(close) = text[open + 2..].find("#}").map(|length| open + 2 + length) else { break };
            let start = if rest.starts_with("#-") { at + text[at..open].trim_end().len() } else { open };
            at = if text[..close].ends_with('-') {
                text.len() - text[close + 2..].trim_start().len()
            } else {
                close + 2
            };
            cuts.push(start..at);
        } else {
            at = open + 1;
        }
    }
    cuts
}

/// A Markdown parser would let a stray backtick inside one comment turn the next into code, and so publish it.
struct Scanner<'a> {
    text: &'a Text,
    indented_code: Option<Vec<Range<usize>>>,
    /// Where the last run of backticks of each length starts, in the block that ends at `ticks_until`.
    last_ticks: FxHashMap<usize, usize>,
    ticks_until: usize,
}

impl Scanner<'_> {
    fn comments(&mut self, report: &mut Report) -> Vec<Range<usize>> {
        let (text, mut cuts, mut at) = (self.text.as_str(), Vec::<Range<usize>>::new(), 0);
        while let Some(start) = text[at..].find(['\\', '`', '~', '<', '%']).map(|offset| at + offset) {
            let (before, rest) = (&text[..start], &text[start..]);
            let stands_apart = || {
                before.ends_with(char::is_whitespace)
                    || margin(before, b" \t>").is_some()
                    || cuts.last().is_some_and(|earlier| earlier.end == start)
            };
            let (opener, closer) = match rest.as_bytes() {
                [b'<', b'!', b'-', b'-', ..] => ("<!--", "-->"),
                [b'%', b'%', ..] if stands_apart() => ("%%", "%%"),
                other => {
                    at = match other {
                        [b'\\', next, ..] if next.is_ascii_punctuation() => start + 2,
                        [b'`' | b'~', ..] => self.past_code(start),
                        _ => start + 1,
                    };
                    continue;
                }
            };
            if self.is_indented_code(start) {
                at = start + opener.len();
                continue;
            }
            // `<!-->` is a whole comment.
            let end = rest[2..].find(closer).map(|length| start + 2 + length + closer.len());
            if end.is_none() {
                let place = self.text.locate(start..start + opener.len());
                let problem = Diagnostic::warning("open-comment", &place, "this comment hides all that follows it");
                report.push(
                    problem.with_hint(format!("end it with `{closer}`, or write `\\{opener}` to show these signs")),
                );
            }
            let mut comment = start..end.unwrap_or(text.len());
            // Comments side by side are one.
            if let Some(earlier) = cuts.pop_if(|earlier| is_space(&text[earlier.end..start])) {
                comment.start = earlier.start;
            }
            at = comment.end;
            cuts.push(comment);
        }
        let mut kept_from = 0;
        for cut in &mut cuts {
            *cut = with_its_space(text, cut);
            cut.start = cut.start.max(kept_from);
            kept_from = cut.end;
        }
        cuts
    }

    /// The end of the fenced block or the code span that the backticks or tildes at `start` open, or else of those.
    fn past_code(&mut self, start: usize) -> usize {
        let text = self.text.as_str();
        let fence = &text[start..start + run_length(text, start)];
        let after = start + fence.len();
        if fence.len() >= 3
            && let Some(line_start) = margin(&text[..start], b" \t>-*+.)0123456789")
            && let Some((info, body)) = text[after..].split_once('\n')
            && (fence.starts_with('~') || !info.contains('`'))
        {
            let (is_quoted, mut end) = (text[line_start..start].contains('>'), text.len() - body.len());
            for line in body.split_inclusive('\n') {
                if is_quoted && !line.trim_start().starts_with('>') {
                    break;
                }
                end += line.len();
                let line = line.trim_start_matches([' ', '\t', '>']).trim_end();
                if line.starts_with(fence) && run_length(line, 0) == line.len() {
                    break;
                }
            }
            return end;
        }
        if fence.starts_with('~') {
            return after;
        }
        if start >= self.ticks_until {
            self.ticks_until = block_end(text, start);
            self.last_ticks = ticks(text, start..self.ticks_until).collect();
        }
        if self.last_ticks.get(&fence.len()).is_none_or(|last| *last <= start) {
            return after;
        }
        let closing = ticks(text, after..self.ticks_until).find(|(length, _)| *length == fence.len());
        closing.map_or(after, |(length, at)| at + length)
    }

    fn is_indented_code(&mut self, at: usize) -> bool {
        let text = self.text.as_str();
        let blocks = self.indented_code.get_or_insert_with(|| {
            let mut blocks = vec![];
            if text.contains("    ") || text.contains('\t') {
                for (event, range) in
                    Parser::new_ext(text, pulldown_cmark::Options::ENABLE_FOOTNOTES).into_offset_iter()
                {
                    if event == Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) {
                        blocks.push(range);
                    }
                }
            }
            blocks
        });
        blocks.get(blocks.partition_point(|block| block.end <= at)).is_some_and(|block| block.contains(&at))
    }
}

fn is_space(text: &str) -> bool {
    text.bytes().all(|byte| byte == b' ' || byte == b'\t')
}

fn run_length(text: &str, start: usize) -> usize {
    text.as_bytes()[start..].iter().take_while(|byte| **byte == text.as_bytes()[start]).count()
}

/// The start of the last line of `before`, if that line holds only `signs`.
fn margin(before: &str, signs: &[u8]) -> Option<usize> {
    let start = before.len() - before.bytes().rev().take_while(|byte| signs.contains(byte)).count();
    (start == 0 || before.as_bytes()[start - 1] == b'\n').then_some(start)
}

/// The length and start of each run of backticks.
fn ticks(text: &str, within: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    let mut at = within.start;
    std::iter::from_fn(move || {
        let start = at + text.get(at..within.end)?.find('`')?;
        at = start + run_length(text, start);
        Some((at - start, start))
    })
}

/// Where the paragraph, row or heading around `at` ends, past which no code span reaches.
fn block_end(text: &str, at: usize) -> usize {
    let mut lines = text[at..].split_inclusive('\n');
    let mut end = at + lines.next().map_or(0, str::len);
    for line in lines {
        let words = line.trim_start_matches([' ', '\t', '>']);
        let unnumbered = words.trim_start_matches(|c: char| c.is_ascii_digit());
        let openers = ["\n", "#", "|", "- ", "* ", "+ ", ". ", ") ", "```", "~~~", "<!--", "%%"];
        if openers.iter().any(|opener| unnumbered.starts_with(opener)) {
            break;
        }
        end += line.len();
    }
    end
}

/// A comment alone on its lines takes them with it, so that a table or a list goes on. Any other takes one space.
fn with_its_space(text: &str, comment: &Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..comment.start], &text[comment.end..]);
    let next = after.trim_start_matches([' ', '\t']);
    let next_start = text.len() - next.len();
    match margin(before, b" \t>") {
        Some(line_start) if next.is_empty() || next.starts_with('\n') => line_start..text.len().min(next_start + 1),
        Some(_) => comment.start..next_start,
        None if after.is_empty() || after.starts_with([' ', '\t', '\n', '.', ',', ';', ':', ')']) => {
            before.trim_end_matches([' ', '\t']).len()..comment.end
        }
        None => comment.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(text: &str) -> String {
        without_comments(&Text::detached("t.md", text), &mut Report::default()).to_string()
    }

    #[test]
    fn comments_go_and_leave_the_text_around_them_whole() {
        for (typed, left) in [
            ("a <!-- b --> c %% d %%.", "a c."),
            ("| a |\n%% b\n\nc %%\n| d |", "| a |\n| d |"),
            ("> a\n>%% b %% <!-- c -->\n> d", "> a\n> d"),
            ("%% b %% a<!-->c", "ac"),
            ("<!-- it`s -->a %% b` %% `c`", "a `c`"),
            ("- a`\n- b %% c` %%", "- a`\n- b"),
            ("%%\n```\n%%\na %% b %%", "a"),
            ("a {# 9 %% #}b {#- c -#} d {#e}", "a bd {#e}"),
            ("a %% never closed\n\nb", "a"),
        ] {
            assert_eq!(stripped(typed), left, "{typed}");
        }
    }

    #[test]
    fn nothing_in_code_or_after_a_word_is_a_comment() {
        let kept = ["d%% or d%%", "`<!-- a -->` ``` %% b %% ```", "~~~\n%% a %%\n~~~", "a\n\n    %% b %%", "\\%% a"];
        for typed in kept.into_iter().chain(["{% raw %}{# a #}{% endraw %}"]) {
            assert_eq!(stripped(typed), typed);
        }
    }

    #[test]
    fn what_is_left_knows_its_place() {
        let left = without_comments(&Text::detached("t.md", "{# é #}a\n%% b\nc %%\nd e"), &mut Report::default());
        assert_eq!(format!("{:?}", left.locate(4..5)), "t.md:4:3");
        assert_eq!(left.slice(2..5).locate(2..3).as_str(), "e");
    }
}
