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
mod inbox;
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

use std::io::{self, BufRead, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use inbox::Inbox;
use lsp_server::{ErrorCode, Message, RequestId, Response};
use server::Server;
use transport::Incoming;

use crate::pipeline::on_workers;

/// Serves one client until it leaves. Gives whether it asked for a shutdown first.
pub fn serve(mut input: impl BufRead + Send + 'static, output: &mut (impl Write + Send)) -> io::Result<bool> {
    let (inbox, mut server) = (Arc::new(Inbox::default()), Server::default());
    let reader = inbox.clone();
    std::thread::Builder::new().spawn(move || {
        while let Ok(Some(incoming)) = transport::read(&mut input) {
            reader.deliver(incoming);
        }
        reader.deliver(Incoming::End);
    })?;
    loop {
        match inbox.next(server.has_work()) {
            None => {
                let mut sent = Ok(());
                survives(|| server.work(|outbox| sent = send(outbox, output)));
                sent?;
            }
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
        send(&mut server.outbox, output)?;
    }
}

fn send(outbox: &mut Vec<Message>, output: &mut impl Write) -> io::Result<()> {
    outbox.drain(..).try_for_each(|message| message.write(output))
}

/// A fault of ours costs one answer, and not the editor's session.
fn survives(work: impl FnOnce() + Send) -> bool {
    catch_unwind(AssertUnwindSafe(|| on_workers(work))).is_ok()
}

fn refusal(id: RequestId, code: ErrorCode, why: &str) -> Message {
    Response::new_err(id, code as i32, why.to_owned()).into()
}
