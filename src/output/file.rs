//! Writes files that stand alone, so that each holds either all its old bytes or all the new, even after a power cut.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::draft::replace_whole;
use super::guard::{Claim, Existing};
use super::system::{failure, refuse_device};
use crate::base::Digest;
use crate::base::diagnostic::{Diagnostic, Report};

/// Writes files that carry a [seal](crate::base::seal), or none of them if one may not be replaced.
pub fn write_sealed(files: &[(PathBuf, Vec<u8>)], force: bool, report: &mut Report) -> Option<()> {
    let wanted: Vec<_> = files.iter().map(|(path, bytes)| report.ok(needs_writing(path, bytes, force))).collect();
    let wanted: Vec<bool> = wanted.into_iter().collect::<Option<_>>()?;
    for ((path, bytes), _) in files.iter().zip(wanted).filter(|(_, is_wanted)| *is_wanted) {
        report.ok(edit_in_place(path, bytes))?;
    }
    Some(())
}

fn needs_writing(path: &Path, bytes: &[u8], force: bool) -> Result<bool, Diagnostic> {
    refuse_device(path)?;
    let Some(found) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(true) };
    let existing = Existing::read(path, found.len())?;
    if existing.digest == Digest::of(bytes) {
        return Ok(false);
    }
    existing.give_up("replace", Claim::Unlisted, force).map(|()| true)
}

/// Replaces or creates a file whatever it holds, for the commands whose job is to edit it.
pub fn edit_in_place(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    // Straight into a pipe or device.
    let written = match fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        true => fs::write(path, bytes),
        false => replace_whole(path, |draft| draft.write_all(bytes)),
    };
    written.map_err(|error| failure("write", path, error))
}

/// As [`edit_in_place`], for a file whose folder may not be there yet.
pub fn edit_in_folder(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| failure("create", folder, error))?;
    edit_in_place(path, bytes)
}
