//! The sorts of text that templates yield.

use super::{EXPORTS, exports};
use crate::base::escape;

/// What a template yields, which decides how values are escaped and which files it sees.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Markdown,
    /// Also SVG and XML.
    Html,
    /// Values are escaped for the inside of "double quotes".
    Yaml,
    /// This and those below are for exports. Escaped as YAML is, which also suits JavaScript and TOML.
    Json,
    /// Each value is a whole cell.
    Csv,
    /// Nothing is escaped.
    Text,
}

impl Dialect {
    pub(super) fn has_file(self, name: &str) -> bool {
        self.endings().iter().any(|ending| name.ends_with(ending))
            && !name.starts_with("blocks/")
            && !name.starts_with(EXPORTS)
    }

    fn endings(self) -> &'static [&'static str] {
        match self {
            Dialect::Markdown => &[".md"],
            Dialect::Html => &[".html", ".xml"],
            Dialect::Yaml => &[".yaml"],
            Dialect::Json | Dialect::Csv | Dialect::Text => &[],
        }
    }

    pub(super) fn escape(self) -> tera::EscapeFn {
        match self {
            Dialect::Markdown => |text, out| out.write_all(escape::markdown(text).as_bytes()),
            Dialect::Html => |text, out| out.write_all(escape::html(text).as_bytes()),
            Dialect::Yaml | Dialect::Json => |text, out| out.write_all(escape::yaml(text).as_bytes()),
            Dialect::Csv => |text, out| out.write_all(exports::cell(text).as_bytes()),
            Dialect::Text => |text, out| out.write_all(text.as_bytes()),
        }
    }
}
