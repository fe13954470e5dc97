//! The edits, and the files to move, that a renaming takes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::trial::Trial;
use super::{Refusable, former, name_of};
use crate::base::{SourceFile, limits};
use crate::formula::{KEYWORDS, World, to_id, to_label, to_name};
use crate::lsp::parts::{Part, Purpose};
use crate::lsp::survey::{Mention, Role, Symbol};
use crate::lsp::workspace::Workspace;
use crate::source::rewrite::{Edit, apply};
use crate::source::{Disk, Found, Memory, Sources};

pub struct Renaming {
    pub symbol: Symbol,
    /// Its name in formulas, which for a record is its id.
    pub new: String,
    /// A record's old and new names for readers, if its id is made from its name.
    pub names: Option<[String; 2]>,
}

impl Renaming {
    pub fn new(world: &World, symbol: &Symbol, typed: &str) -> Refusable<Self> {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let Some(record) = symbol.as_record(world) else {
            let is_name = typed.starts_with(char::is_alphabetic) && typed.chars().all(is_word);
            if !is_name || typed.len() > limits::ID_BYTES || KEYWORDS.contains(&typed) {
                return Err(
                    "A name starts with a letter, goes on with letters, digits and `_`, and is no keyword.".into()
                );
            }
            return Ok(Renaming { symbol: symbol.clone(), new: typed.to_owned(), names: None });
        };
        let (record, new) = (world.record(&record), to_id(typed));
        if new.is_empty() || new.len() > limits::ID_BYTES || !typed.chars().all(|c| is_word(c) || " -'’()".contains(c))
        {
            return Err(
                "Use letters, digits, spaces, `_`, `-`, brackets and apostrophes. Put any other spelling under `name`."
                    .into(),
            );
        }
        let name = if typed == new { to_name(&new) } else { typed.to_owned() };
        let names = (to_id(&record.name) == *record.id).then(|| [record.name.to_string(), name]);
        Ok(Renaming { symbol: symbol.clone(), new, names })
    }

    /// `None` where it is called by an alias or a former name, which it keeps.
    fn respelled(&self, part: &Part, mention: &Mention, has_name: bool) -> Option<String> {
        let (old, text) = (self.symbol.name(), &part.file.text);
        let written = &text[mention.range.clone()];
        if to_id(written) != to_id(old) {
            return None;
        }
        let Symbol::Record(..) = self.symbol else {
            let is_heading = written != old && matches!(part.purpose, Purpose::Table(_));
            return Some(if is_heading { to_label(&self.new) } else { self.new.clone() });
        };
        let Some([_, name]) = &self.names else { return Some(self.new.clone()) };
        let gives_name =
            mention.role == Role::Names || (mention.role == Role::Defines && !has_name && *name != to_name(&self.new));
        let is_id = written == old || text[..mention.range.start].ends_with('.');
        Some(if gives_name || !is_id { name.clone() } else { self.new.clone() })
    }

    /// What goes under `was` or `aliases`, and that key. `None` if no player's file can hold the name.
    pub fn keepsake(&self) -> Option<(&'static str, &str)> {
        let old = self.symbol.name();
        match &self.symbol {
            _ if old == self.new => None,
            Symbol::Member(..) | Symbol::Check(Some(_), _) => Some(("was", old)),
            Symbol::Record(..) => Some(("aliases", self.names.as_ref().map_or(old, |[name, _]| name))),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Plan {
    /// Those of each file are in order and apart.
    pub edits: BTreeMap<PathBuf, (Arc<SourceFile>, Vec<Edit>)>,
    /// Files and folders, to be moved after the edits.
    pub moves: Vec<(PathBuf, PathBuf)>,
}

fn place(part: &Part, at: usize) -> String {
    format!("{}, line {}", part.name, part.file.span(at..at).line())
}

impl Plan {
    /// The first of the `games` is the one that brings the name in.
    pub fn of(renaming: &Renaming, games: &[Trial]) -> Refusable<Plan> {
        let (mut plan, mut is_kept) = (Plan::default(), renaming.keepsake().is_none());
        let (symbol, old) = (&renaming.symbol, renaming.symbol.name());
        for (game, (part, survey)) in games.iter().flat_map(|game| game.surveys.iter().map(move |it| (game, it))) {
            let follows_dots = matches!(symbol, Symbol::Member(..) | Symbol::Record(..));
            if let Some(doubt) =
                survey.doubts.iter().find(|it| follows_dots && part.file.text.get((*it).clone()) == Some(old))
            {
                return Err(format!(
                    "It cannot be told whose `{old}` is meant at {}. Read it with `calc` there, and try again.",
                    place(part, doubt.start)
                ));
            }
            let own: Vec<&Mention> = survey.mentions.iter().filter(|mention| mention.symbol == *symbol).collect();
            if let Some(shared) = survey
                .mentions
                .windows(2)
                .find(|it| it[0].range == it[1].range && it.iter().any(|it| it.symbol == *symbol))
            {
                return Err(format!(
                    "The `{old}` at {} also means something else, through an anchor or an `include`.",
                    place(part, shared[0].range.start)
                ));
            }
            let has_name = own.iter().any(|mention| mention.role == Role::Names);
            let respelled = |mention: &&Mention| {
                Some(Edit { range: mention.range.clone(), text: renaming.respelled(part, mention, has_name)? })
            };
            let mut edits: Vec<Edit> = own.iter().filter_map(respelled).collect();
            let is_its_file = matches!(&part.purpose, Purpose::Character(stem) if *symbol == Symbol::Record(crate::model::CHARACTERS.to_owned(), to_id(stem)));
            let definition = own.iter().find(|mention| mention.role == Role::Defines).map(|mention| &mention.range);
            if !is_kept && (definition.is_some() || is_its_file) {
                let kept = former::keep(renaming, game.snapshot.world(), part, definition);
                edits.extend(
                    kept.ok_or_else(|| format!("There is no safe place in {} to keep the old name.", part.name))?,
                );
                is_kept = true;
            }
            if is_its_file && definition.is_none() {
                plan.add_move(&part.path, &renaming.new);
            }
            if let Symbol::Kind(_) = symbol {
                plan.move_data(game.snapshot.folder(), part, renaming);
            }
            if !edits.is_empty() {
                plan.edits.insert(part.path.clone(), (part.file.clone(), joined(edits)));
            }
        }
        if !is_kept {
            return Err(format!("`{old}` is known only by its place in a list. Give it a `name` first."));
        }
        match plan.moves.iter().find(|(_, to)| to.exists()) {
            Some((_, to)) => Err(format!("There is already a file {}.", name_of(to))),
            None => Ok(plan),
        }
    }

    fn add_move(&mut self, from: &Path, stem: &str) {
        let to = from.with_file_name(stem).with_extension(from.extension().unwrap_or_default());
        if from != to && !self.moves.iter().any(|(known, _)| known == from) {
            self.moves.push((from.to_owned(), to));
        }
    }

    /// A kind's file or folder in `data/` bears its name.
    fn move_data(&mut self, folder: &Path, part: &Part, renaming: &Renaming) {
        if let Purpose::Records(kind) | Purpose::Table(kind) = &part.purpose
            && to_id(kind) == to_id(renaming.symbol.name())
            && let Some(top) = part.path.ancestors().find(|path| path.parent() == Some(&folder.join("data")))
        {
            self.add_move(top, &renaming.new);
        }
    }

    /// Where a file is after the moves.
    pub fn moved(&self, path: &Path) -> PathBuf {
        let inside = |(from, to): &(PathBuf, PathBuf)| Some(to.iter().chain(path.strip_prefix(from).ok()?).collect());
        self.moves.iter().find_map(inside).unwrap_or_else(|| path.to_owned())
    }

    /// The editor's files as they would be.
    pub fn applied(&self, workspace: &Workspace) -> Refusable<Memory> {
        let mut memory = Memory::over(Vacated(self.moves.iter().map(|(from, _)| from.clone()).collect()));
        for entry in self.moves.iter().flat_map(|(from, _)| walkdir::WalkDir::new(from)).flatten() {
            let file = entry.file_type().is_file().then(|| workspace.file(entry.path())).flatten();
            file.into_iter().for_each(|file| memory.put(self.moved(entry.path()), &file.text));
        }
        for (path, document) in &workspace.documents {
            memory.put(self.moved(path), &document.typed);
        }
        for (path, (file, edits)) in &self.edits {
            let text =
                apply(&file.text, edits).ok_or_else(|| format!("The edits to {} would overlap.", name_of(path)))?;
            memory.put(self.moved(path), &text);
        }
        Ok(memory)
    }
}

/// Editors differ on the order of edits that touch, so those become one.
fn joined(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    edits.dedup_by(|later, earlier| {
        let touches = earlier.range.end == later.range.start;
        if touches {
            earlier.range.end = later.range.end;
            earlier.text += &later.text;
        }
        touches
    });
    edits
}

/// The disk, less some files and folders.
struct Vacated(Vec<PathBuf>);

impl Sources for Vacated {
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path).filter(|real| !self.0.iter().any(|gone| real.starts_with(gone)))
    }

    fn is_file(&self, path: &Path) -> bool {
        self.real_path(path).is_some_and(|real| real.is_file())
    }

    fn walk(&self, folder: &Path, visit: &mut dyn FnMut(&Path, Found) -> bool) {
        Disk.walk(folder, &mut |path, found| {
            (self.0.is_empty() || self.real_path(path).is_some()) && visit(path, found)
        });
    }
}
