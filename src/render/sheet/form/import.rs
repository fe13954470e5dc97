//! Reads a form that a viewer has saved.

use indexmap::IndexMap;
use lopdf::{Dictionary, Document, LoadOptions, Object, decode_text_string};

use super::fields::FREE;
use super::start::Texts;
use super::{Beginning, FORMAT, MANIFEST, Manifest, data};
use crate::diagnostic::Diagnostic;
use crate::formula::to_id;
use crate::limits;
use crate::model::Game;

pub struct Imported {
    pub yaml: String,
    /// How many fields held something that a character file has no place for. They are in it as comments.
    pub aside: usize,
}

#[derive(Default)]
struct Saved {
    text: String,
    tooltip: String,
}

fn text_of(document: &Document, field: &Dictionary, key: &[u8]) -> Option<String> {
    let text = match field.get_deref(key, document).ok()? {
        Object::Name(name) => String::from_utf8_lossy(name).into_owned(),
        Object::Array(chosen) => decode_text_string(document.dereference(chosen.first()?).ok()?.1).ok()?,
        Object::Stream(long) => {
            let bytes = long.get_plain_content_with_limit(limits::FILE_BYTES as usize).ok()?;
            decode_text_string(&Object::string_literal(bytes)).ok()?
        }
        other => decode_text_string(other).ok()?,
    };
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Every field by its whole name.
fn fields(document: &Document) -> Option<IndexMap<String, Saved>> {
    let form = document.catalog().ok()?.get_deref(b"AcroForm", document).ok()?.as_dict().ok()?;
    let roots = form.get_deref(b"Fields", document).ok()?.as_array().ok()?;
    let mut pending: Vec<(String, &Object)> = roots.iter().rev().map(|field| (String::new(), field)).collect();
    let (mut found, mut seen) = (IndexMap::<String, Saved>::new(), rustc_hash::FxHashSet::default());
    while let Some((above, field)) = pending.pop() {
        let (id, field) = document.dereference(field).ok()?;
        let field = field.as_dict().ok()?;
        if id.is_some_and(|id| !seen.insert(id)) || above.len() > limits::ID_BYTES * limits::NESTING {
            continue;
        }
        let name = match text_of(document, field, b"T") {
            Some(own) => super::place::joined(&above, &own),
            None => above,
        };
        let saved = found.entry(name.clone()).or_default();
        // Some viewers keep a value with each widget, and those come after their field.
        let text = text_of(document, field, b"V").or_else(|| text_of(document, field, b"AS"));
        text.into_iter().for_each(|text| saved.text = text);
        text_of(document, field, b"TU").into_iter().for_each(|tooltip| saved.tooltip = tooltip);
        let kids = field.get_deref(b"Kids", document).and_then(Object::as_array).map_or(&[][..], Vec::as_slice);
        pending.extend(kids.iter().rev().map(|kid| (name.clone(), kid)));
    }
    Some(found)
}

/// `file` is the PDF's name, for messages. `wanted` picks a character from a party's form.
pub fn import(game: &Game, bytes: &[u8], file: &str, wanted: Option<&str>) -> Result<Imported, Diagnostic> {
    let problem = |code, what: &str, hint: &str| Diagnostic::unplaced(code, format!("{file} {what}")).with_hint(hint);
    let damaged =
        || problem("damaged-pdf", "is damaged", "open it in a viewer and save it again, or ask for another copy");
    if !bytes[..bytes.len().min(1024)].windows(5).any(|start| start == b"%PDF-") {
        return Err(problem("damaged-pdf", "is not a PDF", "give the form that was filled in and saved"));
    }
    // A file that was cut short may still hold an earlier state of the form.
    if !bytes[bytes.len().saturating_sub(64)..].windows(5).any(|end| end == b"%%EOF") && bytes.last() != Some(&0) {
        return Err(damaged());
    }
    let options = LoadOptions::with_max_decompressed_size(limits::FILE_BYTES as usize);
    let document = Document::load_mem_with_options(bytes, options).map_err(|_| damaged())?;
    if document.is_encrypted() {
        return Err(problem("damaged-pdf", "is locked with a password", "save a copy that has none"));
    }
    let no_form = || {
        let hint = "use a sheet that was made with `--fillable`, and save it: printing it to a PDF drops its fields";
        problem("no-form", "is not one of Rulesmith's forms", hint)
    };
    if !document.catalog().map_err(|_| damaged())?.has(b"AcroForm") {
        return Err(no_form());
    }
    let fields = fields(&document).ok_or_else(damaged)?;
    let manifest: serde_json::Value =
        serde_json::from_str(&fields.get(MANIFEST).ok_or_else(no_form)?.text).map_err(|_| damaged())?;
    if manifest["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(problem("format", "was made by a newer Rulesmith", "update Rulesmith"));
    }
    let manifest: Manifest = serde_json::from_value(manifest).map_err(|_| damaged())?;
    if manifest.game != game.settings.title {
        let what = format!("is a form for {}, not for {}", manifest.game, game.settings.title);
        return Err(problem("other-game", &what, "give the folder of the game with that `title`"));
    }

    let mut party = vec![];
    for beginning in &manifest.sheets {
        let typed = |name: &String| Some((name.clone(), fields.get(&(beginning.prefix.clone() + name))?.text.clone()));
        let typed: Texts = beginning.inputs.keys().map(typed).collect::<Option<_>>().ok_or_else(damaged)?;
        let is_too_deep = |name: &String| name.split('.').count() > limits::NESTING;
        if typed.keys().chain(beginning.start.keys()).chain(beginning.otherwise.keys()).any(is_too_deep) {
            return Err(damaged());
        }
        party.push((beginning, data::texts(beginning, &typed)));
    }
    let name_of = |texts: &Texts| texts.get("name").cloned().unwrap_or_default();
    let answers = |beginning: &Beginning, texts: &Texts| {
        wanted.is_none_or(|wanted| name_of(texts) == wanted || to_id(wanted) == beginning.prefix.trim_end_matches('.'))
    };
    let mut chosen = party.iter().filter(|(beginning, texts)| answers(beginning, texts));
    let (Some((beginning, texts)), None) = (chosen.next(), chosen.next()) else {
        let id = |(beginning, texts): &(&Beginning, Texts)| match beginning.prefix.strip_suffix('.') {
            Some(id) => format!("`--character {id}`"),
            None => format!("`--character \"{}\"`", name_of(texts)),
        };
        let what = wanted.map_or("holds a party".to_owned(), |name| format!("has no one character called `{name}`"));
        return Err(problem(
            "party",
            &what,
            &format!("pick one: {}", party.iter().map(id).collect::<Vec<_>>().join(" or ")),
        ));
    };
    if texts.is_empty() {
        return Err(problem("no-form", "has nothing filled in", "save the form in the viewer after filling it in"));
    }
    Ok(written(game, beginning, texts, &fields))
}

fn written(game: &Game, beginning: &Beginning, texts: &Texts, fields: &IndexMap<String, Saved>) -> Imported {
    let (mut yaml, strays) = data::to_yaml(game, beginning, texts);
    let free = format!("{}{FREE}.", beginning.prefix);
    let is_aside = |name: &str| {
        name.starts_with(&free) || strays.iter().any(|stray| name.strip_prefix(&beginning.prefix) == Some(stray))
    };
    let aside = fields.iter().filter(|(name, saved)| is_aside(name) && !matches!(saved.text.trim(), "" | "Off"));
    let aside: Vec<&Saved> = aside.map(|(_, saved)| saved).collect();
    if !aside.is_empty() {
        yaml += "\n# Also on the form:\n";
    }
    for Saved { text, tooltip } in &aside {
        let whole = format!("{tooltip}: {}", text.trim());
        let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
        yaml += &format!("# {}\n", whole.split(breaks).collect::<Vec<_>>().join("\n#   "));
    }
    Imported { yaml, aside: aside.len() }
}
