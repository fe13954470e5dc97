//! A file's digest inside the file, by which one that stands on no manifest shows that it is unchanged.
//!
//! A file is made with zeros in the seal's place, and then [`close`]d. In a PDF the place is its `/ID`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::Digest;

/// For a comment in a text file.
pub const BLANK: &str = "Rulesmith seal: 00000000000000000000000000000000";
const DIGITS: usize = 32;

/// Where the seal's digits start: once in text, and twice in a PDF.
fn places(bytes: &[u8]) -> Vec<usize> {
    let (lead, offsets) = match bytes.starts_with(b"%PDF-") {
        true => ("/ID[<", &[0, DIGITS + "><".len()][..]),
        false => (&BLANK[..BLANK.len() - DIGITS], &[0][..]),
    };
    let Some(at) = bytes.windows(lead.len()).rposition(|found| found == lead.as_bytes()) else { return vec![] };
    let places = offsets.iter().map(|offset| at + lead.len() + offset);
    places.filter(|place| place + DIGITS <= bytes.len()).collect()
}

pub fn close(mut bytes: Vec<u8>) -> Vec<u8> {
    let places = places(&bytes);
    for place in &places {
        bytes[*place..place + DIGITS].fill(b'0');
    }
    let digits = Digest::of(&bytes).to_string();
    for place in places {
        bytes[place..place + DIGITS].copy_from_slice(digits.as_bytes());
    }
    bytes
}

/// The digits in the seal's place, whether or not they are right.
pub fn digits(bytes: &[u8]) -> Option<&[u8]> {
    places(bytes).first().map(|place| &bytes[*place..place + DIGITS])
}

pub fn is_intact(bytes: &[u8]) -> bool {
    digits(bytes).is_some() && close(bytes.to_vec()) == bytes
}

/// The digits that a file should end with, if its seal comes last. It is left at their place, and never held whole.
fn digits_for_end(file: &mut File) -> io::Result<String> {
    let place = file.seek(SeekFrom::End(-(DIGITS as i64)))?;
    file.rewind()?;
    Ok(Digest::of_copy(file.take(place).chain(&[b'0'; DIGITS][..]), io::sink())?.to_string())
}

pub fn close_at_end(file: &mut File) -> io::Result<()> {
    let digits = digits_for_end(file)?;
    file.write_all(digits.as_bytes())
}

pub fn is_intact_at_end(file: &mut File) -> bool {
    digits_for_end(file).is_ok_and(|digits| io::read_to_string(file).is_ok_and(|found| found == digits))
}
