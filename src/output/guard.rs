//! Decides whether a file may be replaced or deleted. It may if Rulesmith wrote it and it is unchanged since.

use std::path::Path;
use std::{fs, io};

use super::system::failure;
use super::unsealed;
use crate::base::diagnostic::Diagnostic;
use crate::base::{Digest, limits, seal};

/// What a manifest says of a file.
pub enum Claim<'a> {
    Unlisted,
    /// Rulesmith left it with one of these digests.
    Digests(&'a [Digest]),
    /// Release 0.1 wrote it, under this name in its folder.
    Name(&'a str),
}

/// A file that is on the disk.
pub struct Existing<'a> {
    path: &'a Path,
    size: u64,
    pub digest: Digest,
}

impl<'a> Existing<'a> {
    pub fn read(path: &'a Path, size: u64) -> Result<Self, Diagnostic> {
        let digest = fs::File::open(path).and_then(|file| Digest::of_copy(file, io::sink()));
        Ok(Existing { path, size, digest: digest.map_err(|error| failure("read", path, error))? })
    }

    /// `action` is `replace` or `delete`.
    pub fn give_up(&self, action: &str, claim: Claim, force: bool) -> Result<(), Diagnostic> {
        // An empty file, which is what a power cut leaves, holds no work.
        if force || self.size == 0 || matches!(claim, Claim::Digests(known) if known.contains(&self.digest)) {
            return Ok(());
        }
        if fs::File::open(self.path).is_ok_and(|mut archive| seal::is_intact_at_end(&mut archive)) {
            return Ok(());
        }
        if self.size <= limits::FILE_BYTES {
            let bytes = fs::read(self.path).map_err(|error| failure("read", self.path, error))?;
            // Git on Windows changes the line endings of the text that it checks out.
            let as_written = str::from_utf8(&bytes).ok().map(|text| text.replace("\r\n", "\n").into_bytes());
            if is_unchanged(as_written.as_ref().unwrap_or(&bytes), &claim) {
                return Ok(());
            }
        }
        let why = match claim {
            Claim::Unlisted => "Rulesmith did not write it, or it has been changed since",
            _ => "it has been changed since Rulesmith wrote it",
        };
        Err(Diagnostic::io(action, self.path, why)
            .with_hint(format!("nothing was written; move the file somewhere safe, or add `--force` to {action} it")))
    }
}

fn is_unchanged(bytes: &[u8], claim: &Claim) -> bool {
    let is_as_listed = match claim {
        Claim::Unlisted => false,
        Claim::Digests(known) => known.contains(&Digest::of(bytes)),
        Claim::Name(name) => !unsealed::may_hold_work(name, bytes),
    };
    is_as_listed || seal::is_intact(bytes) || unsealed::is_untouched_sheet(bytes) || unsealed::is_schema(bytes)
}
