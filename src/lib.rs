//! Rulesmith compiles a tabletop game from YAML into a checked rulebook, a website and character sheets.
//!
//! Data flows one way, through these stages. Each uses only those before it, and `base`.
//!
//! - `source` reads a game's folder into trees whose nodes remember their place.
//! - `language` holds Rulesmith's own words, in each language.
//! - `translation` reads `.po` files, and gives a game's texts in another language.
//! - `formula` parses, types and evaluates formulas, exactly.
//! - `words` puts formulas into words.
//! - `model` resolves the trees into a game, and verifies its checks, choices and examples.
//! - `prose` parses Markdown once into a tree, and writes that in each format.
//! - `script` turns formulas into JavaScript, for pages and forms.
//! - `template` runs tera with the game in scope.
//! - `book` makes descriptions, examples, chapters and the reference.
//! - `sheet` lays out, fills and sets character sheets, and reads forms back.
//! - `print` typesets the book, cards and handouts with Typst.
//! - `targets` turns all that into a map of path to bytes.
//! - `output` writes that map without harming any other file.
//!
//! `pipeline` joins the stages up, `lsp` serves editors, and `cli` holds the commands. [`Diagnostic`] is how every stage
//! reports a problem.
//!
//! ```
//! let game = rulesmith::Game::load("tests/games/lantern").expect("the game loads");
//! assert_eq!(game.evaluate("xp_cost(3)", None).unwrap().to_string(), "60");
//! assert!(game.render().unwrap().files().any(|(path, _)| path == "rulebook.md"));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod api;
mod base;
mod book;
mod cli;
mod formula;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod language;
mod lsp;
mod model;
mod output;
mod pipeline;
mod print;
mod prose;
mod script;
mod sheet;
mod source;
mod targets;
mod template;
mod translation;
mod words;

pub use api::{Game, Rendered, Value};
pub use base::diagnostic::{Diagnostic, Severity};
pub use cli::run;
