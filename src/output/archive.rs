//! Writes a build as one zip archive, whose comment is its seal.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::draft::replace_whole;
use super::guard::{Claim, Existing};
use super::system::{failure, refuse_device, resolved};
use super::{Written, refuse_sources};
use crate::base::diagnostic::Diagnostic;
use crate::base::{Content, FileMap, seal};
use crate::source::is_game;
use crate::targets::site::{Listing, front_pages};

/// Deflating these would take time and save nothing.
const PACKED: [&str; 6] = [".gif", ".jpeg", ".jpg", ".png", ".webp", ".zip"];

/// `source` is one game, whose own index is then at the top, or a folder of the `games`. Gives the number of files.
pub fn write_archive(path: &Path, source: &Path, games: &[(Listing, FileMap)], force: bool) -> Written<usize> {
    refuse_device(path)?;
    refuse_sources("write", &resolved(path), []).map_err(|problem| problem.with_hint("put the archive elsewhere"))?;
    match fs::metadata(path) {
        Ok(found) if found.is_file() => {
            Existing::read(path, found.len())?.give_up("replace", Claim::Unlisted, force)?
        }
        Ok(_) => {
            let hint = "name the archive after `--zip`, as in `rulesmith build my-game --zip site.zip`";
            return Err(Diagnostic::io("write", path, "it is not a file").with_hint(hint));
        }
        Err(_) => {}
    }
    let is_alone = is_game(source);
    let listings: Vec<Listing> = games.iter().map(|(listing, _)| listing.clone()).collect();
    let front = if is_alone { FileMap::new() } else { front_pages(&listings)? };
    let mut entries: Vec<(String, &Content)> = front.iter().map(|(name, content)| (name.clone(), content)).collect();
    for (listing, files) in games {
        let folder = if is_alone { String::new() } else { format!("{}/", listing.folder) };
        entries.extend(files.iter().map(|(name, content)| (format!("{folder}{name}"), content)));
    }
    replace_whole(path, |draft| pack(&entries, draft)).map_err(|error| failure("write", path, error))?;
    Ok(entries.len())
}

fn pack(entries: &[(String, &Content)], file: &mut File) -> io::Result<()> {
    // The same on every system and at any time.
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    let mut archive = ZipWriter::new(BufWriter::new(&mut *file));
    for (name, content) in entries {
        let is_packed = PACKED.iter().any(|ending| name.to_lowercase().ends_with(ending));
        let method = if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        archive.start_file(name, options.compression_method(method).unix_permissions(0o644))?;
        let unread = |problem: Diagnostic| io::Error::other(problem.message().to_owned());
        io::copy(&mut Content::clone(content).open().map_err(unread)?.1, &mut archive)?;
    }
    archive.set_comment(seal::BLANK)?;
    archive.finish()?.flush()?;
    seal::close_at_end(file)
}
