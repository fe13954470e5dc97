//! Files that are held in memory: a whole game, or an editor's unsaved buffers over other sources.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::sources::{Found, Sources};
use crate::base::Asset;

#[derive(Default)]
pub struct Memory {
    /// By real path.
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    /// What the files hide, or add to.
    below: Option<Box<dyn Sources>>,
}

impl Memory {
    pub fn over(below: impl Sources + 'static) -> Self {
        Memory { files: BTreeMap::new(), below: Some(Box::new(below)) }
    }

    pub fn put(&mut self, path: impl AsRef<Path>, text: &str) {
        self.files.insert(self.key(path.as_ref()), text.as_bytes().into());
    }

    /// The real path that `path` has, or would have once it was saved.
    pub fn key(&self, path: &Path) -> PathBuf {
        let saved = |part: &Path| Some((self.below.as_ref()?.real_path(part)?, path.strip_prefix(part).ok()?));
        let (mut key, rest) = path.ancestors().find_map(saved).unwrap_or((PathBuf::new(), path));
        for part in rest.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => _ = key.pop(),
                _ => key.push(part),
            }
        }
        key
    }
}

impl Sources for Memory {
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let key = self.key(path);
        if self.files.keys().any(|file| file.starts_with(&key)) {
            return Some(key);
        }
        self.below.as_ref()?.real_path(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.files.contains_key(&self.key(path)) || self.below.as_ref().is_some_and(|below| below.is_file(path))
    }

    fn walk(&self, folder: &Path, visit: &mut dyn FnMut(&Path, Found) -> bool) {
        let real = self.key(folder);
        let mut own = BTreeMap::new();
        for (key, bytes) in &self.files {
            own.extend(key.strip_prefix(&real).ok().map(|inside| (folder.join(inside), bytes.clone())));
        }
        if let Some(below) = &self.below {
            below.walk(folder, &mut |path, found| !own.contains_key(path) && visit(path, found));
        }
        for (path, bytes) in own {
            let size = bytes.len() as u64;
            let file = Asset::new(&path, size, move |_| Ok(Box::new(Cursor::new(bytes.clone()))));
            visit(&path, Found::File(file));
        }
    }
}
