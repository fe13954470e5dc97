//! Remembers where pages went, so that an open page can follow its chapter's file to a new name.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::games::Site;
use crate::base::Content;

/// A page that is gone is taken to be the new one in its folder that has its title.
#[derive(Default)]
pub struct Moves {
    /// The title of each page that is gone, by its path. The new one may come a build later.
    lost: BTreeMap<String, Vec<u8>>,
    /// The new path of each that was found again.
    moved: BTreeMap<String, String>,
}

fn pages(sites: &[Site]) -> BTreeMap<String, &Content> {
    let mut pages = BTreeMap::new();
    for (listing, files) in sites.iter().map(|site| &**site) {
        for (path, content) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
            pages.insert(format!("{}/{path}", listing.folder), content);
        }
    }
    pages
}

fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn title(page: &Content) -> Option<Vec<u8>> {
    let html = page.bytes().ok()?;
    let rest = &html[html.windows(7).position(|tag| tag == b"<title>")? + 7..];
    rest.split(|byte| *byte == b'<').next().map(<[u8]>::to_vec)
}

impl Moves {
    pub fn note(&mut self, before: &[Site], after: &[Site]) {
        let (before, after) = (pages(before), pages(after));
        self.lost.retain(|path, _| !after.contains_key(path));
        self.moved.retain(|path, _| !after.contains_key(path));
        // A title costs the making of its page, so only those that could match are read.
        let folders: BTreeSet<&str> = after.keys().map(|path| folder(path)).collect();
        for (path, html) in
            before.iter().filter(|(path, _)| !after.contains_key(*path) && folders.contains(folder(path)))
        {
            self.lost.extend(title(html).map(|title| (path.clone(), title)));
        }
        for (path, html) in after.iter().filter(|(path, _)| !before.contains_key(*path)) {
            let title = LazyCell::new(|| title(html));
            let same =
                self.lost.iter().find(|(old, lost)| folder(old) == folder(path) && title.as_ref() == Some(*lost));
            if let Some(old) = same.map(|(old, _)| old.clone()) {
                self.lost.remove(&old);
                self.moved.insert(old, path.clone());
            }
        }
    }

    /// That page may have moved again.
    pub fn of(&self, path: &str) -> Option<&str> {
        self.moved.get(path).map(String::as_str)
    }
}
