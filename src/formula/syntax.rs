//! A formula as written, before its names are resolved.

use std::ops::Range;

use super::Number;
use super::dice::Notation;

#[derive(Clone, Debug)]
pub struct Syntax {
    pub form: Form,
    /// Its bytes in the formula's text.
    pub range: Range<usize>,
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub range: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Form {
    Number(Number),
    Dice(Notation),
    Text(String),
    Boolean(bool),
    None,
    Name(String),
    Member(Box<Syntax>, Word),
    Index(Box<Syntax>, Box<Syntax>),
    Call(Word, Vec<Syntax>),
    /// A call after a dot.
    Method(Box<Syntax>, Word, Vec<Syntax>),
    Negate(Box<Syntax>),
    Not(Box<Syntax>),
    Binary(Op, Box<Syntax>, Box<Syntax>),
    If(Box<[Syntax; 3]>),
    List(Vec<Syntax>),
    Comprehension(Box<Syntax>, Vec<Step>),
}

#[derive(Clone, Debug)]
pub enum Step {
    For(Word, Syntax),
    If(Syntax),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Otherwise,
    Through,
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Remainder,
}

impl Op {
    pub const NOT: u8 = 3;
    const COMPARISON: u8 = 4;
    pub const NEGATION: u8 = 9;

    /// Each operator's spelling and how tightly it binds, in the order of the variants.
    const TABLE: [(Op, &str, u8); 17] = [
        (Op::Or, "or", 1),
        (Op::And, "and", 2),
        (Op::Equal, "==", Op::COMPARISON),
        (Op::Unequal, "!=", Op::COMPARISON),
        (Op::Less, "<", Op::COMPARISON),
        (Op::AtMost, "<=", Op::COMPARISON),
        (Op::Greater, ">", Op::COMPARISON),
        (Op::AtLeast, ">=", Op::COMPARISON),
        (Op::In, "in", Op::COMPARISON),
        (Op::Otherwise, "??", 5),
        (Op::Through, "..", 6),
        (Op::Add, "+", 7),
        (Op::Subtract, "-", 7),
        (Op::Multiply, "*", 8),
        (Op::Divide, "/", 8),
        (Op::DivideDown, "//", 8),
        (Op::Remainder, "%", 8),
    ];

    pub fn spelled(symbol: &str) -> Option<Op> {
        Op::TABLE.iter().find(|(_, spelling, _)| *spelling == symbol).map(|(op, ..)| *op)
    }

    pub fn symbol(self) -> &'static str {
        Op::TABLE[self as usize].1
    }

    pub fn strength(self) -> u8 {
        Op::TABLE[self as usize].2
    }

    pub fn compares(self) -> bool {
        self.strength() == Op::COMPARISON
    }
}
