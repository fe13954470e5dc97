//! A roll not yet made: a sum of independent terms and a constant.
//!
//! Each value has a spelling: a formula that gives the same value again.

mod die;
mod kept;
mod notation;
mod odds;
mod pools;
mod print;

use std::cmp::Reverse;

use die::Reach;
pub use die::{Again, Die, Group};
pub use notation::Notation;
use pools::{Keep, Successes};

use super::{Number, Range};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    /// Added terms before subtracted ones, then largest dice first. Like dice that then stand together are merged.
    pub terms: Vec<Term>,
    pub constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    /// What the roll is multiplied by. Never 0.
    pub times: i64,
    pub roll: Roll,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Roll {
    Sum(Group),
    Keep(Keep),
    Successes(Successes),
}

type Made<T = Dice> = Result<T, Diagnostic>;

fn misuse(message: impl Into<String>, hint: &str) -> Diagnostic {
    Diagnostic::unplaced("dice", message).with_hint(hint)
}

fn too_large() -> Diagnostic {
    Diagnostic::limit("this roll can be too large", format!("a total of {}", limits::DICE_TOTAL))
}

impl Dice {
    pub fn constant(constant: &Number) -> Made {
        Dice { terms: vec![], constant: constant.to_i64().ok_or_else(too_large)? }.tidy()
    }

    pub fn plain(count: i64, sides: i64) -> Made {
        if count < 0 || sides < 1 {
            let hint = "the count is 0 or more, and a die has at least one side";
            return Err(misuse(format!("cannot roll {count} dice of {sides} sides"), hint));
        }
        Dice::of(count, Die::numbered(sides)?)
    }

    pub fn of(count: i64, die: Die) -> Made {
        Dice::sum((count > 0).then_some(Roll::Sum(Group { count, die })))
    }

    fn sum(rolls: impl IntoIterator<Item = Roll>) -> Made {
        Dice { terms: rolls.into_iter().map(|roll| Term { times: 1, roll }).collect(), constant: 0 }.tidy()
    }

    /// `count` rolls of it, each of which is one die of a pool.
    pub fn repeated(&self, count: i64) -> Made {
        if count < 0 {
            return Err(misuse(format!("cannot roll `{self}` {count} times"), "the count is 0 or more"));
        }
        match &self.terms[..] {
            [] => self.times(count),
            [Term { times: 1, roll: Roll::Sum(Group { count: 1, die }) }] if self.constant == 0 => {
                Dice::of(count, die.clone())
            }
            _ if self.bounds().least().is_none() => Err(self.needs_cap("cannot be a die while that is subtracted")),
            _ => Dice::of(count, Die::Whole(self.clone().into())),
        }
    }

    pub fn plus(&self, other: &Dice) -> Made {
        Dice { terms: [&self.terms[..], &other.terms].concat(), constant: self.constant + other.constant }.tidy()
    }

    pub fn times(&self, factor: i64) -> Made {
        let terms = self.terms.iter().map(|term| Term { times: term.times.saturating_mul(factor), ..term.clone() });
        let terms = terms.filter(|term| term.times != 0).collect();
        Dice { terms, constant: self.constant.saturating_mul(factor) }.tidy()
    }

    /// Holds it to the limits, which keeps all later sums in range, and orders and merges its terms.
    fn tidy(mut self) -> Made {
        if self.count() > limits::DICE_COUNT {
            return Err(Diagnostic::limit("this roll has too many dice", format!("{} dice", limits::DICE_COUNT)));
        }
        if self.layers() > limits::DICE_LAYERS {
            return Err(Diagnostic::limit(
                "these dice are nested too deeply",
                format!("{} levels", limits::DICE_LAYERS),
            ));
        }
        let extent = self.terms.iter().fold(self.constant.saturating_abs(), |extent, term| {
            let Reach { low, high, .. } = term.roll.reach();
            extent.saturating_add(term.times.saturating_abs().saturating_mul(low.abs().max(high.abs()).max(1)))
        });
        if extent > limits::DICE_TOTAL {
            return Err(too_large());
        }
        self.terms.sort_by_cached_key(|term| {
            let die = if let Roll::Sum(group) = &term.roll { Some(&group.die) } else { None };
            let (top, is_plain) = (die.map_or(i64::MAX, Die::top), matches!(die, Some(Die::Numbered(_))));
            (term.times < 0, Reverse(top), is_plain, Reverse(term.times))
        });
        self.terms.dedup_by(|later, earlier| match (&later.roll, &mut earlier.roll) {
            (Roll::Sum(more), Roll::Sum(group)) if later.times == earlier.times && more.die == group.die => {
                group.count += more.count;
                true
            }
            _ => false,
        });
        Ok(self)
    }

    fn groups(&self) -> impl Iterator<Item = &Group> {
        self.terms.iter().flat_map(|term| match &term.roll {
            Roll::Sum(group) | Roll::Successes(Successes { group, .. }) => std::slice::from_ref(group),
            Roll::Keep(keep) => &keep.pool[..],
        })
    }

    fn count(&self) -> i64 {
        self.groups().fold(0, |count, group| count.saturating_add(group.count.saturating_mul(group.die.count())))
    }

    fn layers(&self) -> usize {
        self.groups().map(|group| group.die.layers()).max().unwrap_or(0)
    }

    /// In proportion to the length at which it prints.
    pub fn size(&self) -> usize {
        let listed =
            |term: &Term| if let Roll::Successes(roll) = &term.roll { roll.hits.len() + roll.adds.len() } else { 0 };
        self.groups().map(|group| group.die.size()).sum::<usize>() + self.terms.iter().map(listed).sum::<usize>() / 8
    }

    /// The least and the greatest total, where an explosion with no cap counts as one.
    pub fn usual_bounds(&self) -> (i64, i64) {
        self.terms.iter().fold((self.constant, self.constant), |(least, greatest), term| {
            let reach = term.roll.reach();
            let (low, high) = (reach.low * term.times, reach.high * term.times);
            (least + low.min(high), greatest + low.max(high))
        })
    }

    /// Open at an end that explosions with no cap lead to.
    pub fn bounds(&self) -> Range {
        let (low, high) = self.usual_bounds();
        let is_open = |sign| self.terms.iter().any(|term| term.times.signum() == sign && term.roll.reach().is_endless);
        Range { low: if is_open(-1) { i64::MIN } else { low }, high: if is_open(1) { i64::MAX } else { high } }
    }

    /// What it would be if `d66` and `d666` had that many sides.
    pub fn without_digit_dice(&self) -> Dice {
        let mut dice = self.clone();
        for term in &mut dice.terms {
            if let Roll::Sum(Group { die: die @ Die::Digits(_), .. }) = &mut term.roll {
                *die = Die::Numbered(die.top());
            }
        }
        dice
    }

    /// `problem` goes on from the roll's name.
    pub fn needs_cap(&self, problem: &str) -> Diagnostic {
        let counts = |term: &Term| matches!(&term.roll, Roll::Successes(roll) if roll.reach().is_endless);
        let hint = match self.terms.iter().any(counts) {
            true => "cap the dice that each may add, as the 10 does in `successes(5d10, 8..10, 9..10, 10)`",
            false => "cap its explosions, as in `explode(d6, 10)`",
        };
        misuse(format!("`{self}` can explode without end, and {problem}"), hint)
    }
}

impl Roll {
    fn reach(&self) -> Reach {
        match self {
            Roll::Sum(group) => group.die.reach().times(group.count),
            Roll::Keep(keep) => keep.reach(),
            Roll::Successes(successes) => successes.reach(),
        }
    }
}
