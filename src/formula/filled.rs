//! What a formula reads of a description or a `markdown` field: its plain words, with its tags filled.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::world::Memo;
use super::{Body, ByMember, Evaluator, Member, Record, Ref, Value, World};
use crate::base::Span;
use crate::base::diagnostic::Diagnostic;

/// The book's first stage makes it. Until then, and for a player's own text, a formula reads what was typed.
#[derive(Default)]
pub struct FilledProse {
    words: ByMember<Result<Value, Diagnostic>>,
    /// The same by where the record stands, for the copies that are made of characters and inline records.
    of_copies: FxHashMap<(Span, Member), Result<Value, Diagnostic>>,
    /// In a listed record's words, each formula field that it prints, with the field's place.
    pub holes: FxHashMap<(Ref, Member), Vec<Hole>>,
    /// In a translated game, the words of the original.
    original: Option<Box<FilledProse>>,
    /// Whether some are [`unfilled`](Self::unfilled) for now.
    pub is_partial: bool,
}

pub type Hole = (Range<usize>, usize);

impl World {
    pub fn fill(&mut self, reference: &Ref, member: Member, words: Result<Value, Diagnostic>) {
        let record = self.record(reference);
        let original = self.prose.original.as_ref().and_then(|original| {
            let of_copy = || original.of_copies.get(&(record.span.clone(), member));
            original.words.get(reference, member).or_else(of_copy)?.as_ref().ok()
        });
        let words = words.map(|words| original.map(|original| words.translating(original)).unwrap_or(words));
        if record.from_player || matches!(reference, Ref::Own(_)) {
            let key = (record.span.clone(), member);
            self.prose.of_copies.insert(key, words.clone());
        }
        self.prose.words.insert(reference, member, words);
    }

    /// `None` where what was typed is all there is.
    pub(super) fn filled(&self, reference: &Ref, member: Member) -> Option<Result<Value, Diagnostic>> {
        let of_copy = || self.prose.of_copies.get(&(self.record(reference).span.clone(), member));
        self.prose.words.get(reference, member).or_else(of_copy).cloned()
    }

    /// A field of a character or an inline record as it was given, with the game's own prose as plain words.
    pub fn given(&self, record: &Record, at: usize) -> Value {
        let is_markdown = self[record.kind].fields[at].is_markdown;
        let words = is_markdown.then(|| self.prose.of_copies.get(&(record.span.clone(), Member::Field(at)))).flatten();
        words.and_then(|words| words.clone().ok()).unwrap_or_else(|| record.fields[at].clone())
    }

    /// A record's prose with `subject`'s own figures where it prints a formula field, if it prints any.
    pub fn words_for(&self, record: &Ref, member: Member, subject: &Ref) -> Option<Value> {
        let holes = self.prose.holes.get(&(record.clone(), member))?;
        let (words, mut text, mut copied) = (self.read(record, member).ok()?.show(self), String::new(), 0);
        for (range, field) in holes {
            if let Some(figure) = self.figure(record, *field, subject) {
                text.extend([&words[copied..range.start], &figure.read_out(self, &super::Type::Nothing)]);
                copied = range.end;
            }
        }
        Some(Value::text(text + &words[copied..]))
    }

    /// `None` leaves the formula in words, as for a character who lacks what it needs.
    pub fn figure(&self, record: &Ref, field: usize, subject: &Ref) -> Option<Value> {
        let Value::Carried(carried) = self.read(record, Member::Field(field)).ok()? else { return None };
        let signature = self[self.record(record).kind].fields[field].ty.signature()?;
        let Body::Formula { expr, .. } = &carried.code.body else { return None };
        if signature.of != self.record(subject).kind || !signature.parameters.is_empty() {
            return None;
        }
        let mut evaluator =
            Evaluator::new(self, Some(subject.clone())).with_locals(vec![Value::Record(record.clone())]);
        Some(expr.ty.labelled(&evaluator.run(expr).ok()?)).filter(|figure| *figure != Value::None)
    }
}

impl FilledProse {
    /// With nothing filled yet, for a translation of this game.
    pub fn for_translation(&self) -> Self {
        let original = FilledProse { words: self.words.clone(), of_copies: self.of_copies.clone(), ..Self::default() };
        FilledProse { original: Some(Box::new(original)), ..Self::default() }
    }

    /// Stands for the words of a description while those with tags are rendered.
    pub fn unfilled(description: &Span) -> Diagnostic {
        Diagnostic::error("cycle", description, "this text has tags, so no other text of a record can quote it")
            .with_hint("move what they share into a field or a rule")
    }

    pub fn is_unfilled(problem: &Diagnostic) -> bool {
        problem.code() == "cycle"
    }

    /// The value of `memo`, in which a failure for want of a description is not kept.
    pub(super) fn recall(
        &self,
        memo: &Memo,
        compute: impl FnOnce() -> Result<Value, Diagnostic>,
    ) -> Result<Value, Diagnostic> {
        if !self.is_partial || memo.get().is_some() {
            return memo.get_or_init(compute).clone();
        }
        match compute() {
            Err(problem) if Self::is_unfilled(&problem) => Err(problem),
            result => memo.get_or_init(|| result).clone(),
        }
    }
}
