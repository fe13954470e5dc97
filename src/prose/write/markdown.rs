//! Prose as Markdown: GitHub's, or for a chapter to quote, our own.

use std::fmt::Write;

use memchr::memchr;
use pulldown_cmark::Alignment;

use super::{BETWEEN_CELLS, BULLET, footnote_name, raw_html};
use crate::base::escape;
use crate::prose::anchors::github_anchor;
use crate::prose::tree::{self, Callout, Element, Link, Node};
use crate::prose::{Document, Format, Prose, Region, Target};

/// What stands between two blocks.
const LOOSE: &str = "\n\n";
const TIGHT: &str = "\n";

pub fn markdown(prose: &Prose, document: Document) -> String {
    let mut writer = MarkdownWriter::new(prose, document, false);
    writer.nodes(&prose.nodes, LOOSE);
    for (at, nodes) in prose.footnotes.iter().enumerate() {
        let note = writer.apart(nodes, LOOSE);
        if let Some(name) = footnote_name(prose, at).filter(|_| !note.is_empty()) {
            writer.out.push_str(LOOSE);
            writer.indented(&note, &format!("[^{name}]: "), "    ");
        }
    }
    writer.out
}

/// For a table's cell. Each paragraph, item and row still starts a line where it is shown.
pub fn markdown_line(prose: &Prose, document: Document) -> String {
    let mut writer = MarkdownWriter::new(prose, document, true);
    writer.nodes(&prose.nodes, LOOSE);
    with_escaped_bars(writer.out.replace('\n', " "))
}

fn with_escaped_bars(cell: String) -> String {
    if cell.contains('|') { cell.replace("\\|", "|").replace('|', "\\|") } else { cell }
}

/// More backticks than any run of them in `code`.
fn fence(code: &str, least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

/// Whether a line that starts with `node` could end the paragraph above it.
fn could_start_block(node: &Node) -> bool {
    let Node::Text(words) = node else { return false };
    let typed = words.typed();
    let is_underline = typed.bytes().all(|byte| b"-=".contains(&byte));
    is_underline
        || ["#", ">", "|", "- ", "+ ", "* ", "1. ", "1) ", "```", "~~~", "***", "___"]
            .iter()
            .any(|it| typed.starts_with(it))
}

struct MarkdownWriter<'a> {
    prose: &'a Prose,
    document: Document<'a>,
    is_quoted: bool,
    on_one_line: bool,
    /// More backticks than any stray run in the words so far, which could otherwise pair with those around code.
    least_fence: usize,
    out: String,
}

impl<'a> MarkdownWriter<'a> {
    fn new(prose: &'a Prose, document: Document<'a>, on_one_line: bool) -> Self {
        let out = String::with_capacity(prose.room_to_write());
        MarkdownWriter {
            prose,
            document,
            is_quoted: document.format == Format::Quoted,
            on_one_line,
            least_fence: 1,
            out,
        }
    }

    fn nodes(&mut self, nodes: &[Node], gap: &str) {
        let mut previous: Option<&Node> = None;
        for node in nodes {
            let before = self.out.len();
            let is_paragraph = |node: &Node| matches!(node, Node::Element(Element::Paragraph, _));
            self.out.push_str(match previous {
                Some(previous) if previous.is_block() || node.is_block() => match self.on_one_line {
                    true if is_paragraph(previous) && is_paragraph(node) => "<br><br>",
                    true => "<br>",
                    false => gap,
                },
                Some(Node::SoftBreak | Node::HardBreak) if !self.on_one_line && could_start_block(node) => "    ",
                _ => "",
            });
            let start = self.out.len();
            self.node(node, gap);
            if self.out.len() > start { previous = Some(node) } else { self.out.truncate(before) }
        }
    }

    /// The text of `nodes`, for the caller to place.
    fn apart(&mut self, nodes: &[Node], gap: &str) -> String {
        let start = self.out.len();
        self.nodes(nodes, gap);
        self.out.split_off(start)
    }

    /// The backticks in a block of code are no strays.
    fn code_in(&mut self, block: &[Node]) -> String {
        let least_fence = self.least_fence;
        let code = self.apart(block, LOOSE);
        self.least_fence = least_fence;
        code
    }

    fn indented(&mut self, text: &str, first: &str, others: &str) {
        for (at, line) in text.split('\n').enumerate() {
            let margin = if at == 0 { first } else { others };
            self.out.extend([
                if at == 0 { "" } else { "\n" },
                if line.is_empty() { margin.trim_end() } else { margin },
                line,
            ]);
        }
    }

    fn around(&mut self, open: &str, children: &[Node], close: &str) {
        let inside = self.apart(children, LOOSE);
        if !inside.is_empty() {
            self.out.extend([open, &inside, close]);
        }
    }

    fn code(&mut self, code: &str) {
        let is_padded = code.starts_with(' ') && code.ends_with(' ') && !code.trim().is_empty();
        let space = if is_padded || code.starts_with('`') || code.ends_with('`') { " " } else { "" };
        _ = write!(self.out, "{0}{space}{code}{space}{0}", fence(code, self.least_fence));
    }

    fn node(&mut self, node: &Node, gap: &str) {
        match node {
            Node::Text(words) => {
                if memchr(b'`', words.typed().as_bytes()).is_some() {
                    self.least_fence = fence(words.typed(), self.least_fence).len();
                }
                self.out.push_str(words.typed());
            }
            Node::Code(code) => self.code(code),
            Node::Html(html) => raw_html(self.prose, html, self.document, &mut self.out),
            Node::SoftBreak => self.out.push('\n'),
            Node::HardBreak => self.out.push_str(if self.on_one_line { "<br>" } else { "\\\n" }),
            Node::Rule if self.on_one_line => {}
            // Dashes under a line would make it a heading.
            Node::Rule => self.out.push_str(if gap == LOOSE { "---" } else { "___" }),
            Node::Checkbox(is_done) if self.on_one_line => self.out.push_str(if *is_done { "☑ " } else { "☐ " }),
            Node::Checkbox(is_done) => self.out.push_str(if *is_done { "[x] " } else { "[ ] " }),
            Node::Mention { note, .. } => {
                self.out.extend(footnote_name(self.prose, *note).map(|it| format!("[^{it}]")))
            }
            Node::Anchor(anchor) if self.prose.chapter.is_some() => self.anchor(anchor),
            Node::Anchor(_) | Node::Break(_) => {}
            Node::Element(element, children) if self.on_one_line => self.flattened(element, children),
            Node::Element(element, children) => self.element(element, children, gap),
        }
    }

    fn anchor(&mut self, anchor: &str) {
        _ = write!(self.out, " <a id=\"{}\"></a>", escape::html(anchor));
    }

    fn element(&mut self, element: &Element, children: &[Node], gap: &str) {
        match element {
            Element::Paragraph => self.nodes(children, gap),
            Element::Heading(at) => self.heading(*at, children, gap),
            Element::Quote => {
                let inside = self.apart(children, LOOSE);
                self.indented(&inside, "> ", "> ");
            }
            Element::Callout(callout) => self.callout(callout, children),
            Element::Title => self.around("**", children, "**"),
            Element::CodeBlock(info) => {
                let code = self.code_in(children);
                let fence =
                    if info.contains('`') { "~".repeat(code.matches('~').count() + 3) } else { fence(&code, 3) };
                let end = if code.is_empty() || code.ends_with('\n') { "" } else { "\n" };
                _ = write!(self.out, "{fence}{info}\n{code}{end}{fence}");
            }
            Element::HtmlBlock => {
                let html = self.apart(children, gap);
                self.out.push_str(html.trim());
            }
            Element::List(_) => {
                let is_paragraph = |element: &Element, _: &[Node]| matches!(element, Element::Paragraph);
                let is_loose = tree::any(children, &|_, item| tree::any(item, &is_paragraph));
                self.nodes(children, if is_loose { LOOSE } else { TIGHT });
            }
            Element::Item { number, sign } => {
                let marker = number.map_or(format!("{sign} "), |number| format!("{number}{sign} "));
                let inside = self.apart(children, gap);
                self.indented(&inside, &marker, &" ".repeat(marker.len()));
            }
            Element::Table => self.nodes(children, TIGHT),
            Element::Row { is_header } => self.row(children, *is_header),
            Element::Cell(_) => self.nodes(children, gap),
            Element::Emphasis(sign) | Element::Strong(sign) => {
                let signs = if *sign == '_' { "__" } else { "**" };
                let signs = if matches!(element, Element::Strong(_)) { signs } else { &signs[1..] };
                self.around(signs, children, signs);
            }
            Element::Struck => self.around("~~", children, "~~"),
            Element::Highlight if self.is_quoted => self.around("==", children, "=="),
            Element::Highlight => self.around("<mark>", children, "</mark>"),
            Element::Link(link) => self.link("[", link, children),
            Element::Picture(link) => self.link("![", link, children),
            // Where it is quoted, it is no longer its record's own.
            Element::Region(Region::Hole(_)) => self.nodes(children, gap),
            Element::Region(region) if self.is_quoted => {
                let inside = self.apart(children, gap);
                self.out.push_str(&region.around(&inside));
            }
            Element::Region(Region::SiteOnly) => {}
            Element::Region(_) => self.nodes(children, gap),
        }
    }

    /// As `element`, on one line.
    fn flattened(&mut self, element: &Element, children: &[Node]) {
        match element {
            Element::Heading(_) => self.around("**", children, "**"),
            Element::Quote | Element::Callout(_) => self.nodes(children, LOOSE),
            Element::CodeBlock(_) => {
                for (at, line) in self.code_in(children).lines().filter(|line| !line.is_empty()).enumerate() {
                    self.out.push_str(if at > 0 { "<br>" } else { "" });
                    self.code(line);
                }
            }
            Element::Item { number: None, .. } => self.around(BULLET, children, ""),
            Element::Item { number: Some(number), .. } => self.around(&format!("{number}\\. "), children, ""),
            Element::Row { .. } => {
                for (at, cell) in children.iter().enumerate() {
                    self.out.push_str(if at > 0 { BETWEEN_CELLS } else { "" });
                    self.node(cell, LOOSE);
                }
            }
            _ => self.element(element, children, LOOSE),
        }
    }

    fn heading(&mut self, at: usize, children: &[Node], gap: &str) {
        let (prose, heading) = (self.prose, &self.prose.headings[at]);
        self.out.push_str(&"###### "[6 - heading.level..]);
        let (start, was_on_one_line) = (self.out.len(), std::mem::replace(&mut self.on_one_line, true));
        self.nodes(children, gap);
        self.on_one_line = was_on_one_line;
        if self.out[start..].contains('\n') {
            let title = self.out.split_off(start).replace('\n', " ");
            self.out.push_str(&title);
        }
        if self.is_quoted {
            let anchor = heading.is_explicit.then(|| format!("#{}", heading.anchor));
            let classes = heading.classes.split_whitespace().map(|class| format!(".{class}"));
            let attributes = anchor.into_iter().chain(classes).collect::<Vec<_>>().join(" ");
            self.out.extend((!attributes.is_empty()).then(|| format!(" {{{attributes}}}")));
            return;
        }
        // GitHub shows `{#anchor}` as typed, and makes its own anchors from the titles.
        let anchor = prose.anchor(at, self.document);
        if anchor != github_anchor(&heading.title) {
            self.anchor(anchor);
        }
        heading.former_anchor.iter().for_each(|former| self.anchor(prose.anchor_in(former, self.document)));
        if !heading.mark.is_empty() {
            self.out.extend([gap, heading.mark.trim()]);
        }
    }

    /// GitHub knows neither titles nor folding.
    fn callout(&mut self, callout: &Callout, children: &[Node]) {
        let mut text = format!("[!{}]", callout.tone.name().to_uppercase());
        let body = match children {
            [Node::Element(Element::Title, title), body @ ..] if self.is_quoted => {
                let sign = callout.starts_open.map_or("", |starts_open| if starts_open { "+" } else { "-" });
                _ = writeln!(text, "{sign} {}", self.apart(title, LOOSE));
                body
            }
            _ => children,
        };
        _ = write!(text, "\n{}", self.apart(body, LOOSE));
        self.indented(text.trim_end(), "> ", "> ");
    }

    fn row(&mut self, cells: &[Node], is_header: bool) {
        self.out.push('|');
        for cell in cells {
            self.out.push(' ');
            let start = self.out.len();
            self.node(cell, LOOSE);
            if memchr(b'|', &self.out.as_bytes()[start..]).is_some() {
                let cell = with_escaped_bars(self.out.split_off(start));
                self.out.push_str(&cell);
            }
            self.out.push_str(" |");
        }
        if is_header {
            self.out.push_str("\n|");
            self.out.extend(cells.iter().map(|cell| match cell {
                Node::Element(Element::Cell(Alignment::Left), _) => " :-- |",
                Node::Element(Element::Cell(Alignment::Center), _) => " :-: |",
                Node::Element(Element::Cell(Alignment::Right), _) => " --: |",
                _ => " --- |",
            }));
        }
    }

    fn link(&mut self, open: &str, link: &Link, children: &[Node]) {
        let address = self.prose.address(self.document, &link.target);
        let is_outside = matches!(link.target, Target::Outside(_));
        let is_bare = matches!(children, [Node::Text(words)] if *words.text == address && !address.starts_with('/'));
        if is_outside && is_bare && link.title.is_empty() && !address.contains([' ', '<', '>']) {
            // A backslash before it was only a backslash.
            let backslashes = self.out.len() - self.out.trim_end_matches('\\').len();
            return self.out.extend([if backslashes % 2 == 1 { "\\<" } else { "<" }, &address, ">"]);
        }
        self.out.push_str(open);
        self.nodes(children, LOOSE);
        if let Some(width) = link.width.filter(|_| self.is_quoted) {
            _ = write!(self.out, "|{width}{}", link.height.map(|height| format!("x{height}")).unwrap_or_default());
        }
        if is_outside && address.contains([' ', '(', ')', '<', '>', '\\']) {
            _ = write!(self.out, "](<{}>", address.replace('\\', "\\\\").replace('<', "\\<").replace('>', "\\>"));
        } else {
            self.out.extend(["](", &address]);
        }
        if !link.title.is_empty() {
            _ = write!(self.out, " \"{}\"", escape::markdown(&link.title));
        }
        self.out.push(')');
    }
}
