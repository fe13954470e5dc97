//! The built-in functions in words.

use super::english::and_list;
use super::{ATOM, PHRASE, Speaker, bracketed};
use crate::formula::{Builtin, Expr, ExprKind, Op};

impl Speaker<'_> {
    pub(super) fn call(&mut self, builtin: Builtin, arguments: &[Expr]) -> (String, u8) {
        let needed = match (builtin, arguments) {
            (Builtin::Dice, _) => ATOM,
            (Builtin::Floor | Builtin::Ceil | Builtin::Trunc | Builtin::Round, _) | (_, [_, _, ..]) => PHRASE + 1,
            _ => PHRASE,
        };
        // Each argument is worded only once, or the work would double with each nested call.
        let mut phrases: Vec<(String, u8)> = arguments.iter().map(|argument| self.phrase(argument)).collect();
        let said: Vec<String> = phrases.iter().map(|phrase| bracketed(phrase.clone(), needed)).collect();
        let (first, last) = (&said[0], &said[said.len() - 1]);
        let text = match (builtin, said.len()) {
            (Builtin::Floor, _) => format!("{first}, rounded down"),
            (Builtin::Ceil, _) => format!("{first}, rounded up"),
            (Builtin::Trunc, _) => format!("{first}, rounded toward zero"),
            (Builtin::Round, _) => format!("{first}, rounded to the nearest"),
            (Builtin::Abs, _) => format!("the size of {first}"),
            (Builtin::Max, 2) if matches!(arguments[1].kind, ExprKind::Literal(_) | ExprKind::Rule(..)) => {
                format!("{first}, but at least {last}")
            }
            (Builtin::Min, 2) if matches!(arguments[1].kind, ExprKind::Literal(_) | ExprKind::Rule(..)) => {
                format!("{first}, but at most {last}")
            }
            (Builtin::Max, 2) => format!("the greater of {first} and {last}"),
            (Builtin::Min, 2) => format!("the lesser of {first} and {last}"),
            (Builtin::Max, _) => format!("the greatest of {}", and_list(&said)),
            (Builtin::Min, _) => format!("the least of {}", and_list(&said)),
            (Builtin::Clamp, _) => format!("{first}, kept between {} and {last}", said[1]),
            (Builtin::Sum, _) => format!("the sum of {first}"),
            (Builtin::Count, _) if first.starts_with("each ") => format!("1 for {first}"),
            (Builtin::Count, _) => format!("the number of {first}"),
            (Builtin::Any, _) => first.replacen("each ", "any ", 1),
            (Builtin::All, _) => first.replacen("each ", "every ", 1),
            (Builtin::First, _) if first.contains("each ") => first.replacen("each ", "the first ", 1),
            (Builtin::First, _) => format!("the first of {first}"),
            (Builtin::Unique, _) => format!("{first}, without repeats"),
            (Builtin::Lookup, _) => format!("the row of {first} for {last}"),
            (Builtin::Dice, _) => {
                let (count, sides) = (first, last);
                let is_digits = |text: &str| text.bytes().all(|b| b.is_ascii_digit());
                let text = if is_digits(count) && is_digits(sides) {
                    format!("{count}d{sides}")
                } else if is_digits(sides) {
                    format!("{count} d{sides}")
                } else {
                    format!("{count} × a die of {sides} sides")
                };
                return (text, Op::Multiply.strength());
            }
            (Builtin::Highest, _) => format!("the highest {first} of {last}"),
            (Builtin::Lowest, _) => format!("the lowest {first} of {last}"),
            (Builtin::Explode, _) => format!("{first}, rolled again on its top face up to {last} times"),
            (Builtin::Mean, _) => format!("the average of {first}"),
            (Builtin::Chance, _) => format!("the chance that {first}"),
            (Builtin::List | Builtin::Roll | Builtin::Text | Builtin::Join | Builtin::Signed | Builtin::Percent, _) => {
                return phrases.swap_remove(0);
            }
        };
        (text, PHRASE)
    }
}
