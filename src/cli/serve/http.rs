//! As much HTTP as a preview needs: one `GET` or `HEAD` a connection, on a thread of its own.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use percent_encoding::percent_decode_str;

use crate::base::Content;

/// Room for the cookies that other programs on this computer have set.
const HEAD_BYTES: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Request {
    /// Decoded, and starting with `/`.
    pub path: String,
    pub query: String,
}

pub struct Response {
    status: &'static str,
    header: String,
    pub body: Content,
}

impl Response {
    pub fn file(name: &str, body: impl Into<Vec<u8>>) -> Self {
        Response::content(name, Content::Made(body.into()))
    }

    /// `name` gives the type of the content, by its ending.
    pub fn content(name: &str, body: Content) -> Self {
        Response { status: "200 OK", header: format!("Content-Type: {}", media_type(name)), body }
    }

    pub fn redirect(address: &str) -> Self {
        Response { status: "302 Found", header: format!("Location: {address}"), body: Content::Made(vec![]) }
    }

    pub fn with_status(self, status: &'static str) -> Self {
        Response { status, ..self }
    }

    fn refusal(status: &'static str, why: &str) -> Self {
        Response::file("refusal.txt", why).with_status(status)
    }
}

pub fn serve(listener: &TcpListener, answer: impl Fn(&Request) -> Response + Sync) {
    let answer = &answer;
    std::thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up, or a thread that cannot be had, costs one request.
            drop(std::thread::Builder::new().spawn_scoped(scope, move || converse(stream, answer)));
        }
    });
}

fn converse(mut stream: TcpStream, answer: impl Fn(&Request) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let (mut head, mut filled) = (vec![0; HEAD_BYTES], 0);
    let (Response { status, header, body }, sends_body) = loop {
        match stream.read(&mut head[filled..])? {
            0 => return Ok(()),
            count => filled += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut parsed = httparse::Request::new(&mut headers);
        match parsed.parse(&head[..filled]) {
            Ok(httparse::Status::Partial) if filled < HEAD_BYTES => {}
            Ok(httparse::Status::Complete(_)) => break (respond(&parsed, answer), parsed.method != Some("HEAD")),
            _ => break (Response::refusal("400 Bad Request", "The address must start with http://"), true),
        }
    };
    let (size, body) = body.open().map_err(io::Error::other)?;
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {size}\r\nCache-Control: no-store\r\n\
         X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes())?;
    io::copy(&mut body.take(if sends_body { size } else { 0 }), &mut stream).map(drop)
}

fn respond(parsed: &httparse::Request, answer: impl Fn(&Request) -> Response) -> Response {
    let host = parsed.headers.iter().find(|header| header.name.eq_ignore_ascii_case("host"));
    if !host.is_some_and(|host| is_this_computer(&String::from_utf8_lossy(host.value))) {
        return Response::refusal("403 Forbidden", "This preview answers only to 127.0.0.1 and localhost.");
    }
    if !matches!(parsed.method, Some("GET" | "HEAD")) {
        return Response {
            status: "405 Method Not Allowed",
            header: "Allow: GET, HEAD".to_owned(),
            body: Content::Made(vec![]),
        };
    }
    let target = parsed.path.unwrap_or_default();
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    answer(&Request { path: percent_decode_str(path).decode_utf8_lossy().into_owned(), query: query.to_owned() })
}

/// Another site could point its own name at this computer, and so read an unpublished game.
fn is_this_computer(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| name.eq_ignore_ascii_case(own))
}

fn media_type(name: &str) -> String {
    let guess = mime_guess::from_path(name).first_or_octet_stream();
    if guess.type_() == mime_guess::mime::TEXT { format!("{guess}; charset=utf-8") } else { guess.to_string() }
}
