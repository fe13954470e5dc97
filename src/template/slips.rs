//! Finds the slip behind a template's syntax error. Tera words those for programmers, and may stop far from the cause.

use std::ops::Range;

use super::functions::NAMES;
use super::homebrewery;
use super::scan::Scanned;
use crate::base::diagnostic::Diagnostic;
use crate::formula::dice_word;

const BLOCKS: [&str; 5] = ["if", "for", "filter", "block", "component"];
const OTHER_TAGS: [&str; 9] =
    ["else", "elif", "set", "set_global", "endset", "include", "extends", "break", "continue"];

/// `stop` is where in the source tera gave up.
pub fn slips(template: &Scanned, stop: usize) -> Vec<Diagnostic> {
    let tag = template.tag_at(stop).map(|tag| &tag.range);
    let blocks = tag.map_or(vec![], |tag| homebrewery::blocks(template, tag.start));
    if !blocks.is_empty() {
        return blocks;
    }
    tag.and_then(|tag| in_tag(template, tag)).or_else(|| unbalanced(template, stop)).into_iter().collect()
}

fn problem(template: &Scanned, range: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
    Diagnostic::error("template-syntax", &template.source.locate(range), message).with_hint(hint)
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The first word of a tag, and what follows that inside it.
fn words(tag: &str) -> (&str, &str) {
    let inside = tag[2..].trim_end_matches(['}', '%', '-']).trim_start_matches('-').trim();
    inside.split_at(inside.find(|c| !is_word(c)).unwrap_or(inside.len()))
}

fn in_tag(template: &Scanned, range: &Range<usize>) -> Option<Diagnostic> {
    let tag = &template.source[range.clone()];
    let fault = |message: &str, hint: &str| Some(problem(template, range.clone(), message, hint));
    let (opening, (first, rest)) = (&tag[..2], words(tag));
    let closing = if opening == "{{" { "}}" } else { "%}" };
    if !tag.ends_with(closing) || ["\n\n", "{{", "{%"].iter().any(|later| tag[2..].contains(later)) {
        let line = tag.lines().next().unwrap_or_default();
        return match line.contains(closing) {
            true => fault("a quote in this tag is never closed", "put a `\"` at both ends of each text"),
            false => {
                let (message, hint) =
                    (format!("this `{opening}` is never closed"), format!("end the tag with `{closing}`"));
                Some(problem(template, range.start..range.start + 2, message, hint))
            }
        };
    }
    let is_keyword = BLOCKS.contains(&first.trim_start_matches("end")) || OTHER_TAGS.contains(&first);
    let arguments = rest.strip_prefix('(').map(|inside| inside.trim_start().trim_start_matches(is_word).trim_start());
    let is_unnamed = arguments.is_some_and(|after| !after.starts_with('=')) && rest != "()";
    match opening {
        _ if tag.contains(['“', '”', '‘', '„']) => {
            fault("this tag has curly quotes", "type straight \"quotes\", and turn off your editor's smart quotes")
        }
        _ if first.is_empty() && rest.is_empty() => fault("this tag is empty", "name a value in it, or remove it"),
        "{{" if is_keyword => {
            fault(&format!("`{first}` does not go in `{{{{ }}}}`"), &format!("write `{{% {first}{rest} %}}`"))
        }
        "{%" if !is_keyword && !first.is_empty() && !first.starts_with("end") => fault(
            &format!("there is no tag `{first}`"),
            &format!("show a value with `{{{{ {first}{rest} }}}}`; `{{% %}}` is for `if`, `for` and `set`"),
        ),
        "{{" if is_unnamed && NAMES.contains(&first) => fault(
            &format!("each value given to `{first}` needs its name"),
            &format!("write `{{{{ {} }}}}`", usage(first)),
        ),
        "{{" if is_unnamed || dice_word(first).is_some() => fault(
            "a formula cannot stand in a tag by itself",
            &format!("write `{{{{ calc(expr=\"{first}{rest}\") }}}}`"),
        ),
        "{{" if rest.starts_with(' ') && rest.split(' ').all(|word| word.chars().all(is_word)) => {
            fault("a name cannot hold a space", &format!("did you mean `{first}{}`?", rest.replace(' ', "_")))
        }
        _ => None,
    }
}

fn usage(function: &str) -> &str {
    match function {
        "calc" => "calc(expr=\"1 + 2\")",
        "formula" => "formula(name=\"…\")",
        "records" => "records(kind=\"…\")",
        "table" => "table(kind=\"…\", columns=[\"name\", \"description\"])",
        "entries" => "entries(kind=\"…\")",
        "example" => "example(id=\"…\")",
        "odds" => "odds(roll=\"2d6\")",
        _ => "changes()",
    }
}

/// An `if` or a `for` without its end, or an end without its start.
fn unbalanced(template: &Scanned, stop: usize) -> Option<Diagnostic> {
    let mut open: Vec<(&str, &Range<usize>)> = vec![];
    for range in template.tags.iter().filter(|tag| !tag.prints).map(|tag| &tag.range) {
        let (word, _) = words(&template.source[range.clone()]);
        match (word.strip_prefix("end"), open.last()) {
            // Tera has found something else first.
            _ if range.start > stop => return None,
            (None, _) if BLOCKS.contains(&word) => open.push((word, range)),
            (None | Some("set"), _) => {}
            (Some(ended), Some((started, _))) if ended == *started => drop(open.pop()),
            (Some(_), Some((started, start))) => {
                let (message, hint) =
                    (format!("`{word}` does not end a `{started}`"), format!("put `{{% end{started} %}}` here"));
                let problem = problem(template, range.clone(), message, hint);
                return Some(problem.with_related(&template.source.locate((*start).clone()), "this is still open"));
            }
            (Some(_), None) => {
                let hint = "remove it, or add the tag that it ends";
                return Some(problem(template, range.clone(), format!("`{word}` has nothing to end"), hint));
            }
        }
    }
    let (word, range) = open.pop().filter(|_| stop == template.source.len())?;
    let hint = format!("put `{{% end{word} %}}` where it should end");
    Some(problem(template, range.clone(), format!("this `{word}` is never ended"), hint))
}
