//! The files of one document, to be typeset or handed to the author.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cards::Imposition;
use super::fonts::{self, Fonts};
use super::places::Places;
use super::problems::Problems;
use super::steps::Design;
use super::typeset::typeset;
use super::world::Sandbox;
use crate::base::diagnostic::Report;
use crate::base::{Content, Digest, Files, SourceFile, Span};
use crate::formula::Picture;
use crate::model::Game;

pub struct Project<'g> {
    game: &'g Game,
    fonts: Fonts,
    /// By path from the project's root, as are the pictures.
    written: BTreeMap<String, String>,
    pictures: BTreeMap<String, Content>,
    places: Places<'g>,
}

impl<'g> Project<'g> {
    /// `None` if one of the game's fonts cannot be used.
    pub fn new(game: &'g Game, report: &mut Report) -> Option<Self> {
        let (fonts, places) = (Fonts::of(game, report)?, Places::of(game));
        Some(Project { game, fonts, written: BTreeMap::new(), pictures: BTreeMap::new(), places })
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        self.game.words().is_right_to_left()
    }

    /// `main.typ` is the file that is set.
    pub fn add(&mut self, path: &str, text: String) {
        self.written.insert(path.to_owned(), text);
    }

    /// Says what the document is made from. Its file is the first to be searched for the source of a problem, and it
    /// is the place of one that has no other.
    pub fn made_from(&mut self, source: &Span) {
        self.places.prefer(source);
    }

    /// Lets Typst read a picture that the text shows, by its path in the game.
    pub fn link(&mut self, path: &str) {
        if let Some(file) = self.game.assets.get(path).or_else(|| self.game.attachments.get(path)) {
            self.pictures.insert(path.to_owned(), Content::Copied(file.clone()));
        }
    }

    /// As [`Self::link`] for a record's value, and gives the path by which Typst knows it.
    pub fn picture(&mut self, picture: &Picture) -> String {
        let (path, content) = match picture {
            Picture::Published(path, file) => (path.clone(), Content::Copied(file.clone())),
            Picture::Beside(name, file) => (format!("player/{name}"), Content::Copied(file.clone())),
            Picture::Embedded(address) => (
                format!("player/{}", Digest::of(address.as_bytes())),
                Content::Made(picture.bytes().unwrap_or_default()),
            ),
        };
        let rooted = format!("/{path}");
        self.pictures.insert(path, content);
        rooted
    }

    /// A dictionary of Typst's, with the families for `text`, `bold`, `italic` and `mono`.
    pub fn fonts(&self) -> String {
        self.fonts.families.clone()
    }

    /// Tagged, and sealed.
    pub fn pdf(self, report: &mut Report) -> Option<Vec<u8>> {
        self.set(false, None, report)
    }

    /// Also warns of each picture that has too few pixels for its size on the page.
    pub fn pdf_for_press(self, report: &mut Report) -> Option<Vec<u8>> {
        self.set(true, None, report)
    }

    /// Each page that the design makes is a card.
    pub fn pdf_of_cards(self, imposition: Imposition, report: &mut Report) -> Option<Vec<u8>> {
        self.set(false, Some(imposition), report)
    }

    fn set(self, is_for_press: bool, cards: Option<Imposition>, report: &mut Report) -> Option<Vec<u8>> {
        let designs = self.templates().into_iter().map(|(path, file, is_own)| (path, Design::new(file, is_own)));
        let (designs, files) = (designs.collect(), self.readable());
        let shown = self.pictures.into_keys().collect();
        let sandbox = Arc::new(Sandbox::new(self.fonts.faces, self.written, designs, files));
        let problems = Problems { sandbox: &sandbox, places: &self.places };
        let outcome = typeset(sandbox.clone(), shown, cards).map_err(|stop| problems.of_stop(stop));
        let outcome = report.ok(outcome)?;
        let errors = report.errors();
        report.extend(problems.of(&outcome, is_for_press));
        report.extend(outcome.findings.stray.filter(|_| cards.is_some()).map(|text| problems.of_stray(&text)));
        outcome.pdf.filter(|_| report.errors() == errors)
    }

    /// Each with its path in the project, and whether it is the game's own.
    fn templates(&self) -> Vec<(String, Arc<SourceFile>, bool)> {
        let templates = self.game.templates_where(|name| name.starts_with("print/")).into_iter();
        let placed =
            |(name, file): (String, _)| (format!("templates/{name}"), file, self.game.templates.contains_key(&name));
        templates.map(placed).collect()
    }

    /// The game's `assets/`, less what is withheld, and the pictures that are shown.
    fn readable(&self) -> BTreeMap<String, Content> {
        let is_public = |path: &str| path.starts_with("assets/") && !self.game.withheld.contains(path);
        let assets = self.game.assets.iter().filter(|(path, _)| is_public(path));
        assets.map(|(path, file)| (path.clone(), Content::Copied(file.clone()))).chain(self.pictures.clone()).collect()
    }

    /// All that the `typst` command needs, with the game's fonts in `fonts/`.
    pub fn files(self, report: &mut Report) -> Files {
        let mut files = Files::default();
        for (path, file, _) in self.templates() {
            files.add(path, file.text.as_bytes(), None, report);
        }
        for (path, content) in self.readable() {
            match content {
                Content::Copied(file) => files.copy(path, &file, report),
                made => files.add(path, report.ok(made.bytes()).unwrap_or_default(), None, report),
            }
        }
        for path in fonts::named(self.game) {
            let copy = format!("fonts/{}", path.trim_start_matches("assets/"));
            if !files.contains(&copy) {
                files.copy(copy, &self.game.assets[path.as_str()], report);
            }
        }
        for (path, text) in self.written {
            files.add(path, text, None, report);
        }
        files
    }
}
