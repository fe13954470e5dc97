//! A running `rulesmith serve`, and a browser's view of it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value as Json;

pub struct Server {
    pub child: Child,
    /// `127.0.0.1:PORT`.
    pub address: String,
    /// The first line that it printed.
    pub greeting: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    /// `command` is a `serve` with no port.
    pub fn start(mut command: Command) -> Self {
        let mut child = command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Server { address: line.split('/').nth(2).expect("it prints its address").to_owned(), greeting: line, child }
    }

    pub fn send(&self, method: &str, path: &str, host: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("{method} {path} HTTP/1.1\r\nHost: {host}\r\n\r\n").as_bytes()).unwrap();
        let mut bytes = vec![];
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &self.address)
    }

    /// Follows the news of builds, as a page does, until `wanted` says so.
    #[track_caller]
    pub fn until(&self, wanted: impl Fn(&Json) -> bool) -> Json {
        let mut seen = Json::from(0);
        loop {
            let state: Json = serde_json::from_str(&self.get(&format!("/.rulesmith/state?after={seen}")).body).unwrap();
            if wanted(&state) {
                return state;
            }
            assert_ne!(state["version"], seen, "no more builds came after {state}");
            seen = state["version"].clone();
        }
    }

    #[track_caller]
    pub fn until_shown(&self, path: &str, text: &str) -> Json {
        self.until(|state| state["notice"].is_null() && self.get(path).body.contains(text));
        self.until(|state| state["notice"].is_null())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
