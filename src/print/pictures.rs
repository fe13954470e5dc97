//! The game's files as Typst reads them. A picture is tried first, so that a bad one is told of by its name.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use image::{ImageFormat, ImageReader};
use rayon::prelude::*;
use typst::diag::{FileError, FileResult};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage, SvgImage};

use super::world::locked;
use crate::base::diagnostic::Diagnostic;
use crate::base::{Content, Span, limits};

const RASTER_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "avif"];

type Loaded = Result<Bytes, Diagnostic>;

pub struct Pictures {
    files: BTreeMap<String, Content>,
    /// A problem here has no place yet.
    loaded: Mutex<BTreeMap<String, Loaded>>,
    pixels: AtomicU64,
}

fn ending(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_lowercase()
}

fn unreadable(path: &str) -> Diagnostic {
    Diagnostic::unplaced("picture", format!("`{path}` cannot be read as a picture"))
        .with_hint("open it in a picture editor, and save it again as a PNG, a JPEG or an SVG")
}

impl Pictures {
    pub fn new(files: BTreeMap<String, Content>) -> Self {
        Pictures { files, loaded: Mutex::default(), pixels: AtomicU64::new(0) }
    }

    /// Tries the pictures that the text shows, and says whether all are sound. None is unpacked if there are too many.
    pub fn prepare(&self, shown: &[String]) -> bool {
        let measured: Vec<Loaded> = shown.iter().map(|path| self.measure(path, true)).collect();
        let is_too_much = self.pixels.load(Ordering::Relaxed) > limits::PRINT_PIXELS;
        let tried = shown.par_iter().zip(measured).map(|(path, bytes)| {
            (path.clone(), if is_too_much { bytes } else { bytes.and_then(|bytes| unpack(path, bytes)) })
        });
        let tried: Vec<(String, Loaded)> = tried.collect();
        let are_sound = tried.iter().all(|(_, loaded)| loaded.is_ok());
        locked(&self.loaded).extend(tried);
        are_sound
    }

    /// In bytes, of those that are files.
    pub fn size_of(&self, shown: &[String]) -> usize {
        let size = |path| if let Content::Copied(file) = self.files.get(path)? { Some(file.size()) } else { None };
        shown.iter().filter_map(size).sum::<u64>() as usize
    }

    pub fn read(&self, path: &str) -> FileResult<Bytes> {
        if !self.files.contains_key(path) {
            return Err(FileError::NotFound(path.into()));
        }
        let mut loaded = locked(&self.loaded);
        let load = || self.measure(path, false).and_then(|bytes| unpack(path, bytes));
        loaded.entry(path.to_owned()).or_insert_with(load).clone().map_err(|_| FileError::AccessDenied)
    }

    /// Reads a file, and holds the size that a picture states to the limits.
    fn measure(&self, path: &str, is_shown: bool) -> Loaded {
        let bytes = Bytes::new(self.files[path].bytes()?.into_owned());
        let format = image::guess_format(&bytes).ok().filter(|format| ExchangeFormat::try_from(*format).is_ok());
        let Some(format) = format else {
            let is_picture = ending(path) != "svg" && (is_shown || RASTER_ENDINGS.contains(&ending(path).as_str()));
            return if is_picture { Err(unreadable(path)) } else { Ok(bytes) };
        };
        let pixels = pixels(&bytes, format).ok_or_else(|| unreadable(path))?;
        if pixels > limits::PICTURE_PIXELS {
            let problem = Diagnostic::limit(format!("`{path}` has {pixels} pixels"), limits::PICTURE_PIXELS);
            return Err(problem.with_hint("make it smaller; 300 pixels to the inch is as fine as a press prints"));
        }
        let before = self.pixels.fetch_add(pixels, Ordering::Relaxed);
        if before <= limits::PRINT_PIXELS && before + pixels > limits::PRINT_PIXELS {
            let what = format!("with `{path}`, the pictures of one PDF have too many pixels");
            return Err(Diagnostic::limit(what, limits::PRINT_PIXELS).with_hint("make the largest ones smaller"));
        }
        Ok(bytes)
    }

    /// Each file that could not be used, and why.
    pub fn problems(&self) -> Vec<(String, Diagnostic)> {
        let loaded = locked(&self.loaded);
        loaded.iter().filter_map(|(path, loaded)| Some((path.clone(), loaded.clone().err()?))).collect()
    }

    /// The file that was read as `bytes`.
    pub fn path_of(&self, bytes: &Bytes) -> Option<String> {
        let loaded = locked(&self.loaded);
        loaded.iter().find(|(_, loaded)| loaded.as_ref().is_ok_and(|own| own == bytes)).map(|(path, _)| path.clone())
    }

    pub fn span(&self, path: &str) -> Option<Span> {
        if let Content::Copied(file) = self.files.get(path)? { Some(file.span()) } else { None }
    }
}

fn pixels(bytes: &[u8], format: ImageFormat) -> Option<u64> {
    let (width, height) = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().ok()?;
    Some(u64::from(width) * u64::from(height))
}

/// Typst remembers what it has unpacked, so this is not done twice.
fn unpack(path: &str, bytes: Bytes) -> Loaded {
    let is_sound = match ExchangeFormat::detect(&bytes) {
        Some(format) => RasterImage::plain(bytes.clone(), format).is_ok(),
        None => ending(path) != "svg" || SvgImage::new(bytes.clone()).is_ok(),
    };
    if is_sound { Ok(bytes) } else { Err(unreadable(path)) }
}
