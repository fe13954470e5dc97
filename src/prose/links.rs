//! Finds what a link means.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;

use super::Target;
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::{did_you_mean, nearest};
use crate::formula::{Ref, World, to_id};
use crate::model::{Game, Handout};
use crate::source::composed;

/// The chapters and files of a game, each as its path in the game, by what a link may call it.
#[derive(Default)]
pub struct LinkIndex {
    by_path: FxHashMap<String, Vec<String>>,
    by_name: FxHashMap<String, Vec<String>>,
    /// The chapters by their titles, and by their names less their numbers.
    by_title: FxHashMap<String, Vec<String>>,
}

/// Windows and macOS ignore letter case, so a link that works on the author's disk works here.
fn folded(path: &str) -> String {
    if path.is_ascii() { path.to_ascii_lowercase() } else { composed(path).to_lowercase() }
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// `link` as followed from `folder`. It goes no higher than the game's folder.
pub fn joined_path(folder: &str, link: &str) -> String {
    let mut steps = vec![];
    for step in folder.split('/').chain(link.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

pub(super) fn is_external(destination: &str) -> bool {
    let scheme = destination.split_once(':').map(|(scheme, _)| scheme);
    let is_scheme =
        |scheme: &str| scheme.len() > 1 && scheme.bytes().all(|b| b.is_ascii_alphanumeric() || b"+-.".contains(&b));
    destination.starts_with("//") || scheme.is_some_and(is_scheme)
}

pub(super) fn broken(message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
    Diagnostic::unplaced("broken-link", message).with_hint(hint)
}

impl LinkIndex {
    pub fn of(game: &Game) -> Self {
        let mut index = LinkIndex::default();
        let chapters = game.chapters.keys().chain(game.drafts.keys()).map(|path| format!("book/{path}"));
        for path in chapters.chain(game.assets.keys().chain(game.attachments.keys()).cloned()) {
            index.by_name.entry(folded(file_name(&path))).or_default().push(path.clone());
            index.by_path.entry(folded(&path)).or_default().push(path);
        }
        for (path, chapter) in &game.chapters {
            let unnumbered = file_name(path).trim_start_matches(|c: char| c.is_ascii_digit()).trim_end_matches(".md");
            let heading =
                chapter.text.lines().find(|line| !line.trim().is_empty()).and_then(|it| it.strip_prefix("# "));
            let path = format!("book/{path}");
            for title in [Some(unnumbered), heading, chapter.title.as_deref()].into_iter().flatten().map(to_id) {
                let paths = index.by_title.entry(title).or_default();
                if paths.last() != Some(&path) {
                    paths.push(path.clone());
                }
            }
        }
        index.by_title.remove("");
        index
    }

    /// Where `[[written]]` leads from a text, which may be the chapter at that place in the book.
    pub fn follow_wiki(&self, game: &Game, chapter: Option<usize>, written: &str) -> Option<Target> {
        Resolver { game, index: self, chapter }.wiki(written).ok()
    }

    /// The same for an ordinary link that stays in the game.
    pub fn follow_path(&self, game: &Game, chapter: Option<usize>, address: &str) -> Option<Target> {
        (!is_external(address)).then(|| Resolver { game, index: self, chapter }.path(address).ok())?
    }
}

/// Follows the links of one text.
#[derive(Clone, Copy)]
pub(super) struct Resolver<'a> {
    pub game: &'a Game,
    pub index: &'a LinkIndex,
    /// The text's place in the book, if it is a chapter.
    pub chapter: Option<usize>,
}

type Resolved = Result<Target, Diagnostic>;

/// The path and the anchor of an address.
fn decoded(destination: &str) -> (Cow<'_, str>, Cow<'_, str>) {
    let (path, anchor) = destination.split_once('#').unwrap_or((destination, ""));
    let [path, anchor] = [path, anchor].map(|part| percent_decode_str(part).decode_utf8_lossy());
    (if path.contains('\\') { path.replace('\\', "/").into() } else { path }, anchor)
}

impl Resolver<'_> {
    /// What `path` could mean, as paths in the game: from the chapter's folder, from `book/`, then from the game's.
    fn readings(self, path: &str) -> impl Iterator<Item = String> {
        let chapter = self.chapter.and_then(|at| self.game.chapters.get_index(at));
        let part = chapter.and_then(|(path, _)| path.rsplit_once('/')).filter(|_| !path.starts_with('/'));
        let folders = if path.starts_with('/') { ["", "book"] } else { ["book", ""] };
        let in_part = part.map(|(part, _)| joined_path(&format!("book/{part}"), path));
        in_part.into_iter().chain(folders.into_iter().map(move |folder| joined_path(folder, path)))
    }

    /// The chapter or file at a path in the game.
    fn source(self, path: &str, anchor: &str) -> Option<Resolved> {
        let alike = self.index.by_path.get(&folded(path))?;
        let path = alike.iter().find(|known| *known == path).unwrap_or(&alike[0]);
        let in_book = path.strip_prefix("book/").unwrap_or_default();
        Some(match self.game.chapters.get_index_of(in_book) {
            Some(at) => Ok(Target::Chapter(at, anchor.to_owned())),
            None if self.game.drafts.contains_key(in_book) => Err(broken(
                format!("`{in_book}` is a draft, so it is not published"),
                "remove the link, or that chapter's `draft: true`",
            )),
            None => Ok(Target::File(path.clone(), anchor.to_owned())),
        })
    }

    fn reference(self, path: &str, anchor: &str) -> Option<Resolved> {
        let (world, page) = (&self.game.world, path.strip_prefix("reference/")?);
        let name = page.strip_suffix(".md").or(page.strip_suffix(".html"))?;
        let kind =
            world.kind_named(name).or_else(|| world.kind_named(&folded(name))).filter(|it| !world[*it].inline)?;
        Some(match world[kind].ids.get(anchor) {
            Some(at) => Ok(Target::Record(Ref::Listed(kind, *at))),
            None if anchor.is_empty() => Ok(Target::Reference(kind)),
            None => world.find(kind, anchor).map(Target::Record),
        })
    }

    /// The one of `paths` that `written` means.
    fn only(self, written: &str, paths: &[&String], anchor: &str) -> Option<Resolved> {
        if paths.len() < 2 {
            return self.source(paths.first()?, anchor);
        }
        let choices: Vec<String> = paths.iter().take(6).map(|path| format!("`/{path}`")).collect();
        let problem = Diagnostic::unplaced("ambiguous", format!("more than one file is called `{written}`"));
        Some(Err(problem.with_hint(format!("write {}", choices.join(" or ")))))
    }

    /// As Obsidian finds a file: from here, or else in any folder by the end of its path.
    fn anywhere(self, path: &str, anchor: &str) -> Option<Resolved> {
        self.readings(path).find_map(|reading| self.source(&reading, anchor)).or_else(|| {
            let ending = format!("/{}", folded(path));
            let named = self.index.by_name.get(file_name(&ending))?;
            self.only(path, &named.iter().filter(|known| folded(known).ends_with(&ending)).collect::<Vec<_>>(), anchor)
        })
    }

    /// An ordinary link. Anchors and generated files are checked later.
    pub fn path(self, destination: &str) -> Resolved {
        let (path, anchor) = decoded(destination);
        // Each name in a generated table is such a link.
        if let Some(found) = path.strip_prefix('/').and_then(|path| self.reference(path, &anchor)) {
            return found;
        }
        let (path, anchor) = (path.into_owned(), anchor.into_owned());
        if path.is_empty() {
            let chapter = self.chapter.filter(|_| !destination.is_empty());
            return chapter.map(|at| Target::Chapter(at, anchor)).ok_or_else(|| {
                let hint = "start it with the chapter's file: `02-play.md#anchor`";
                broken(format!("the link to `{destination}` names no chapter"), hint)
            });
        }
        let direct = |reading: String| self.reference(&reading, &anchor).or_else(|| self.source(&reading, &anchor));
        // A page of the site is not to be taken for a file of that name in some folder.
        let by_name = || if path.ends_with(".html") { None } else { self.anywhere(&path, &anchor) };
        if let Some(found) = self.readings(&path).find_map(direct).or_else(by_name) {
            return found;
        }
        let is_source =
            |handout: &&Handout| self.readings(&path).any(|it| it == format!("handouts/{}.md", handout.name));
        if let Some(handout) = self.game.handouts.iter().find(is_source) {
            return Ok(Target::File(handout.path("html"), anchor));
        }
        let generated = self.readings(&path).find(|reading| !reading.starts_with("book/")).unwrap_or(path.clone());
        let is_generated =
            generated == "rulebook.md" || ["markdown/", "reference/"].iter().any(|it| generated.starts_with(it));
        if path.ends_with(".md") && !is_generated {
            let name = path.trim_start_matches("./");
            return Err(broken(format!("there is no chapter `{name}`"), did_you_mean(name, self.game.chapters.keys())));
        }
        Ok(Target::File(generated, anchor))
    }

    /// An address in raw HTML, if it is that of a chapter or of one of the game's files.
    pub fn raw(self, address: &str) -> Option<Target> {
        let (path, anchor) = decoded(address);
        self.readings(&path).find_map(|reading| self.source(&reading, &anchor))?.ok().filter(|_| !is_external(address))
    }

    fn chapter_or_file(self, name: &str, heading: &str) -> Option<Resolved> {
        let path = name.replace('\\', "/");
        self.anywhere(&format!("{path}.md"), heading)
            .or_else(|| self.anywhere(&path, heading))
            .or_else(|| self.only(name, &self.index.by_title.get(&to_id(name))?.iter().collect::<Vec<_>>(), heading))
    }

    /// `[[Stealth]]`, `[[skills/stealth]]`, `[[Camp]]`, `[[Camp#Rest]]` or `[[#Cold]]`. A record's name wins.
    pub fn wiki(self, written: &str) -> Resolved {
        let world = &self.game.world;
        let record = find_record(world, written);
        let Some((name, headings)) = written.split_once('#') else {
            return match record {
                Some(Err(problem)) if problem.code() == "unknown-record" => {
                    self.chapter_or_file(written, "").unwrap_or(Err(problem))
                }
                Some(found) => found.map(Target::Record),
                None => self.chapter_or_file(written, "").unwrap_or_else(|| Err(self.unknown(written))),
            };
        };
        let (name, heading) = (name.trim(), headings.rsplit('#').next().unwrap_or(headings).trim());
        let record = record.and_then(Result::ok);
        let is_its_name = record.as_ref().is_some_and(|record| world.record(record).name.contains('#'));
        let section = match self.chapter {
            _ if is_its_name => None,
            Some(at) if name.is_empty() => Some(Ok(Target::Chapter(at, heading.to_owned()))),
            _ => self.chapter_or_file(name, heading),
        };
        section.or(record.map(|record| Ok(Target::Record(record)))).unwrap_or_else(|| {
            Err(match name {
                "" => broken(format!("the link to `{written}` names no chapter"), "write `[[Chapter#Heading]]`"),
                _ => broken(format!("there is no chapter `{name}`"), did_you_mean(name, self.chapter_names())),
            })
        })
    }

    /// `![[ford.svg]]`, in which a file's name wins.
    pub fn embed(self, written: &str) -> Resolved {
        let (path, anchor) = written.split_once('#').unwrap_or((written, ""));
        self.anywhere(&path.trim().replace('\\', "/"), anchor).unwrap_or_else(|| self.wiki(written))
    }

    fn chapter_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.game.chapters.keys().map(|path| file_name(path).trim_end_matches(".md"))
    }

    fn unknown(self, written: &str) -> Diagnostic {
        let (game, world) = (self.game, &self.game.world);
        let is_ending = |ending: &str| ending.len() <= 4 && ending.starts_with(|c: char| c.is_ascii_alphabetic());
        if written.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending) && ending != "md") {
            let names = game.assets.keys().chain(game.attachments.keys()).map(|path| file_name(path));
            let hint = nearest(file_name(written), names).map(|near| format!("did you mean `{near}`?"));
            let hint = hint.unwrap_or_else(|| "copy it into assets/ or book/".to_owned());
            return broken(format!("there is no file `{written}`"), hint);
        }
        let path = written.split_once('/');
        let path = path.and_then(|(kind, name)| Some(format!("{}/{name}", nearest(kind, world.kinds.keys())?)));
        let records = world.kinds.values().flat_map(|kind| kind.records.iter().take(500).map(|record| &*record.name));
        let near = path.or_else(|| nearest(written, self.chapter_names().take(500).chain(records)));
        let hint = near.map_or_else(
            || {
                "`[[…]]` links to a record in data/ or to a published chapter; for plain words, remove the brackets"
                    .into()
            },
            |near| format!("did you mean `[[{near}]]`?"),
        );
        broken(format!("no record or chapter is called `{written}`"), hint)
    }
}

/// `None` if no record answers to the name, and it starts with no kind.
fn find_record(world: &World, written: &str) -> Option<Result<Ref, Diagnostic>> {
    if let Some((kind, name)) = written.split_once('/')
        && let Some(kind) = world.kind_named(&to_id(kind))
    {
        return Some(world.find(kind, name));
    }
    let (id, listed) = (to_id(written), world.kind_ids().filter(|kind| !world[*kind].inline));
    let all: Vec<Ref> =
        listed.flat_map(|kind| world.matches(kind, &id).iter().map(move |at| Ref::Listed(kind, *at))).collect();
    let by_id: Vec<Ref> = all.iter().filter(|found| *world.record(found).id == id).cloned().collect();
    match if by_id.is_empty() { &all[..] } else { &by_id[..] } {
        [] => None,
        [one] => Some(Ok(one.clone())),
        several => {
            let spelled =
                |found: &Ref| format!("`[[{}/{}]]`", world[world.record(found).kind].name, world.record(found).id);
            let choices: Vec<String> = several.iter().take(6).map(spelled).collect();
            let problem = Diagnostic::unplaced("ambiguous", format!("more than one record is called `{written}`"));
            Some(Err(problem.with_hint(format!("write {}", choices.join(" or ")))))
        }
    }
}
