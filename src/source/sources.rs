//! Where a game's files come from. All reading of a game goes through [`Sources`].

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::base::Asset;

pub trait Sources: Sync {
    /// The one spelling of `path`, with no links or `..`, if anything is there.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    fn is_file(&self, path: &Path) -> bool;

    /// Shows `visit` all that is under `folder`, in any order. It need not enter a folder for which `visit` gives false.
    fn walk(&self, folder: &Path, visit: &mut dyn FnMut(&Path, Found) -> bool);
}

pub enum Found {
    File(Asset),
    Folder,
    /// A symbolic link that is not followed, and what it does.
    BadLink(&'static str),
    /// With the system's reason.
    Unreadable(String),
}

pub struct Disk;

impl Disk {
    pub fn file(path: &Path, metadata: &fs::Metadata) -> Asset {
        Asset::new(path, metadata.len(), |path| Ok(Box::new(fs::File::open(path)?)))
    }
}

impl Sources for Disk {
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn walk(&self, folder: &Path, visit: &mut dyn FnMut(&Path, Found) -> bool) {
        let Some(real) = self.real_path(folder) else { return };
        let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    match path.is_symlink() {
                        true => visit(path, Found::BadLink("loops, or leads nowhere")),
                        false => visit(path, Found::Unreadable(error.to_string())),
                    };
                    continue;
                }
            };
            let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
            let escapes = entry.path_is_symlink() && !self.real_path(path).is_some_and(|to| to.starts_with(&real));
            let found = if escapes {
                Found::BadLink("leads out of the game's folder")
            } else if is_folder {
                Found::Folder
            } else if entry.file_type().is_file() {
                match path.metadata() {
                    Ok(metadata) => Found::File(Disk::file(path, &metadata)),
                    Err(error) => Found::Unreadable(error.to_string()),
                }
            } else {
                continue;
            };
            let is_wanted = visit(path, found);
            if is_folder && (escapes || !is_wanted) {
                walk.skip_current_dir();
            }
        }
    }
}
