//! The sizes of pages and cards, as authors write them.

use crate::base::diagnostic::Diagnostic;

const INCH: f64 = 25.4;
const UNITS: [(&str, f64); 4] = [("mm", 1.0), ("cm", 10.0), ("in", INCH), ("pt", INCH / 72.0)];

const PAGES: [(&str, PageSize); 8] = [
    ("letter", PageSize::LETTER),
    ("legal", PageSize { width: 215.9, height: 355.6 }),
    ("tabloid", PageSize { width: 279.4, height: 431.8 }),
    ("a3", PageSize { width: 297.0, height: 420.0 }),
    ("a4", PageSize::A4),
    ("a5", PageSize { width: 148.0, height: 210.0 }),
    ("a6", PageSize { width: 105.0, height: 148.0 }),
    ("b5", PageSize { width: 176.0, height: 250.0 }),
];
const CARDS: [(&str, PageSize); 2] = [("poker", PageSize::POKER), ("tarot", PageSize { width: 70.0, height: 120.0 })];

const SMALLEST_PAGE: f64 = 70.0;
const SMALLEST_CARD: f64 = 25.0;
const LARGEST: f64 = 1000.0;
/// With its share of the margins and of the gaps between columns.
const NARROWEST_COLUMN: f64 = 52.0;

/// In millimetres.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct PageSize {
    pub width: f64,
    pub height: f64,
}

/// The text before a unit, and the unit's length.
fn less_unit(written: &str) -> Option<(&str, f64)> {
    UNITS.iter().find_map(|(unit, length)| Some((written.strip_suffix(unit)?, *length)))
}

fn number(written: &str) -> Option<f64> {
    let written = written.trim().replace(',', ".");
    written.parse().ok().filter(|_| written.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
}

/// A length such as `3mm` or `0.125in`.
pub fn millimetres(written: &str) -> Result<f64, String> {
    let length = less_unit(&written.trim().to_lowercase()).and_then(|(digits, unit)| Some(number(digits)? * unit));
    length.ok_or_else(|| "write a number and its unit, such as `3mm` or `0.125in`".to_owned())
}

impl PageSize {
    pub const LETTER: PageSize = PageSize { width: 215.9, height: 279.4 };
    pub const A4: PageSize = PageSize { width: 210.0, height: 297.0 };
    pub const POKER: PageSize = PageSize { width: 63.5, height: 88.9 };

    /// The error is a hint.
    pub fn page(written: &str) -> Result<Self, String> {
        Self::read(written, &PAGES, SMALLEST_PAGE, "`6x9in` or `170x240mm`")
    }

    pub fn card(written: &str) -> Result<Self, String> {
        Self::read(written, &CARDS, SMALLEST_CARD, "`57x89mm`")
    }

    fn read(written: &str, named: &[(&str, PageSize)], smallest: f64, examples: &str) -> Result<Self, String> {
        let written = written.trim().to_lowercase();
        if let Some((_, size)) = named.iter().find(|(name, _)| *name == written) {
            return Ok(*size);
        }
        let measured = || {
            let (sides, unit) = less_unit(&written)?;
            let (width, height) = sides.split_once(['x', '×'])?;
            let width = millimetres(width).ok().or_else(|| Some(number(width)? * unit))?;
            Some(PageSize { width, height: number(height)? * unit })
        };
        let Some(size) = measured() else {
            let names: Vec<String> = named.iter().map(|(name, _)| format!("`{name}`")).collect();
            return Err(format!("write {}, or a width and a height such as {examples}", names.join(", ")));
        };
        if [size.width, size.height].iter().any(|side| !(smallest..=LARGEST).contains(side)) {
            return Err(format!("each side must be from {smallest} to {LARGEST} mm"));
        }
        Ok(size)
    }

    /// With its longer side across.
    pub fn landscape(self) -> Self {
        PageSize { width: self.width.max(self.height), height: self.width.min(self.height) }
    }

    /// How many suit its width.
    pub fn columns(self) -> u8 {
        match self.width {
            ..170.0 => 1,
            ..260.0 => 2,
            _ => 3,
        }
    }

    pub fn holds_columns(self, columns: u8) -> Result<(), Diagnostic> {
        let most = (self.width / NARROWEST_COLUMN).floor();
        if f64::from(columns) <= most {
            return Ok(());
        }
        let message = format!("a page {:.0} mm wide cannot hold text in {columns} columns", self.width);
        Err(Diagnostic::unplaced("layout", message).with_hint(format!("use at most {most}, or a wider page")))
    }

    /// The printer's paper of the countries that use this size: A4 if it has A4's shape, and otherwise letter.
    pub fn office_paper(self) -> Self {
        let PageSize { width, height } = self.landscape();
        if (width / height - std::f64::consts::SQRT_2).abs() < 0.01 { Self::A4 } else { Self::LETTER }
    }
}
