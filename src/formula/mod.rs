//! The formula language: parsed once, checked into a typed tree, and evaluated exactly.

mod budget;
mod check;
mod dice;
mod distribution;
mod eval;
mod explain;
mod lexer;
mod names;
mod number;
mod parser;
mod range;
mod readable;
mod syntax;
mod tree;
mod types;
mod value;
mod world;

pub use budget::Budget;
pub use check::{Scope, compile, compile_definitions, compile_loops, parse_dice};
pub use dice::{Dice, Plain, Roll};
pub use distribution::Distribution;
pub use eval::{Evaluator, Read, Reading};
pub use explain::{Step, explain};
pub use lexer::{KEYWORDS, dice_word};
pub use names::{capitalize, to_id, to_label, to_name};
pub use number::Number;
pub use range::Range;
pub use readable::{readable, readable_definition, readable_entry};
pub use syntax::Op;
pub use tree::{Builtin, Clause, Expr, ExprKind};
pub use types::Type;
pub use value::{Ref, Value};
pub use world::{
    Compiled, Covers, Definition, DefinitionId, Field, Kind, KindId, Look, Member, Parameter, Record, Rule, RuleId,
    Stated, Waiver, World,
};
