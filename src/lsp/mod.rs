//! The language server, which answers an editor from the compiler's own analysis of its unsaved text.
//!
//! One thread reads messages. The other answers them, and between them checks each changed game a step at a time, so
//! that a newer change drops the steps that are left.

mod answers;
mod checking;
mod client;
mod completion;
mod documents;
mod fixes;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod games;
mod outline;
mod parts;
mod problems;
mod rename;
mod server;
mod snapshot;
mod survey;
mod transport;
mod uri;
mod workspace;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use lsp_server::{ErrorCode, Message, RequestId, Response};
use server::Server;
use transport::Incoming;

use crate::pipeline::on_workers;
use crate::template::interrupt_renders;

#[derive(Default)]
struct Inbox {
    waiting: VecDeque<Incoming>,
    /// Whether the server is at work that no request waits for.
    is_checking: bool,
}

#[derive(Default)]
struct Shared {
    inbox: Mutex<Inbox>,
    arrived: Condvar,
}

impl Shared {
    fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deliver(&self, incoming: Incoming) {
        let mut inbox = self.inbox();
        let outdates = match &incoming {
            Incoming::Message(Message::Notification(notice)) => {
                ["textDocument/didChange", "textDocument/didClose", "exit"].contains(&notice.method.as_str())
            }
            Incoming::Message(Message::Request(request)) => request.method == "shutdown",
            Incoming::End => true,
            _ => false,
        };
        if outdates && inbox.is_checking {
            interrupt_renders(true);
        }
        match cancelled(&incoming) {
            Some(id) => {
                let is_it = |it: &&mut Incoming| matches!(it, Incoming::Message(Message::Request(it)) if it.id == id);
                if let Some(request) = inbox.waiting.iter_mut().find(is_it) {
                    *request = Incoming::Cancelled(id.clone());
                }
            }
            None => inbox.waiting.push_back(incoming),
        }
        self.arrived.notify_one();
    }

    /// The next message. With none, it waits for one, unless the server `has_work` to go on with.
    fn next(&self, has_work: bool) -> Option<Incoming> {
        let mut inbox = self.inbox();
        interrupt_renders(false);
        inbox.is_checking = false;
        while inbox.waiting.is_empty() && !has_work {
            inbox = self.arrived.wait(inbox).unwrap_or_else(PoisonError::into_inner);
        }
        inbox.is_checking = inbox.waiting.is_empty();
        inbox.waiting.pop_front()
    }
}

fn cancelled(incoming: &Incoming) -> Option<RequestId> {
    let Incoming::Message(Message::Notification(notice)) = incoming else { return None };
    (notice.method == "$/cancelRequest").then(|| serde_json::from_value(notice.params["id"].clone()).ok())?
}

/// Serves one client until it leaves. Gives whether it asked for a shutdown first.
pub fn serve(mut input: impl BufRead + Send + 'static, output: &mut impl Write) -> io::Result<bool> {
    let (shared, mut server) = (Arc::new(Shared::default()), Server::default());
    let reader = shared.clone();
    std::thread::Builder::new().spawn(move || {
        while let Ok(Some(incoming)) = transport::read(&mut input) {
            reader.deliver(incoming);
        }
        reader.deliver(Incoming::End);
    })?;
    loop {
        match shared.next(server.has_work()) {
            None => _ = survives(|| server.work()),
            Some(Incoming::End) => return Ok(server.is_shut_down()),
            Some(Incoming::Message(Message::Notification(notice))) if notice.method == "exit" => {
                return Ok(server.is_shut_down());
            }
            Some(Incoming::Message(message)) => {
                let asked = if let Message::Request(request) = &message { Some(request.id.clone()) } else { None };
                if let (false, Some(id)) = (survives(|| server.receive(message)), asked) {
                    server.outbox.push(refusal(id, ErrorCode::InternalError, "Rulesmith has a fault here"));
                }
            }
            Some(Incoming::Cancelled(id)) => server.outbox.push(refusal(id, ErrorCode::RequestCanceled, "cancelled")),
            Some(Incoming::Unreadable(code, why)) => transport::write_complaint(output, code, &why)?,
        }
        for message in server.outbox.drain(..) {
            message.write(output)?;
        }
    }
}

/// A fault of ours costs one answer, and not the editor's session.
fn survives(work: impl FnOnce() + Send) -> bool {
    catch_unwind(AssertUnwindSafe(|| on_workers(work))).is_ok()
}

fn refusal(id: RequestId, code: ErrorCode, why: &str) -> Message {
    Response::new_err(id, code as i32, why.to_owned()).into()
}
