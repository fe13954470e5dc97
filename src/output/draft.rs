//! Replaces a file in one step, with a hidden draft that is first written beside it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::system::patiently;

/// `fill` writes the new contents. A link is followed.
pub fn replace_whole(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let start = format!(".{}.", real.file_name().unwrap_or_default().to_string_lossy());
    let draft = real.with_file_name(format!("{start}{}.tmp", std::process::id()));
    remove_abandoned(&real.with_file_name("."), &start);
    let written =
        write_draft(&draft, fs::metadata(&real).ok(), fill).and_then(|_locked| patiently(|| fs::rename(&draft, &real)));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// The draft is locked for as long as the file that this gives is open.
fn write_draft(
    path: &Path,
    like: Option<fs::Metadata>,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<File> {
    let mut file = loop {
        let file = File::options().read(true).write(true).create(true).truncate(true).open(path)?;
        // Until it was locked, a rival command could take it for abandoned. A disk with no locks loses none that way.
        if file.lock().is_err() || path.exists() {
            break file;
        }
    };
    if let Some(like) = like {
        file.set_permissions(like.permissions())?;
    }
    fill(&mut file)?;
    // Or the rename could reach the disk before the bytes do.
    file.sync_all()?;
    Ok(file)
}

/// Removes the drafts of one file that killed commands left, which no process has locked.
fn remove_abandoned(folder: &Path, start: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let process = name.to_str().and_then(|name| name.strip_prefix(start)?.strip_suffix(".tmp"));
        if process.is_some_and(|process| process.parse::<u32>().is_ok())
            && entry.file_type().is_ok_and(|sort| sort.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            drop(fs::remove_file(entry.path()));
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{ErrorKind, Write};

    /// Linux takes any write to this device, and refuses to flush it.
    #[test]
    fn a_draft_is_not_finished_until_it_is_flushed() {
        let outcome = super::write_draft("/dev/null".as_ref(), None, |file| file.write_all(b"name: Wren"));
        assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::InvalidInput));
    }
}
