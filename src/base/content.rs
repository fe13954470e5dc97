//! What one file of the output holds.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Report};
use super::spill::{Spilled, no_room};
use super::{Asset, Digest};

#[derive(Clone)]
pub enum Content {
    Made(Vec<u8>),
    /// A picture or the like, which stays among the sources until it is wanted.
    Copied(Asset),
    /// Made, and moved out of memory.
    Spilled(Spilled),
    /// Yet to be made. A build makes every one, and a preview only those that are asked for.
    Deferred(Deferred),
}

type Maker = dyn Fn(&mut Report) -> Option<Content> + Send + Sync;

#[derive(Clone)]
pub struct Deferred(Arc<Maker>);

impl Deferred {
    pub fn new(make: impl Fn(&mut Report) -> Option<Content> + Send + Sync + 'static) -> Self {
        Deferred(Arc::new(make))
    }

    /// `None` if that finds an error, or that there is no such file after all.
    pub fn make(&self, report: &mut Report) -> Option<Content> {
        (self.0)(report)
    }

    fn made(&self) -> Result<Content, Diagnostic> {
        let mut report = Report::default();
        let content = self.make(&mut report).unwrap_or(Content::Made(vec![]));
        report.into_iter().find(Diagnostic::is_error).map_or(Ok(content), Err)
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Content::Made(bytes)
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Content::Made(text.into())
    }
}

impl Content {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Diagnostic> {
        match self {
            Content::Made(bytes) => Ok(bytes.into()),
            other => other.clone().into_bytes().map(Cow::Owned),
        }
    }

    pub fn into_bytes(self) -> Result<Vec<u8>, Diagnostic> {
        match self {
            Content::Made(bytes) => Ok(bytes),
            Content::Copied(asset) => asset.read(),
            Content::Spilled(spilled) => spilled.read_all().map_err(no_room),
            Content::Deferred(deferred) => deferred.made()?.into_bytes(),
        }
    }

    /// Its size, and a reader that holds no more of it than is in memory already.
    pub fn open(self) -> Result<(u64, Box<dyn Read>), Diagnostic> {
        Ok(match self {
            Content::Made(bytes) => (bytes.len() as u64, Box::new(Cursor::new(bytes))),
            Content::Copied(asset) => (asset.size(), asset.open()?),
            Content::Spilled(spilled) => (spilled.size, Box::new(spilled)),
            Content::Deferred(deferred) => deferred.made()?.open()?,
        })
    }

    pub fn digest(&self) -> Result<Digest, Diagnostic> {
        match self {
            Content::Made(bytes) => Ok(Digest::of(bytes)),
            Content::Copied(asset) => Digest::of_copy(asset.open()?, io::sink())
                .map_err(|error| Diagnostic::io("read", asset.span().path().as_ref(), error)),
            Content::Spilled(spilled) => Ok(spilled.digest),
            Content::Deferred(deferred) => deferred.made()?.digest(),
        }
    }
}
