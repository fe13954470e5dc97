//! The messages that wait for their turn.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use lsp_server::{Message, RequestId};

use super::transport::Incoming;
use crate::template::interrupt_renders;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Incoming>,
    /// Whether the server is at work that no request waits for.
    is_checking: bool,
}

#[derive(Default)]
pub struct Inbox {
    queue: Mutex<Queue>,
    arrived: Condvar,
}

impl Inbox {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A change stops the templates that are being rendered for the text before it.
    pub fn deliver(&self, incoming: Incoming) {
        let mut queue = self.queue();
        let outdates = match &incoming {
            Incoming::Message(Message::Notification(notice)) => {
                ["textDocument/didChange", "textDocument/didClose", "exit"].contains(&notice.method.as_str())
            }
            Incoming::Message(Message::Request(request)) => request.method == "shutdown",
            Incoming::End => true,
            _ => false,
        };
        if outdates && queue.is_checking {
            interrupt_renders(true);
        }
        match cancelled(&incoming) {
            Some(id) => {
                let is_it = |it: &&mut Incoming| matches!(it, Incoming::Message(Message::Request(it)) if it.id == id);
                if let Some(request) = queue.waiting.iter_mut().find(is_it) {
                    *request = Incoming::Cancelled(id.clone());
                }
            }
            None => queue.waiting.push_back(incoming),
        }
        self.arrived.notify_one();
    }

    /// The next message. With none, it waits for one, unless the server `has_work` to go on with.
    pub fn next(&self, has_work: bool) -> Option<Incoming> {
        let mut queue = self.queue();
        interrupt_renders(false);
        queue.is_checking = false;
        while queue.waiting.is_empty() && !has_work {
            queue = self.arrived.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        queue.is_checking = queue.waiting.is_empty();
        queue.waiting.pop_front()
    }
}

fn cancelled(incoming: &Incoming) -> Option<RequestId> {
    let Incoming::Message(Message::Notification(notice)) = incoming else { return None };
    (notice.method == "$/cancelRequest").then(|| serde_json::from_value(notice.params["id"].clone()).ok())?
}
