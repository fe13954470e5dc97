//! Keeps a large build's output from filling memory, by moving the excess to temporary files that have no name.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tempfile::{SpooledData, SpooledTempFile};

use super::diagnostic::{Diagnostic, Report};
use super::{Content, Digest};

/// What all the renders under way may keep in memory.
const MOST_HELD: usize = 64 << 20;
const LARGEST_UNSPOOLED: usize = 16 << 20;
const COPIED_AT_ONCE: u64 = 256 << 10;
const FREED_AT_ONCE: u64 = 2 << 20;
/// A temporary file lasts as long as any of its contents, so under `serve` each must come to an end.
const FULL_STORE: u64 = 32 << 20;

static HELD: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Each thread has its own, so that none waits for another's writing.
    static STORE: Cell<Weak<Mutex<Store>>> = const { Cell::new(Weak::new()) };
}

/// Counts bytes as held until it is dropped.
pub struct Held(usize);

impl Held {
    /// `None` if there is no room for so many.
    pub fn new(bytes: usize) -> Option<Held> {
        let (before, held) = (HELD.fetch_add(bytes, Ordering::Relaxed), Held(bytes));
        (before + bytes <= MOST_HELD).then_some(held)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        HELD.fetch_sub(self.0, Ordering::Relaxed);
    }
}

pub fn no_room(error: io::Error) -> Diagnostic {
    Diagnostic::io("write to", &std::env::temp_dir(), error)
        .with_hint("a large build needs room in the temporary folder")
}

struct Store {
    file: File,
    /// All past this has been moved out.
    needed: u64,
}

fn store(file: File, needed: u64) -> Arc<Mutex<Store>> {
    Arc::new(Mutex::new(Store { file, needed }))
}

/// A stretch of a temporary file. Reading uses it up.
#[derive(Clone)]
pub struct Spilled {
    store: Arc<Mutex<Store>>,
    start: u64,
    pub size: u64,
    pub digest: Digest,
}

pub fn spill(bytes: &[u8]) -> io::Result<Spilled> {
    let digest = Digest::of(bytes);
    let store = STORE.take().upgrade().map_or_else(|| tempfile::tempfile().map(|file| store(file, 0)), Ok)?;
    let mut open = store.lock().unwrap_or_else(PoisonError::into_inner);
    let (start, size) = (open.file.seek(SeekFrom::End(0))?, bytes.len() as u64);
    open.file.write_all(bytes)?;
    open.needed = start + size;
    drop(open);
    if start + size < FULL_STORE {
        STORE.set(Arc::downgrade(&store));
    }
    Ok(Spilled { store, start, size, digest })
}

impl Spilled {
    fn at_start(&self) -> io::Result<MutexGuard<'_, Store>> {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        store.file.seek(SeekFrom::Start(self.start))?;
        Ok(store)
    }

    pub fn read_all(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.size as usize);
        (&self.at_start()?.file).take(self.size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Which temporary file it is in, and where. Moving the last out first lets that file shrink.
    pub fn place(&self) -> (usize, u64) {
        (Arc::as_ptr(&self.store).addr(), self.start)
    }

    /// It cannot be read again, so that the output need not be on the disk twice.
    pub fn move_to(&self, to: &mut File) -> io::Result<()> {
        let mut pieces = BufReader::with_capacity(self.size.min(COPIED_AT_ONCE) as usize, self.clone());
        if io::copy(&mut pieces, to)? < self.size {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut store = self.at_start()?;
        if store.needed == self.start + self.size {
            store.needed = self.start;
            if self.start == 0 || self.start / FREED_AT_ONCE < (self.start + self.size) / FREED_AT_ONCE {
                store.file.set_len(self.start)?;
            }
        }
        Ok(())
    }
}

impl Read for Spilled {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.at_start()?.file).take(self.size).read(buffer)?;
        (self.start, self.size) = (self.start + count as u64, self.size - count as u64);
        Ok(count)
    }
}

/// One file that is made piece by piece, and leaves memory if it grows large.
pub struct Spool(SpooledTempFile, io::Result<()>);

impl Default for Spool {
    fn default() -> Self {
        Spool(SpooledTempFile::new(LARGEST_UNSPOOLED), Ok(()))
    }
}

impl Spool {
    /// A failure is kept for [`Self::finish`].
    pub fn push(&mut self, piece: impl AsRef<[u8]>) {
        if self.1.is_ok() {
            self.1 = self.0.write_all(piece.as_ref());
        }
    }

    pub fn finish(self, report: &mut Report) -> Option<Content> {
        let content = self.1.and_then(|()| match self.0.into_inner() {
            SpooledData::InMemory(bytes) => Ok(Content::Made(bytes.into_inner())),
            SpooledData::OnDisk(mut file) => {
                file.rewind()?;
                let (size, digest) = (file.metadata()?.len(), Digest::of_copy(&file, io::sink())?);
                Ok(Content::Spilled(Spilled { store: store(file, size), start: 0, size, digest }))
            }
        });
        report.ok(content.map_err(no_room))
    }
}

#[cfg(test)]
mod tests {
    use crate::base::Files;
    use crate::base::diagnostic::Report;

    #[test]
    fn output_past_what_memory_holds_reads_back_the_same() {
        let contents = [vec![1; super::MOST_HELD + 1], b"small".to_vec(), vec![2; super::MOST_HELD + 2]];
        let mut files = Files::default();
        for (at, bytes) in contents.iter().enumerate() {
            files.add(at.to_string(), bytes.clone(), None, &mut Report::default());
        }
        let files = files.into_map();
        assert!(matches!(files["0"], crate::base::Content::Spilled(_)));
        let (first, second) = (super::spill(b"one").unwrap(), super::spill(b"other").unwrap());
        assert_eq!([second.read_all().unwrap(), first.read_all().unwrap()], [&b"other"[..], b"one"]);
        assert!(files.values().zip(&contents).all(|(content, bytes)| *content.bytes().unwrap() == **bytes));
    }

    #[test]
    fn moving_one_file_out_leaves_the_others_of_its_store_whole() {
        let (folder, texts) = (tempfile::tempdir().unwrap(), ["first", "second", "third"]);
        let contents = texts.map(|text| text.repeat(300_000));
        for (order, is_freed) in [([0, 1, 2], false), ([1, 2, 0], false), ([2, 1, 0], true)] {
            let spilled = contents.each_ref().map(|text| super::spill(text.as_bytes()).unwrap());
            for at in order {
                let path = folder.path().join(texts[at]);
                spilled[at].move_to(&mut std::fs::File::create(&path).unwrap()).unwrap();
                assert!(std::fs::read_to_string(path).unwrap() == contents[at], "{order:?}");
            }
            assert_eq!(spilled[0].move_to(&mut tempfile::tempfile().unwrap()).is_err(), is_freed);
        }
    }
}
