//! Runs Typst on a document, on threads of its own and against a deadline.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use memchr::memmem;
use typst::diag::SourceDiagnostic;
use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use super::cards::Imposition;
use super::inspect::Findings;
use super::turns::Turn;
use super::world::{Sandbox, locked};
use crate::base::{limits, seal};
use crate::template::template_seconds;

const PULSE: Duration = Duration::from_millis(500);

// The memory that a byte of cards takes, and a byte of a picture's file, against a byte of the book.
const CARD_WEIGHT: usize = 8;
const PICTURE_BYTES_PER_WEIGHT: usize = 10;

#[derive(Default)]
pub struct Outcome {
    pub pdf: Option<Vec<u8>>,
    pub remarks: Vec<SourceDiagnostic>,
    pub findings: Findings,
}

pub enum Stop {
    /// After so many seconds.
    Overdue(u64),
    Crashed,
}

/// `shown` are the pictures that the text shows.
pub fn typeset(sandbox: Arc<Sandbox>, shown: Vec<String>, cards: Option<Imposition>) -> Result<Outcome, Stop> {
    let weight = sandbox.bytes * if cards.is_some() { CARD_WEIGHT } else { 1 };
    let weight = weight + sandbox.pictures.size_of(&shown) / PICTURE_BYTES_PER_WEIGHT;
    // The steps and the time that a game's own design is allowed must not depend on what else is being set.
    let has_own_design = sandbox.own_designs().next().is_some();
    let turn = if has_own_design { Turn::alone() } else { Turn::wait_for(weight) };
    let (is_alone, turn) = (turn.is_alone, Arc::new(Mutex::new(Some(turn))));
    // On the build's own threads, Typst's waits would take up other work, which may itself want the turn.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cores.min(8)).stack_size(16 << 20).panic_handler(drop);
    let threads = threads.build().map_err(|_| Stop::Crashed)?;
    let ((done, outcome), own, own_turn) = (mpsc::channel(), sandbox.clone(), turn.clone());
    threads.spawn(move || {
        let (outcome, document) = run(&own, &shown, cards);
        _ = done.send(outcome);
        drop((document, own));
        drop(locked(&own_turn).take());
    });
    let seconds = template_seconds().saturating_add((sandbox.bytes / limits::DESIGN_BYTES_PER_SECOND) as u64);
    let start = Instant::now();
    loop {
        match outcome.recv_timeout(PULSE) {
            Ok(outcome) => return Ok(outcome),
            Err(RecvTimeoutError::Disconnected) => return Err(Stop::Crashed),
            Err(RecvTimeoutError::Timeout) if has_own_design && start.elapsed().as_secs() >= seconds => {
                sandbox.abandon();
                // Its threads may never end.
                drop(locked(&turn).take());
                return Err(Stop::Overdue(seconds));
            }
            // A card is tried at several sizes, and Typst would keep every trial until the last card is set.
            Err(RecvTimeoutError::Timeout) if cards.is_some() && is_alone => typst::comemo::evict(1),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

/// Gives the pages too, as no one need wait while they are freed.
fn run(sandbox: &Sandbox, shown: &[String], cards: Option<Imposition>) -> (Outcome, Option<PagedDocument>) {
    let mut outcome = Outcome::default();
    if !sandbox.pictures.prepare(shown) {
        return (outcome, None);
    }
    let compiled = typst::compile::<PagedDocument>(sandbox);
    outcome.remarks.extend(compiled.warnings);
    let document = compiled.output.map_err(|errors| outcome.remarks.extend(errors)).ok();
    if let Some(document) = &document {
        outcome.findings = Findings::in_document(document, sandbox);
        let imposed = cards.map(|cards| cards.apply(document));
        let document = imposed.as_ref().unwrap_or(document);
        let options = PdfOptions { creator: Smart::Custom(Some("Rulesmith".to_owned())), ..PdfOptions::default() };
        let pdf = typst_pdf::pdf(document, &options).map_err(|errors| outcome.remarks.extend(errors));
        outcome.pdf = pdf.ok().map(sealed);
    }
    (outcome, document)
}

/// The `/ID` is in the trailer, which follows all that the file gives an offset to, so its length may change.
fn sealed(mut pdf: Vec<u8>) -> Vec<u8> {
    let Some(start) = memmem::rfind(&pdf, b"/ID[") else { return pdf };
    let Some(length) = memchr::memchr(b']', &pdf[start..]) else { return pdf };
    pdf.splice(start..start + length, format!("/ID[<{0}><{0}>", "0".repeat(32)).into_bytes());
    seal::close(pdf)
}
