//! Dice as readers see them, and as data.

use std::fmt;

use super::{Again, Dice, Die, Group, Keep, Roll, Successes};
use crate::language::Catalogue;

#[derive(Clone, Copy)]
enum Style<'w> {
    /// `4d6kh3`, and only the bounds of a weighted die.
    Reading(&'w Catalogue),
    /// `highest(3, 4d6)`, and every weight.
    Data,
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.read_out(Catalogue::english()))
    }
}

impl Dice {
    pub fn read_out(&self, words: &Catalogue) -> String {
        Style::Reading(words).dice(self)
    }

    /// For JSON and CSV: a formula that gives this very value.
    pub fn spelling(&self) -> String {
        Style::Data.dice(self)
    }

    /// Whether what readers see says all there is to it.
    pub fn prints_whole(&self) -> bool {
        self.groups().all(|group| match group.die.bare() {
            Die::Weighted(_) => false,
            Die::Whole(dice) => dice.prints_whole(),
            _ => true,
        })
    }
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", items.map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

/// They are ascending.
fn faces(faces: &[i64]) -> String {
    match faces {
        [only] => only.to_string(),
        [low, .., high] if (high - low + 1) as usize == faces.len() => format!("{low}..{high}"),
        _ => list(faces.iter()),
    }
}

fn cap(again: Again) -> String {
    if let Again::AtMost(times) = again { format!(", {times}") } else { String::new() }
}

/// What follows the count, if the die can be written so.
fn short(die: &Die) -> Option<String> {
    match die {
        Die::Numbered(66 | 666) => None,
        Die::Numbered(_) | Die::Digits(_) => Some(format!("d{}", die.top())),
        Die::Listed(_) if *die == Die::fate() => Some("dF".to_owned()),
        Die::Exploding(die, Again::Endlessly) => Some(short(die)? + "!"),
        _ => None,
    }
}

impl<'w> Style<'w> {
    /// That of a function. Data has the one that ends its key.
    fn name(self, key: &'static str) -> &'w str {
        match self {
            Style::Reading(words) => words.word(key),
            Style::Data => key.split_once('.').map_or(key, |(_, name)| name),
        }
    }

    fn dice(self, dice: &Dice) -> String {
        let mut text = String::new();
        for (position, term) in dice.terms.iter().enumerate() {
            text += [["", "-"], [" + ", " - "]][usize::from(position > 0)][usize::from(term.times < 0)];
            text += &match &term.roll {
                Roll::Sum(group) => self.group(group.count, &group.die),
                Roll::Keep(keep) => self.keep(keep),
                Roll::Successes(successes) => self.successes(successes),
            };
            if term.times.abs() != 1 {
                text += &format!(" * {}", term.times.abs());
            }
        }
        match dice.constant {
            constant if dice.terms.is_empty() => constant.to_string(),
            0 => text,
            constant => format!("{text} {} {}", if constant < 0 { '-' } else { '+' }, constant.abs()),
        }
    }

    fn group(self, count: i64, die: &Die) -> String {
        if let Some(short) = short(die) {
            let letter = if let Style::Reading(words) = self { words.word("grammar.die_letter") } else { "d" };
            return format!("{count}{letter}{}", &short[1..]);
        }
        let call = |key, arguments: String| format!("{}({arguments})", self.name(key));
        let repeated = |die: String| if count == 1 { die } else { call("roll.dice", format!("{count}, {die}")) };
        match die {
            Die::Numbered(_) | Die::Digits(_) => call("roll.dice", format!("{count}, {}", die.top())),
            Die::Listed(odds) => repeated(call("roll.faces", list(odds.faces()))),
            Die::Weighted(odds) => {
                if let Style::Reading(words) = self {
                    let (low, high) = odds.bounds();
                    let key = if count == 1 { "roll.weighted" } else { "roll.several_weighted" };
                    return words.say(key, &[("count", &count), ("low", &low), ("high", &high)]);
                }
                let (faces, weights) = (odds.outcomes.iter().map(|way| way.0), odds.outcomes.iter().map(|way| &way.1));
                repeated(format!("faces({}, {})", list(faces), list(weights)))
            }
            Die::Whole(dice) => call("roll.dice", format!("{count}, {}", self.dice(dice))),
            Die::Rerolled(die, shown) => call("roll.reroll", format!("{}, {}", self.group(count, die), faces(shown))),
            Die::Exploding(die, again) => call("roll.explode", self.group(count, die) + &cap(*again)),
        }
    }

    fn keep(self, keep: &Keep) -> String {
        let pool: Vec<String> = keep.pool.iter().map(|group| self.group(group.count, &group.die)).collect();
        let (function, letters) = if keep.highest { ("roll.highest", "kh") } else { ("roll.lowest", "kl") };
        let kept = match &keep.pool[..] {
            [Group { die, .. }] if matches!(self, Style::Reading(_)) && short(die).is_some() => {
                format!("{}{letters}{}", pool[0], keep.count)
            }
            _ => format!("{}({}, {})", self.name(function), keep.count, pool.join(" + ")),
        };
        if keep.then == Again::NEVER {
            kept
        } else {
            format!("{}({kept}{})", self.name("roll.explode"), cap(keep.then))
        }
    }

    fn successes(self, Successes { group, hits, adds, again, .. }: &Successes) -> String {
        let adding = if adds.is_empty() { String::new() } else { format!(", {}{}", faces(adds), cap(*again)) };
        format!("{}({}, {}{adding})", self.name("roll.successes"), self.group(group.count, &group.die), faces(hits))
    }
}
