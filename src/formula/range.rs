//! A run of whole numbers, such as a row of a table covers.

use std::fmt;

use super::Number;

/// Both ends are in. An open end is the least or greatest `i64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    /// Reads `7`, `1-5`, `1–5`, `1..5`, `-3..-1`, `96-00`, `96+` or `..64`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(['–', '—', '−'], "-").replace('…', "..");
        let whole = |end: &str| end.trim().parse::<i64>().ok().filter(|n| n.unsigned_abs() < 1 << 53);
        // On percentile dice `00` is the highest roll.
        let top = |end: &str| match end.trim() {
            "00" => Some(100),
            "000" => Some(1000),
            other => whole(other),
        };
        let dash = || text.get(1..)?.split_once('-').map(|(low, high)| (&text[..=low.len()], high));
        let (low, high) =
            match (text.strip_suffix('+').or(text.strip_suffix("..")), text.split_once("..").or_else(dash)) {
                (Some(low), _) => (whole(low)?, i64::MAX),
                (_, Some(("", high))) => (i64::MIN, top(high)?),
                (_, Some((low, high))) => (whole(low)?, top(high)?),
                _ => (top(&text)?, top(&text)?),
            };
        (low <= high).then_some(Range { low, high })
    }

    pub fn least(self) -> Option<i64> {
        (self.low != i64::MIN).then_some(self.low)
    }

    pub fn greatest(self) -> Option<i64> {
        (self.high != i64::MAX).then_some(self.high)
    }

    pub fn contains(self, number: &Number) -> bool {
        number.is_whole()
            && self.least().is_none_or(|low| *number >= low.into())
            && self.greatest().is_none_or(|high| *number <= high.into())
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.least(), self.greatest()) {
            (None, _) => write!(f, "..{}", self.high),
            (Some(low), None) => write!(f, "{low}+"),
            (Some(low), Some(high)) if low == high => write!(f, "{low}"),
            (Some(low), Some(high)) if low < 0 => write!(f, "{low}..{high}"),
            (Some(low), Some(high)) => write!(f, "{low}-{high}"),
        }
    }
}
