//! Paths as `file:` addresses, and back.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::base::shown_path;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');

/// `None` for what is no file, such as an untitled buffer.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    decode(uri, cfg!(windows)).map(PathBuf::from)
}

pub fn uri_of(path: &Path) -> String {
    encode(&shown_path(path), cfg!(windows))
}

fn decode(uri: &str, on_windows: bool) -> Option<String> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let [host, path] = [host, path].map(|part| percent_decode_str(part).decode_utf8_lossy());
    let inside = path.strip_prefix('/')?;
    match (host.is_empty() || host == "localhost", on_windows) {
        (true, false) => Some(path.to_string()),
        (false, false) => None,
        (true, true) if inside.get(1..2) == Some(":") => {
            Some(inside[..1].to_uppercase() + &inside[1..].replace('/', "\\"))
        }
        (true, true) => Some(path.replace('/', "\\")),
        (false, true) => Some(format!(r"\\{host}{}", path.replace('/', "\\"))),
    }
}

fn encode(path: &str, on_windows: bool) -> String {
    let path = if on_windows { path.replace('\\', "/") } else { path.to_owned() };
    let share = path.strip_prefix("//").filter(|_| on_windows);
    let rest = share.map_or_else(|| format!("/{}", path.trim_start_matches('/')), str::to_owned);
    format!("file://{}", utf8_percent_encode(&rest, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_of_each_system_go_there_and_back() {
        for (path, uri, on_windows) in [
            ("/my games/épée #1.yaml", "file:///my%20games/%C3%A9p%C3%A9e%20%231.yaml", false),
            (r"C:\My Games\game.yaml", "file:///C:/My%20Games/game.yaml", true),
            (r"\\attic\games\game.yaml", "file://attic/games/game.yaml", true),
        ] {
            assert_eq!((decode(uri, on_windows).as_deref(), encode(path, on_windows).as_str()), (Some(path), uri));
        }
    }

    #[test]
    fn each_editors_spelling_is_read() {
        assert_eq!(decode("file:///c%3A/games/game.yaml", true).as_deref(), Some(r"C:\games\game.yaml"));
        assert_eq!(decode("file:/games/game.yaml", false).as_deref(), Some("/games/game.yaml"));
        assert_eq!(decode("FILE://localhost/games/a b", false).as_deref(), Some("/games/a b"));
        assert_eq!(decode("untitled:Untitled-1", false), None);
    }
}
