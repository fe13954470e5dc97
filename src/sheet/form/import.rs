//! Turns a saved form back into a character file.

use serde_json::{Value as Json, json};

use super::fields::FREE;
use super::saved::{self, SavedField, SavedFields, SavedForm, Unreadable};
use super::{Beginning, FORMAT, MANIFEST, Manifest, program, typed, yaml};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::formula::{KindId, to_id};
use crate::model::{CHARACTERS, Game};
use crate::sheet::fill::Texts;

pub struct Imported {
    pub kind: KindId,
    pub yaml: String,
    /// How many fields held something that a character file has no place for. They are in it as comments.
    pub aside: usize,
}

/// One sheet of the form, with the character that its fields now make.
struct PartyMember<'a> {
    beginning: &'a Beginning,
    texts: Texts,
    /// A field that was given two new values, in two places.
    disputed: Option<(&'a SavedField, [&'a str; 2])>,
}

/// `file` is the PDF's name, for messages. `kind` is the one that it must be for, if that matters.
/// `wanted` picks a character from a party's form.
pub fn import(
    game: &Game,
    kind: Option<&str>,
    bytes: &[u8],
    file: &str,
    wanted: Option<&str>,
) -> Result<Imported, Diagnostic> {
    let problem = |code, what: &str, hint: &str| Diagnostic::unplaced(code, format!("{file} {what}")).with_hint(hint);
    let damaged =
        || problem("damaged-pdf", "is damaged", "open it in a viewer and save it again, or ask for another copy");
    let form = saved::read(bytes).map_err(|why| match why {
        Unreadable::NotPdf => problem("damaged-pdf", "is not a PDF", "give the form that was filled in and saved"),
        Unreadable::Locked => problem("damaged-pdf", "is locked with a password", "save a copy that has none"),
        Unreadable::Damaged => damaged(),
    })?;
    let Some(manifest) = manifest(&form, &game.languages.title) else {
        if form.fields.contains_key(MANIFEST) {
            return Err(damaged());
        }
        let hint = "use a sheet that was made with `--fillable`, and save it: printing it to a PDF drops its fields";
        return Err(problem("no-form", "is not one of Rulesmith's forms", hint));
    };
    if manifest["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(problem("format", "was made by a newer Rulesmith", "update Rulesmith"));
    }
    let manifest: Manifest = serde_json::from_value(manifest).map_err(|_| damaged())?;
    if manifest.game != game.languages.title && !game.settings.was.contains(&manifest.game) {
        let what = format!("is a form for {}, not for {}", manifest.game, game.languages.title);
        let hint = format!(
            "give that game's folder. If this is the same game under a new title, add `was: [{}]` to game.yaml",
            yaml::scalar(&manifest.game)
        );
        return Err(problem("other-game", &what, &hint));
    }
    let own = manifest.sheets.first().ok_or_else(damaged)?.kind.as_deref().unwrap_or(CHARACTERS);
    if let Some(kind) = kind.filter(|kind| *kind != own) {
        return Err(problem("other-game", &format!("is a form for `{own}`, not for `{kind}`"), "leave out `--kind`"));
    }
    let kind = game.sheet_kind(Some(own))?.kind;

    let party = manifest.sheets.iter().map(|beginning| PartyMember::read(beginning, &form.fields));
    let party: Vec<PartyMember> = party.collect::<Option<_>>().ok_or_else(damaged)?;
    let Some(member) = pick(&party, wanted) else {
        let what = wanted.map_or("holds a party".to_owned(), |name| format!("has no one character called `{name}`"));
        let choices: Vec<String> = party.iter().map(PartyMember::option).collect();
        return Err(problem("party", &what, &format!("pick one: {}", choices.join(" or "))));
    };
    if let Some((field, [one, other])) = member.disputed {
        let what = format!("shows both `{one}` and `{other}` for {}", field.tooltip);
        return Err(problem("damaged-pdf", &what, "give it the same value in each place, and save the form again"));
    }
    if member.texts.is_empty() {
        return Err(problem("no-form", "has nothing filled in", "save the form in the viewer after filling it in"));
    }
    Ok(written(game, kind, member.beginning, &member.texts, &form.fields))
}

/// The translation that a form was made in, if it is a sound form and was made in one.
pub fn form_language(bytes: &[u8]) -> Option<String> {
    manifest(&saved::read(bytes).ok()?, "")?["sheets"][0]["language"].as_str().map(str::to_owned)
}

/// From the hidden field or, if a viewer has wiped that, from the script, which does not know the game's title.
fn manifest(form: &SavedForm, title: &str) -> Option<Json> {
    let copies = form.fields.get(MANIFEST).into_iter();
    let mut copies = copies.flat_map(|field| field.shown.iter().chain([&field.listed, &field.default]));
    if let Some(whole) = copies.find_map(|text| serde_json::from_str(text).ok()) {
        return Some(whole);
    }
    Some(json!({"format": FORMAT, "game": title, "sheets": program::beginnings(form.script.as_ref()?)?}))
}

/// Of a value that stands in several places, a viewer that runs no scripts may change only the one that was typed in.
fn changed_texts<'a>(field: &'a SavedField, start: &str) -> Vec<&'a str> {
    let is_as_it_began = |text: &str| match text.trim() {
        "" | "Off" if matches!(start, "" | "false") => true,
        "Yes" if start == "true" => true,
        // A record is shown by its name, and began as its id.
        _ => text == start || !start.is_empty() && (text == field.default || to_id(text) == start),
    };
    field.shown.iter().map(String::as_str).filter(|text| !is_as_it_began(text)).collect()
}

impl<'a> PartyMember<'a> {
    /// `None` if the form has lost a field, or names one that no character can have.
    fn read(beginning: &'a Beginning, fields: &'a SavedFields) -> Option<Self> {
        let (mut inputs, mut disputed) = (Texts::new(), None);
        for name in beginning.inputs.keys() {
            let field = fields.get(&(beginning.prefix.clone() + name))?;
            let changed = changed_texts(field, beginning.start.get(name).map_or("", String::as_str));
            if let [one, other, ..] = changed[..] {
                disputed = Some((field, [one, other]));
            }
            inputs.insert(name.clone(), changed.first().copied().unwrap_or(field.text()).to_owned());
        }
        let mut names = inputs.keys().chain(beginning.start.keys()).chain(beginning.otherwise.keys());
        let is_sound = names.all(|name| name.split('.').count() <= limits::NESTING);
        is_sound.then(|| PartyMember { beginning, texts: typed::over(beginning, &inputs), disputed })
    }

    /// Only the members of a party have one.
    fn id(&self) -> Option<&str> {
        self.beginning.prefix.strip_suffix('.')
    }

    fn name(&self) -> &str {
        self.texts.get("name").map_or("", String::as_str)
    }

    fn option(&self) -> String {
        self.id().map_or_else(|| format!("`--character \"{}\"`", self.name()), |id| format!("`--character {id}`"))
    }
}

/// An id as it is spelt beats a name, so that each of two namesakes can be picked.
fn pick<'p, 'a>(party: &'p [PartyMember<'a>], wanted: Option<&str>) -> Option<&'p PartyMember<'a>> {
    let answers = |member: &&PartyMember| {
        wanted.map(to_id).is_none_or(|wanted| to_id(member.name()) == wanted || member.id() == Some(&wanted))
    };
    let mut answering = party.iter().filter(answers);
    let only = answering.next().filter(|_| answering.next().is_none());
    party.iter().find(|member| wanted.is_some() && member.id() == wanted).or(only)
}

fn written(game: &Game, kind: KindId, beginning: &Beginning, texts: &Texts, fields: &SavedFields) -> Imported {
    let (mut yaml, strays) = yaml::character(&game.world, kind, beginning, texts);
    let free = format!("{}{FREE}.", beginning.prefix);
    let is_aside = |name: &str| {
        name.starts_with(&free) || strays.iter().any(|stray| name.strip_prefix(&beginning.prefix) == Some(stray))
    };
    let aside = fields.iter().filter(|(name, saved)| is_aside(name) && !matches!(saved.text().trim(), "" | "Off"));
    let aside: Vec<&SavedField> = aside.map(|(_, saved)| saved).collect();
    if !aside.is_empty() {
        yaml += "\n# Also on the form:\n";
    }
    for saved in &aside {
        let whole = format!("{}: {}", saved.tooltip, saved.text().trim());
        let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
        yaml += &format!("# {}\n", whole.split(breaks).collect::<Vec<_>>().join("\n#   "));
    }
    Imported { kind, yaml, aside: aside.len() }
}
