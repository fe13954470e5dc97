//! What could be typed at the cursor.
//!
//! A made-up word is put there, the line is made whole if it is not, and the file is surveyed to see what that word
//! is taken for.

mod candidates;
mod repairs;

use candidates::{Candidate, candidates};
use lsp_types::{CompletionItem, CompletionItemKind, CompletionList, CompletionTextEdit, TextEdit};

use super::answers::Subject;
use super::outline::{Outline, Spot};
use super::parts::Part;
use super::snapshot::Snapshot;
use super::survey::Want;
use crate::formula::{is_word_part, to_id};
use crate::source::salvaged;

/// With more, the editor is told to ask again as more is typed.
const MOST_OFFERED: usize = 1_000;

/// Whether `name` has the letters of `typed`, which is an id, in their order.
pub fn fits(name: &str, typed: &str) -> bool {
    let mut letters = name.chars().flat_map(char::to_lowercase);
    typed.chars().filter(|wanted| *wanted != '_').all(|wanted| letters.any(|letter| letter == wanted))
}

/// `is_triggered` if the editor asks only because a sign such as `/` was typed.
pub fn complete(subject: &Subject, cursor: usize, is_triggered: bool) -> Option<CompletionList> {
    let text = &subject.part.file.text;
    let (mut offered, start) = repairs::attempts(&subject.part, cursor).find_map(|(repaired, shift)| {
        let (offered, start) =
            offers(&subject.snapshot, &subject.part.with_text(repaired), cursor - shift, is_triggered)?;
        Some((offered, start + shift))
    })?;
    let line_start = text[..cursor].rfind('\n').map_or(0, |end| end + 1);
    let start = text.floor_char_boundary(start.clamp(line_start, cursor));
    let is_incomplete = offered.len() > MOST_OFFERED;
    if is_incomplete {
        let typed = to_id(&text[start..cursor]);
        offered.retain(|candidate| fits(&candidate.text, &typed));
        offered.sort_by_cached_key(|candidate| !to_id(&candidate.text).starts_with(&typed));
    }
    let has_colon = text[cursor..].trim_start_matches(is_word_part).starts_with([':', '=']);
    let (range, mut seen) = (subject.range(&(start..cursor)), rustc_hash::FxHashSet::default());
    offered.retain(|candidate| seen.insert(candidate.label().to_owned()));
    let items = offered.into_iter().take(MOST_OFFERED).enumerate().map(|(place, candidate)| {
        let label = candidate.label().to_owned();
        let new_text = if has_colon { label.clone() } else { candidate.text };
        CompletionItem {
            label,
            kind: Some(candidate.kind),
            detail: Some(candidate.detail).filter(|detail| !detail.is_empty()),
            sort_text: Some(format!("{place:04}")),
            text_edit: Some(CompletionTextEdit::Edit(TextEdit::new(range, new_text))),
            ..CompletionItem::default()
        }
    });
    Some(CompletionList { is_incomplete, items: items.collect() })
}

/// What may stand at `cursor`, and where that starts. `None` if this text does not tell.
fn offers(snapshot: &Snapshot, part: &Part, cursor: usize, is_triggered: bool) -> Option<(Vec<Candidate>, usize)> {
    let wanted = snapshot.survey(part, Some(cursor)).wanted;
    let node = part.purpose.is_yaml().then(|| salvaged(&part.file)).flatten();
    let spot = node.as_ref().and_then(|node| Spot::at(node, cursor));
    let (mut offered, start) = match (wanted, &spot) {
        (Some((Want::Operand(_) | Want::Variable(_), start)), _) if is_triggered => (vec![], start),
        (Some((want, start)), _) => (candidates(snapshot, &want), start),
        (None, Some(spot)) => {
            let outline = Outline::of(&snapshot.game, &part.purpose)?;
            let offered: Vec<Candidate> = match spot.map {
                Some(_) => outline
                    .keys(spot)
                    .into_iter()
                    .map(|(key, about)| Candidate::new(key, CompletionItemKind::PROPERTY, about))
                    .collect(),
                None => outline
                    .values(spot)
                    .iter()
                    .map(|value| Candidate::new(value, CompletionItemKind::VALUE, ""))
                    .collect(),
            };
            (Some(offered).filter(|offered| !offered.is_empty())?, spot.text.span.start())
        }
        (None, None) => return None,
    };
    if let Some(Spot { map: Some(map), text, .. }) = spot.filter(|spot| spot.text.span.start() == start) {
        offered.retain(|candidate| map.get(candidate.label()).is_none());
        if text.span.after().starts_with(':') {
            offered.iter_mut().for_each(|candidate| candidate.text = format!("{}: ", candidate.label()));
        }
    }
    Some((offered, start))
}
