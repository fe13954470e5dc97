//! The formula language: parsed once, checked into a typed tree, and evaluated exactly.

mod budget;
mod by_member;
mod carried;
mod check;
mod choice;
mod dependencies;
mod dice;
mod distribution;
mod eval;
mod explain;
mod filled;
mod kind;
mod lexer;
mod maps;
mod names;
mod number;
mod options;
mod parser;
mod picture;
mod range;
mod readable;
mod record;
mod size;
mod syntax;
mod ties;
mod translated;
mod tree;
mod types;
mod value;
mod world;

pub use budget::Budget;
pub use by_member::ByMember;
pub use carried::{
    Bearer, Bearers, Body, Call, Carried, Change, Changer, Code, FieldId, MessagePart, Operation, Rounding, Signature,
};
pub use check::{
    Scope, compile, compile_changer, compile_definitions, compile_fitting, compile_listing, compile_loops,
    hidden_constants, parse_dice,
};
pub use choice::{Choice, Offer, Recovery, Resource};
pub use dependencies::check_dependencies;
pub use dice::{Again, Dice, Die, Group, Roll};
pub use distribution::Distribution;
pub use eval::{Evaluator, Reason, Refusal};
pub use explain::{Step, explain};
pub use filled::{FilledProse, Hole};
pub use kind::{Covers, Field, Kind, Look, Member, Notation};
pub use lexer::{KEYWORDS, Token, dice_word, is_word_part, readable_tokens};
pub use names::{capitalize, to_id, to_label, to_name};
pub use number::Number;
pub use options::Options;
pub use picture::Picture;
pub use range::Range;
pub use record::{Record, Stated, Waiver};
pub use syntax::Op;
pub use translated::OriginalWords;
pub use tree::{Builtin, Clause, Expr, ExprKind};
pub use types::Type;
pub use value::{Ref, Value};
pub use world::{Compiled, Definition, DefinitionId, KindId, Parameter, Rule, RuleId, World};
