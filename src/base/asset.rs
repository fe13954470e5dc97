//! A file that is known by its place and size, and read only when it is needed.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::diagnostic::Diagnostic;
use super::{SourceFile, Span, limits};

type Opener = dyn Fn(&Path) -> io::Result<Box<dyn Read + Send>> + Send + Sync;

#[derive(Clone)]
pub struct Asset {
    path: Arc<Path>,
    size: u64,
    opener: Arc<Opener>,
}

impl Asset {
    pub fn new(
        path: &Path,
        size: u64,
        opener: impl Fn(&Path) -> io::Result<Box<dyn Read + Send>> + Send + Sync + 'static,
    ) -> Self {
        Asset { path: path.into(), size, opener: Arc::new(opener) }
    }

    /// In bytes, when it was found.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// A place for a problem with the file as a whole.
    pub fn span(&self) -> Span {
        SourceFile::unread(&self.path)
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>, Diagnostic> {
        (self.opener)(&self.path).map_err(|error| Diagnostic::io("read", &self.path, error))
    }

    /// Whoever finds a file holds its size to the limit. This refuses only one that has since grown past it.
    pub fn read(&self) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = Vec::with_capacity(self.size as usize + 1);
        // A pipe states no size.
        let read = self.open()?.take(limits::FILE_BYTES.max(self.size) + 1).read_to_end(&mut bytes);
        read.map_err(|error| Diagnostic::io("read", &self.path, error))?;
        if bytes.len() as u64 > self.size {
            self.hold_to_limit(bytes.len() as u64)?;
        }
        Ok(bytes)
    }

    pub fn hold_to_limit(&self, size: u64) -> Result<(), Diagnostic> {
        if size <= limits::FILE_BYTES {
            return Ok(());
        }
        let problem = Diagnostic::limit("this file is too large", format!("{} MiB", limits::FILE_BYTES >> 20));
        Err(problem.at(&self.span()).with_hint("make it smaller, or split it into a folder of smaller files"))
    }
}
