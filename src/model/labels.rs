//! `labels`: what readers see for the words of a choice.

use rustc_hash::FxHashMap;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::Type;
use crate::source::Keys;

/// `ty`, with the labels that stand beside it.
pub fn with_labels(ty: Type, keys: &Keys, report: &mut Report) -> Type {
    let Some(node) = keys.get("labels") else { return ty };
    let choices = ty.choices();
    if choices.is_empty() {
        let problem = Diagnostic::error("unknown-key", node.span(), "`labels` applies only to a choice of words");
        report
            .push(problem.with_hint("give it a type such as `one_hand | two_hands`; for its own name, write `label`"));
        return ty;
    }
    let words = choices.iter().flat_map(|options| options.iter()).map(|word| &**word);
    let mut labels = FxHashMap::default();
    for (word, label) in keys.entries("labels", report) {
        if !words.clone().any(|known| known == word.as_str()) {
            let problem = Diagnostic::error("unknown-choice", &word.span, format!("`{word}` is not among the choices"));
            report.push(problem.with_hint(did_you_mean(word, words.clone())));
        } else if let Some(label) = label.prose(report).filter(|label| !label.trim().is_empty()) {
            labels.insert(word.as_str(), label.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    let labelled = ty.relabelled(&mut |word, _| labels.get(word).cloned());
    for options in labelled.choices() {
        let mut seen = FxHashMap::default();
        for (word, label) in options.iter().zip(options.labels()) {
            let Some(first) = seen.insert(label.to_lowercase(), word) else { continue };
            let message = format!("readers would see both `{first}` and `{word}` as “{label}”");
            report.push(Diagnostic::error("ambiguous", node.span(), message).with_hint("give each a label of its own"));
        }
    }
    labelled
}
