//! What browsers are shown: the last good site, laid out as in `out/`, and news of each build.
//!
//! `GET /.rulesmith/state` gives `{"version", "site", "problems", "more", "notice"}` once the first build is over.
//! With `?after=VERSION` the answer is held until `version` is another, or for 25 seconds. `version` changes with
//! every build. `site` changes with each that succeeds, and is the signal for a page to reload.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use serde_json::{Value as Json, json};

use super::games::Site;
use super::http::{Request, Response};
use super::moves::Moves;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::embedded::defaults;
use crate::base::{Content, Deferred, Span, escape, garbage};
use crate::cli::console;
use crate::pipeline::on_new_workers;
use crate::targets::site::front_pages;

/// No game is served here, since hidden folders are not games.
const OWN: &str = "/.rulesmith/";
const LONGEST_POLL: Duration = Duration::from_secs(25);
const MOST_SHOWN: usize = 50;
/// How much of a long line is shown on each side of a mistake.
const EXCERPT_BYTES: usize = 160;

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Notice {
    /// With the template that is slow, if one is.
    Building {
        template: Option<String>,
    },
    Stopped,
}

#[derive(Default)]
struct State {
    /// 0 until there is news.
    version: u64,
    site_version: u64,
    sites: Vec<Site>,
    moves: Moves,
    problems: Vec<Diagnostic>,
    notice: Option<Notice>,
}

pub struct Preview {
    /// Versions count on from this, so that a page left open can tell a new server from the old.
    started: u64,
    state: Mutex<State>,
    news: Condvar,
}

impl Preview {
    pub fn new() -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
        Preview { started, state: Mutex::default(), news: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, state: &mut State) {
        state.version = state.version.max(self.started) + 1;
        self.news.notify_all();
    }

    pub fn publish(&self, sites: Vec<Site>, problems: &[Diagnostic]) {
        let mut state = self.state();
        self.tell(&mut state);
        if !state.sites.iter().map(Arc::as_ptr).eq(sites.iter().map(Arc::as_ptr)) {
            let state = &mut *state;
            state.moves.note(&state.sites, &sites);
            state.site_version = state.version;
            garbage::put_out(std::mem::replace(&mut state.sites, sites));
        }
        (state.problems, state.notice) = (problems.to_vec(), None);
        state.problems.sort_by_key(|problem| !problem.is_error());
    }

    pub fn announce(&self, notice: Notice, problem: Option<&Diagnostic>) {
        let mut state = self.state();
        if state.notice.as_ref() != Some(&notice) {
            self.tell(&mut state);
            (state.problems, state.notice) = (problem.into_iter().cloned().collect(), Some(notice));
        }
    }

    pub fn answer(&self, request: &Request) -> Response {
        let (mut response, site) = self.look_up(request);
        let Content::Deferred(deferred) = &response.body else { return response };
        let mut report = Report::default();
        let made = on_new_workers(|| deferred.make(&mut report));
        let (has_errors, problems) = (report.has_errors(), report.finish());
        console::show(&problems);
        let mut state = self.state();
        // They stand on every page until the next build, as that build's own do.
        let news: Vec<Diagnostic> = problems.into_iter().filter(|problem| !state.problems.contains(problem)).collect();
        if !news.is_empty() && state.site_version == site {
            state.problems.splice(..0, news);
            self.tell(&mut state);
        }
        let status = if has_errors { "500 Internal Server Error" } else { "404 Not Found" };
        let Some(made) = made else { return state.unbuilt().with_status(status) };
        response.body = made;
        response
    }

    /// With the version of the site that it is from.
    fn look_up(&self, Request { path, query }: &Request) -> (Response, u64) {
        let own = path.strip_prefix(OWN);
        let after = query.strip_prefix("after=").filter(|_| own == Some("state")).and_then(|n| n.parse().ok());
        let is_old = |state: &mut State| state.version == 0 || Some(state.version) == after;
        let waited = self.news.wait_timeout_while(self.state(), LONGEST_POLL, is_old);
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let response = match own {
            Some("state") => Response::file("state.json", state.to_json().to_string()),
            Some(name @ ("preview.js" | "preview.css")) => Response::file(name, embedded(name)),
            _ => state.file(path.trim_start_matches('/')).unwrap_or_else(|| match state.sites.is_empty() {
                true => state.unbuilt().with_status("503 Service Unavailable"),
                false => state.front_page("404.html").with_status("404 Not Found"),
            }),
        };
        (response, state.site_version)
    }
}

fn embedded(name: &str) -> &'static str {
    defaults(&format!("serve/{name}")).next().map_or("", |(_, text)| text)
}

impl State {
    /// Only what a build made can be found, whatever `path` holds.
    fn file(&self, path: &str) -> Option<Response> {
        let folder_at = |path: &str| Response::redirect(&format!("/{}/", escape::url(path)));
        if path.is_empty() || path == "index.html" {
            return match &self.sites[..] {
                [] => None,
                [only] => Some(folder_at(&only.0.folder)),
                _ => Some(self.front_page("index.html")),
            };
        }
        if let Some(moved) = self.moves.of(path) {
            return Some(Response::redirect(&format!("/{}", escape::url(moved))));
        }
        let (folder, inside) = path.split_once('/').unwrap_or((path, ""));
        let (_, files) = &**self.sites.iter().find(|site| site.0.folder == folder)?;
        let index = format!("{}/index.html", inside.trim_end_matches('/'));
        match (files.get(inside), files.get(index.trim_start_matches('/'))) {
            (Some(page), _) if inside.ends_with(".html") => Some(self.page(page.clone())),
            (Some(file), _) => Some(Response::content(inside, file.clone())),
            (None, Some(page)) if path.ends_with('/') => Some(self.page(page.clone())),
            (None, index) => index.map(|_| folder_at(path)),
        }
    }

    fn front_page(&self, name: &str) -> Response {
        let listings: Vec<_> = self.sites.iter().map(|site| site.0.clone()).collect();
        let pages = front_pages(&listings).unwrap_or_default();
        self.page(pages.get(name).cloned().unwrap_or(Content::Made(vec![])))
    }

    fn unbuilt(&self) -> Response {
        self.page(embedded("unbuilt.html").to_owned().into())
    }

    fn page(&self, html: Content) -> Response {
        let site = self.site_version;
        if let Content::Made(html) = &html {
            return Response::file("page.html", with_script(html, site));
        }
        let page = Deferred::new(move |report| {
            let html = if let Content::Deferred(deferred) = &html { &deferred.make(report)? } else { &html };
            Some(with_script(&report.ok(html.bytes())?, site).into())
        });
        Response::content("page.html", Content::Deferred(page))
    }

    fn to_json(&self) -> Json {
        json!({
            "version": self.version, "site": self.site_version, "notice": self.notice,
            "problems": self.problems.iter().take(MOST_SHOWN).map(with_excerpts).collect::<Json>(),
            "more": self.problems.len().saturating_sub(MOST_SHOWN),
        })
    }
}

/// A page, with the script that reloads it.
fn with_script(html: &[u8], site_version: u64) -> Vec<u8> {
    let script = embedded("script.html").replace("SITE", &site_version.to_string());
    let end = html.windows(7).rposition(|tag| tag.eq_ignore_ascii_case(b"</body>")).unwrap_or(html.len());
    [&html[..end], script.as_bytes(), &html[end..]].concat()
}

fn with_excerpts(problem: &Diagnostic) -> Json {
    let excerpt = |span: &Span, label: Option<&str>| {
        let (line, marked) = span.first_line();
        let start = line.floor_char_boundary(marked.start.saturating_sub(EXCERPT_BYTES));
        let marked = marked.start..line.floor_char_boundary(marked.end.min(marked.start + EXCERPT_BYTES));
        let end = line.floor_char_boundary(marked.end + EXCERPT_BYTES);
        json!({
            "file": span.path(), "line": span.line(), "label": label,
            "before": line[start..marked.start], "marked": line[marked.clone()], "after": line[marked.end..end],
        })
    };
    let related = problem.related().iter().map(|(span, label)| excerpt(span, Some(label)));
    let mut json = problem.to_json();
    json["excerpts"] = problem.span().map(|span| excerpt(span, None)).into_iter().chain(related).collect();
    json
}
