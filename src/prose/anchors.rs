//! The anchors of headings.

use std::borrow::Cow;
use std::sync::OnceLock;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};
use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Heading, Prose};

/// Hands out anchors, numbering the repeats as GitHub does.
#[derive(Default)]
struct Anchors<'a>(FxHashMap<Cow<'a, str>, usize>);

impl<'a> Anchors<'a> {
    /// Whether it was free.
    fn reserve(&mut self, anchor: impl Into<Cow<'a, str>>) -> bool {
        let before = self.0.len();
        self.0.entry(anchor.into()).or_default();
        self.0.len() > before
    }

    fn claim(&mut self, wanted: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        let wanted = Some(wanted.into()).filter(|wanted| !wanted.is_empty()).unwrap_or("section".into());
        let mut anchor = wanted.clone();
        while !self.reserve(anchor.clone()) {
            let repeats = self.0.entry(wanted.clone()).or_default();
            *repeats += 1;
            anchor = format!("{wanted}-{repeats}").into();
        }
        anchor
    }
}

fn slug(title: &str, is_kept: impl Fn(char) -> bool) -> String {
    if title.is_ascii() {
        let mut slug = title.to_ascii_lowercase().replace(' ', "-");
        slug.retain(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        return slug;
    }
    let kept = title.chars().filter(|c| " -_".contains(*c) || is_kept(*c));
    kept.flat_map(char::to_lowercase).map(|c| if c == ' ' { '-' } else { c }).collect()
}

/// The anchor that GitHub gives the first heading of this title. It keeps the marks of any script, and no `½`.
pub fn github_anchor(title: &str) -> String {
    use GeneralCategory::{ConnectorPunctuation, DecimalNumber};
    slug(title, |c| {
        c.is_alphabetic()
            || is_combining_mark(c)
            || matches!(get_general_category(c), DecimalNumber | ConnectorPunctuation)
    })
}

/// What version 0.1 made of a title. Readers have such addresses, so they keep their headings.
fn former_anchor(title: &str) -> String {
    slug(title, char::is_alphanumeric)
}

/// What is left of a title or an anchor however a link spells it.
fn letters(text: &str) -> String {
    if text.is_ascii() {
        return text
            .bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(|byte| char::from(byte.to_ascii_lowercase()))
            .collect();
    }
    let kept = text.nfc().filter(|c| c.is_alphanumeric() || is_combining_mark(*c));
    kept.flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c }).collect()
}

/// The author's own anchors come first, so that a new heading never takes one away. Gives those that are used twice.
pub(super) fn assign(headings: &mut [Heading], others: &[String]) -> Vec<String> {
    let mut anchors = Anchors(FxHashMap::with_capacity_and_hasher(headings.len(), FxBuildHasher));
    others.iter().for_each(|anchor| _ = anchors.reserve(anchor));
    let own = headings.iter().filter(|heading| heading.is_explicit).map(|heading| heading.anchor.clone());
    let repeated = own.filter(|anchor| !anchors.reserve(anchor.clone())).collect();
    for heading in headings.iter_mut().filter(|heading| !heading.is_explicit) {
        heading.anchor = anchors.claim(former_anchor(heading.original_title())).into_owned();
    }
    for heading in headings.iter_mut().filter(|heading| !heading.is_explicit && !heading.original_title().is_ascii()) {
        let wanted = github_anchor(heading.original_title());
        if wanted != former_anchor(heading.original_title()) {
            heading.former_anchor = Some(std::mem::replace(&mut heading.anchor, anchors.claim(wanted).into_owned()));
        }
    }
    repeated
}

/// What links need to know of a chapter.
#[derive(Default)]
pub struct ChapterAnchors {
    /// Its first heading's.
    top: String,
    /// Each of its anchors, with the one that stands for it where all chapters share a document.
    shared: IndexMap<String, String, FxBuildHasher>,
    /// The title and the anchor of each heading.
    headings: Vec<(String, String)>,
    /// The first heading with each title, and with the letters of each title or anchor. Few chapters need it.
    spellings: OnceLock<FxHashMap<String, usize>>,
}

impl ChapterAnchors {
    /// For each chapter of a book with this title. One that could not be rendered has none.
    pub fn of_book(title: &str, chapters: &[Option<&Prose>]) -> Vec<Self> {
        let mut taken = Anchors::default();
        // Raw HTML keeps its ids.
        chapters.iter().flatten().flat_map(|prose| &prose.other_anchors).for_each(|anchor| _ = taken.reserve(anchor));
        // The title of the whole book takes an anchor on GitHub.
        taken.reserve(former_anchor(title));
        taken.0.reserve(chapters.iter().flatten().map(|prose| prose.headings.len()).sum());
        let claimed = chapters.iter().map(|prose| {
            let headings = prose.iter().flat_map(|prose| &prose.headings);
            headings.map(|heading| taken.claim(heading.published_anchor())).collect()
        });
        let claimed: Vec<Vec<Cow<str>>> = claimed.collect();
        let all = chapters.par_iter().zip(claimed);
        let mut all: Vec<Self> =
            all.map(|(prose, own)| prose.map(|prose| Self::of(prose, own)).unwrap_or_default()).collect();
        for (anchors, prose) in all.iter_mut().zip(chapters) {
            for heading in prose.iter().flat_map(|prose| &prose.headings).filter(|it| it.former_anchor.is_some()) {
                anchors.shared.insert(heading.anchor.clone(), taken.claim(&heading.anchor).into_owned());
            }
        }
        all
    }

    /// `claimed` stands for each heading in the whole book.
    fn of(prose: &Prose, claimed: Vec<Cow<str>>) -> Self {
        let top = prose.headings.first().map(|heading| heading.anchor.clone()).unwrap_or_default();
        let mut anchors = ChapterAnchors { top, ..Self::default() };
        let published = prose.headings.iter().map(|heading| heading.published_anchor().to_owned());
        anchors.shared.extend(published.zip(claimed.into_iter().map(Cow::into_owned)));
        anchors.shared.extend(prose.other_anchors.iter().map(|anchor| (anchor.clone(), anchor.clone())));
        anchors.headings =
            prose.headings.iter().map(|it| (it.original_title().to_owned(), it.anchor.clone())).collect();
        anchors
    }

    fn spellings(&self) -> FxHashMap<String, usize> {
        let ways: [fn(&str, &str) -> String; 3] =
            [|title, _| title.to_owned(), |title, _| letters(title), |_, anchor| letters(anchor)];
        let mut spellings = FxHashMap::default();
        for way in ways {
            for (at, (title, anchor)) in self.headings.iter().enumerate() {
                spellings.entry(way(title, anchor)).or_insert(at);
            }
        }
        spellings.remove("");
        spellings
    }

    /// The anchor that a link means, by itself or by its heading's title.
    pub fn find(&self, written: &str) -> Option<&str> {
        if let Some((anchor, _)) = self.shared.get_key_value(written) {
            return Some(anchor);
        }
        if written.is_empty() {
            return None;
        }
        let spellings = self.spellings.get_or_init(|| self.spellings());
        let at = spellings.get(written).or_else(|| spellings.get(&letters(written)))?;
        Some(&self.headings[*at].1)
    }

    pub fn all(&self) -> impl Iterator<Item = &String> + Clone {
        self.shared.keys()
    }

    /// What stands for one of its anchors, or with none for the chapter itself.
    pub(super) fn in_whole_book<'a>(&'a self, own: &'a str) -> &'a str {
        self.shared.get(if own.is_empty() { self.top.as_str() } else { own }).map_or(own, String::as_str)
    }
}
