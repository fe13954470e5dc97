//! Turns typed formulas, and the records that they need, into ES5 for PDF forms and browsers.
//!
//! ```text
//! let mut script = Script::for_kind(game, kind);  // with the fields and checks of a character, or of a ship
//! let cell = script.formula(&expr, 1);            // compiled in a scope of a character and one variable
//! let rows = script.loops(&clauses, 0);
//! let code = format!("var rules = {};", script.standalone());
//! ```
//!
//! ```js
//! var hero = rules.character({level: "3", weapons: {2: {material: "Iron"}}});  // as a character file holds it
//! var value = hero.value(cell, [hero.input("weapons.2")]);  // for the item typed in that row
//! rules.show(value, signed);  // "7", "2d6 + 1", "too large", or "" if an input is missing
//! hero.turns(rows, []);       // the variables for each turn of the loops, outer ones included
//! hero.problems();            // [{level: "missing" | "error" | "warning", text, path}]
//! ```
//!
//! A record is typed as its id, name or alias, and a blank field takes its default. The code is ASCII. The runtime is
//! in `templates/script/`, with its API in `rules.js`. What needs no character is worked out here, so only records
//! that players type have derived formulas. A hidden value is in the script only if one of its formulas reads it.

mod carried;
mod choices;
mod code;
mod data;
mod hidden;
mod large;
mod literals;
mod model;
mod runtime;
#[cfg(test)]
pub mod tests;
mod words;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
pub use literals::{json, string};
pub use model::{labels_json, slot, type_json};
pub use runtime::{runtime, without_comments};
pub use words::{styles_with_words, with_words};

use crate::formula::{Bearers, Clause, Expr, FieldId, KindId, Member, Ref, RuleId, World};
use crate::model::Game;

pub struct Script<'g> {
    game: &'g Game,
    world: &'g World,
    /// The kind of which `rules.character` makes a record.
    subject: Option<KindId>,
    formulas: IndexSet<String>,
    constants: IndexSet<String>,
    /// The pieces cut from deep formulas, and how deep the code being written is.
    pieces: Vec<String>,
    nesting: usize,
    /// The code being written is only compared, so it needs no translations.
    is_comparing: bool,
    /// The kinds whose records a player types, with the code of their fields and checks.
    entered: BTreeMap<KindId, String>,
    rules: IndexSet<RuleId>,
    /// Those that some formula reads.
    members: IndexSet<(KindId, Member)>,
    /// Those of the `members` that are read for more than being applied.
    quoted: BTreeSet<(KindId, Member)>,
    /// The code of the rules, members and applied fields so far, and how many of each it covers.
    definitions: String,
    defined: (usize, usize, usize),
    /// The fields of formulas that are applied, and the entries of `changed_by` that have their code.
    applied: IndexSet<FieldId>,
    changers: BTreeSet<(KindId, usize)>,
    /// The address of each record's formula or changes that is named so far.
    codes: IndexSet<usize>,
    bearers: OnceCell<Bearers>,
    compares_text: OnceCell<bool>,
    /// The kinds of which every record is carried.
    whole_kinds: BTreeSet<KindId>,
    records: IndexSet<Ref>,
    /// The kinds that are too large to carry, and whether each definition met so far does without them.
    left_out: BTreeSet<KindId>,
    runnable: IndexMap<large::Need, bool>,
}

impl<'g> Script<'g> {
    /// A script that knows nothing yet.
    pub fn new(game: &'g Game) -> Self {
        Script {
            game,
            world: &game.world,
            subject: None,
            formulas: IndexSet::new(),
            constants: IndexSet::new(),
            pieces: vec![],
            nesting: 0,
            is_comparing: false,
            entered: BTreeMap::new(),
            rules: IndexSet::new(),
            members: IndexSet::new(),
            quoted: BTreeSet::new(),
            definitions: String::new(),
            defined: (0, 0, 0),
            applied: IndexSet::new(),
            changers: BTreeSet::new(),
            codes: IndexSet::new(),
            bearers: OnceCell::new(),
            compares_text: OnceCell::new(),
            whole_kinds: BTreeSet::new(),
            records: IndexSet::new(),
            left_out: BTreeSet::new(),
            runnable: IndexMap::new(),
        }
    }

    /// A script that can read and check a record of `kind` as a player types it.
    pub fn for_kind(game: &'g Game, kind: KindId) -> Self {
        Script::within(game, kind, usize::MAX)
    }

    /// Adds a formula whose scope has `locals` variables, and gives its number.
    pub fn formula(&mut self, expr: &Expr, locals: usize) -> usize {
        let value = self.prose_with_figures(expr, locals).unwrap_or_else(|| self.expr(expr, locals));
        self.formulas.insert_full(code::function(true, locals, &value)).0
    }

    /// Adds loops whose scope has `locals` variables before their own, and gives their number.
    pub fn loops(&mut self, clauses: &[Clause], locals: usize) -> usize {
        let code = self.turns(clauses, locals);
        self.formulas.insert_full(code).0
    }

    /// Carries a value of each record of the kind that the script has.
    fn member(&mut self, kind: KindId, member: Member) {
        self.members.insert((kind, member));
        self.quoted.insert((kind, member));
    }

    /// Adds a rule with parameters, and gives its place in `rules.rules`.
    pub fn rule(&mut self, rule: RuleId) -> usize {
        self.rules.insert_full(rule).0
    }

    /// One expression that gives the `Rules`, and defines no global name.
    pub fn standalone(mut self) -> String {
        let program = self.program();
        format!("(function(){{\n{}return {program};\n}})()", runtime(self.game))
    }
}
