//! Keeps `+3` and `2d6 - 1` the right way round on a page that runs from right to left.

use crate::base::direction::{Leftward, leftward_parts};
use crate::base::escape;
use crate::prose::markup::{Token, tokens, without_entities};

/// They cannot hold an element, or have a direction of their own.
const LEFT_ALONE: [&str; 7] = ["bdi", "code", "option", "pre", "svg", "textarea", "title"];

/// `html` with a `<bdi>` around each figure, which leaves its text as it was for scripts and for copying.
pub fn with_figures_isolated(html: &str) -> String {
    let (mut out, mut copied, mut depth) = (String::with_capacity(html.len()), 0, 0_usize);
    for token in tokens(html) {
        match token {
            Token::Start { name, .. } if LEFT_ALONE.contains(&name.as_str()) => depth += 1,
            Token::End(name) if LEFT_ALONE.contains(&name.as_str()) => depth = depth.saturating_sub(1),
            // What starts so is a doctype, or the like.
            Token::Text(text) if depth == 0 && !text.starts_with('<') => {
                let Some(isolated) = isolated(&without_entities(text)) else { continue };
                let start = text.as_ptr().addr() - html.as_ptr().addr();
                out.extend([&html[copied..start], &isolated]);
                copied = start + text.len();
            }
            _ => {}
        }
    }
    out + &html[copied..]
}

/// As HTML. `None` if nothing in `text` needs it.
fn isolated(text: &str) -> Option<String> {
    let (why, ranges) = leftward_parts(text);
    let class = match why {
        Leftward::Sum => "sum",
        Leftward::Foreign => "foreign",
    };
    let (mut html, mut copied) = (String::new(), 0);
    for range in ranges {
        let [before, inside] = [copied..range.start, range.clone()].map(|part| escape::html(&text[part]));
        html.extend([&*before, "<bdi class=\"", class, "\">", &*inside, "</bdi>"]);
        copied = range.end;
    }
    (copied > 0).then(|| format!("<bdi class=\"words\">{html}{}</bdi>", escape::html(&text[copied..])))
}
