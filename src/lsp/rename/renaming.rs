//! An old name and a new one, and how each mention is then spelled.

use super::Refusable;
use crate::base::limits;
use crate::formula::{KEYWORDS, World, is_word_part, to_id, to_label, to_name};
use crate::lsp::parts::{Part, Purpose};
use crate::lsp::survey::{Mention, Role, Symbol};

pub struct Renaming {
    pub symbol: Symbol,
    /// Its name in formulas, which for a record is its id.
    pub new: String,
    /// A record's old and new names for readers, if its id is made from its name.
    names: Option<[String; 2]>,
}

impl Renaming {
    pub fn new(world: &World, symbol: &Symbol, typed: &str) -> Refusable<Self> {
        let Some(record) = symbol.as_record(world) else {
            let is_name = typed.starts_with(char::is_alphabetic) && typed.chars().all(is_word_part);
            if !is_name || typed.len() > limits::ID_BYTES || KEYWORDS.contains(&typed) {
                return Err(
                    "A name starts with a letter, goes on with letters, digits and `_`, and is no keyword.".into()
                );
            }
            return Ok(Renaming { symbol: symbol.clone(), new: typed.to_owned(), names: None });
        };
        let (record, new) = (world.record(&record), to_id(typed));
        if new.is_empty()
            || new.len() > limits::ID_BYTES
            || !typed.chars().all(|c| is_word_part(c) || " -'’()".contains(c))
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
    pub fn respelled(&self, part: &Part, mention: &Mention, has_name: bool) -> Option<String> {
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
