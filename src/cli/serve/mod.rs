//! `rulesmith serve`: builds in memory on each save, and shows the result to browsers on this computer.

mod games;
mod http;
mod moves;
mod preview;
mod watch;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use games::Games;
use preview::{Notice, Preview};
use watch::Watcher;

use super::console::{self, Status};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::garbage;
use crate::pipeline::on_workers;
use crate::source::remember_yaml;
use crate::template::slow_template;

/// After this long, the page says that a build is under way.
const SLOW_SECONDS: u64 = 2;

/// Show the site in a browser, and again each time a file is saved
#[derive(clap::Args)]
#[command(after_help = "\
Only this computer can see it, and nothing is written. Ctrl+C stops it.

Examples:
  rulesmith serve my-game
  rulesmith serve --port 8001")]
pub struct Arguments {
    /// A game or a folder of games [default: this folder, or content/]
    path: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

pub fn run(Arguments { path, port }: Arguments) -> Status {
    let mut report = Report::default();
    super::games_at(path.as_deref(), &mut report);
    if !report.has_errors() {
        let Err(problem) = serve(super::path_or_default(path.as_deref()), port);
        report.push(problem);
    }
    console::finish(report)
}

fn listen(port: u16) -> Result<(TcpListener, u16), Diagnostic> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    listener.and_then(|listener| listener.local_addr().map(|address| (listener, address.port()))).map_err(|error| {
        let other = format!("choose another with `--port {}`", if port == 8001 { 8002 } else { 8001 });
        match error.kind() {
            ErrorKind::AddrInUse => Diagnostic::unplaced("io", format!("port {port} is already in use"))
                .with_hint(format!("if `rulesmith serve` is running in another window, use or stop that; or {other}")),
            _ => Diagnostic::unplaced("io", format!("cannot listen on port {port}: {error}")).with_hint(other),
        }
    })
}

fn serve(root: &Path, port: u16) -> Result<std::convert::Infallible, Diagnostic> {
    remember_yaml();
    let (listener, port) = listen(port)?;
    let (mut watcher, preview) = (Watcher::new(root)?, Arc::new(Preview::new()));
    let shown = preview.clone();
    std::thread::spawn(move || http::serve(&listener, move |request| shown.answer(request)));
    console::say(format!("Open http://127.0.0.1:{port}/ in your browser. Ctrl+C stops this."));
    let (mut games, mut changed) = (Games::new(root), vec![]);
    loop {
        let start = Instant::now();
        let stale = games.find_stale(&changed);
        // Before the build reads them, so that no save is missed.
        watcher.watch(games.folders())?;
        games = rebuild(games, stale, &preview)?;
        let problems = games.problems();
        preview.publish(games.sites(), &problems);
        console::show(&problems);
        let (tally, seconds) = (console::tally(&problems), start.elapsed().as_secs_f64());
        console::say(match problems.iter().any(Diagnostic::is_error) {
            true => format!("Not built: {tally}. Save a fix, and it is tried again."),
            false if tally.is_empty() => format!("Built in {seconds:.2} s."),
            false => format!("Built in {seconds:.2} s, with {tally}."),
        });
        garbage::collect();
        changed = watcher.wait();
    }
}

/// Builds on another thread, so that this one can tell the page of a slow build.
fn rebuild(mut games: Games, stale: Vec<PathBuf>, preview: &Preview) -> Result<Games, Diagnostic> {
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || {
        on_workers(|| games.build(stale));
        drop(done.send(games));
    });
    let start = Instant::now();
    let fatal = loop {
        match finished.recv_timeout(Duration::from_millis(200)) {
            Ok(games) => return Ok(games),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                break Diagnostic::unplaced("io", "the build crashed").with_hint("this is a bug in Rulesmith");
            }
        }
        if start.elapsed().as_secs() >= SLOW_SECONDS {
            preview.announce(Notice::Building { template: slow_template(SLOW_SECONDS) }, None);
        }
    };
    preview.announce(Notice::Stopped, Some(&fatal));
    // Time for the open pages to hear of it.
    std::thread::sleep(Duration::from_millis(500));
    let hint = format!("{}; then run `rulesmith serve` again, as it has had to stop", fatal.hint().unwrap_or_default());
    Err(fatal.with_hint(hint))
}
