//! The words of a choice, and what readers see for each.

use std::ops::Deref;
use std::sync::Arc;

use super::{Type, Value};

/// Two choices of the same words are one type, whatever their labels.
#[derive(Clone, Debug, Eq)]
pub struct Options {
    words: Vec<Arc<str>>,
    /// One for each word, or none at all.
    labels: Vec<Arc<str>>,
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

impl Deref for Options {
    type Target = [Arc<str>];

    fn deref(&self) -> &[Arc<str>] {
        &self.words
    }
}

impl Options {
    pub fn new(words: impl IntoIterator<Item = Arc<str>>) -> Self {
        Options { words: words.into_iter().collect(), labels: vec![] }
    }

    /// Empty if each word stands for itself.
    pub fn labels(&self) -> &[Arc<str>] {
        &self.labels
    }

    pub fn label<'a>(&'a self, word: &'a str) -> &'a str {
        self.words.iter().zip(&self.labels).find(|(own, _)| ***own == *word).map_or(word, |(_, label)| label)
    }

    /// With what `relabel` gives for a word and its present label, where it gives any.
    pub fn relabelled(&self, mut relabel: impl FnMut(&str, &str) -> Option<String>) -> Self {
        let present = if self.labels.is_empty() { &self.words } else { &self.labels };
        let label = |(word, old): (&Arc<str>, &Arc<str>)| relabel(word, old).map_or_else(|| old.clone(), Arc::from);
        let labels: Vec<Arc<str>> = self.words.iter().zip(present).map(label).collect();
        Options { labels: if labels == self.words { vec![] } else { labels }, words: self.words.clone() }
    }

    pub(super) fn union(&self, other: &Options) -> Self {
        let all = Options::new(self.iter().chain(other.iter().filter(|word| !self.contains(word))).cloned());
        all.relabelled(|word, _| {
            [self, other].iter().map(|options| options.label(word)).find(|label| *label != word).map(str::to_owned)
        })
    }
}

impl Type {
    /// What readers see for a text of this type.
    pub fn label<'a>(&'a self, text: &'a str) -> &'a str {
        if let Type::Choice(options) = self { options.label(text) } else { text }
    }

    pub fn has_labels(&self) -> bool {
        match self {
            Type::Choice(options) => !options.labels.is_empty(),
            Type::List(item) => item.has_labels(),
            Type::Map(key, entry) => key.has_labels() || entry.has_labels(),
            _ => false,
        }
    }

    /// Each choice in it.
    pub fn choices(&self) -> Vec<&Options> {
        match self {
            Type::Choice(options) => vec![options],
            Type::List(item) => item.choices(),
            Type::Map(key, entry) => [key.choices(), entry.choices()].concat(),
            Type::Carried(signature) => signature.result.as_ref().map(Type::choices).unwrap_or_default(),
            _ => vec![],
        }
    }

    /// As [`Options::relabelled`], for each choice in it.
    pub fn relabelled(&self, relabel: &mut impl FnMut(&str, &str) -> Option<String>) -> Type {
        match self {
            Type::Choice(options) => Type::Choice(Arc::new(options.relabelled(relabel))),
            Type::List(item) => Type::list(item.relabelled(relabel)),
            Type::Map(key, entry) => Type::map(key.relabelled(relabel), entry.relabelled(relabel)),
            Type::Carried(signature) => Type::Carried(Arc::new(super::Signature {
                of: signature.of,
                parameters: signature.parameters.clone(),
                result: signature.result.as_ref().map(|result| result.relabelled(relabel)),
            })),
            other => other.clone(),
        }
    }

    /// The types of a value's keys and of its items or entries. A value that has neither is of this very type.
    pub fn parts(&self) -> (&Type, &Type) {
        match self {
            Type::Map(key, entry) => (key, entry),
            Type::List(item) => (self, item),
            _ => (self, self),
        }
    }

    /// `value` with labels in place of words, for what prints a value without its type.
    pub fn labelled(&self, value: &Value) -> Value {
        let (keys, inner) = self.parts();
        match value {
            _ if !self.has_labels() => value.clone(),
            Value::Text(word) => Value::text(self.label(word)),
            Value::List(items) => Value::list(items.iter().map(|item| inner.labelled(item))),
            Value::Map(entries) => Value::map(entries.iter().map(|(key, it)| (keys.labelled(key), inner.labelled(it)))),
            _ => value.clone(),
        }
    }
}
