//! Examples, chapters, settings, templates and assets as things to compare.

use super::facts::digest;
use super::secrets::secret_lets;
use super::values::Place;
use super::{Fact, Side, Subject, Thing, Things};
use crate::base::Text;
use crate::formula::{Value, to_label};
use crate::model::{Example, HOUSE_RULES};
use crate::words::Wording;

impl Side<'_> {
    pub(super) fn add_examples(&self, things: &mut Things) {
        for example in &self.game.examples {
            things.insert((Subject::Example, example.id.to_string()), self.example(example));
        }
    }

    fn example(&self, example: &Example) -> Thing {
        let mut thing = Thing::new(&self.world.words, &example.title, "");
        thing.add("changes.fact.title", Fact::text(&example.title).minor());
        // It is published only by a chapter, which quotes it.
        thing.add("changes.fact.text", Fact::template(&example.text, None));
        if let Some(character) = &example.character {
            self.add_value(
                &mut thing,
                &Place::listed(&self.world.words, "changes.fact.character"),
                &Value::Record(character.clone()),
            );
        }
        let values = example.run(self.world).map(|outcome| outcome.values).unwrap_or_default();
        let this = example.character.as_ref().map(|character| self.world.record(character).kind);
        for (at, ((name, expr), is_hidden)) in example.lets.iter().zip(secret_lets(self.world, example)).enumerate() {
            let formula = Fact::formula(
                Wording::new(self.world, this).value(expr).said(&self.world.words),
                expr.span.as_str(),
                self.tree(expr),
            );
            let label = self.world.words.term(&to_label(name)).to_owned();
            thing.add_labelled(&format!("let.{name}"), &label, formula.minor().hidden_if(is_hidden));
            // A value's name must not displace a fact of the example's own.
            let is_taken = ["title", "text", "character"].contains(&name.as_str());
            let name = if is_taken { format!("value.{name}") } else { name.to_string() };
            let place =
                Place { name, label, is_computed: true, is_hidden, ty: Some(expr.ty.clone()), ..Place::default() };
            if let Some(value) = values.get(at) {
                self.add_value(&mut thing, &place, value);
            }
        }
        thing
    }

    pub(super) fn add_chapters(&self, things: &mut Things) {
        for (name, chapter) in self.game.chapters.iter().filter(|(name, _)| *name != HOUSE_RULES) {
            let text = &chapter.text;
            let heading =
                text.lines().find_map(|line| line.strip_prefix("# ")).and_then(|title| title.split('{').next());
            let title = heading.or(chapter.title.as_deref()).map(str::trim).filter(|title| !title.is_empty());
            let printed = self.printed.and_then(|printed| printed.chapters.get(name));
            let translated = self.world.translation.as_ref().zip(title).and_then(|(it, title)| it.heading(title));
            let shown = printed.map(|printed| printed.title.as_str()).or(translated.as_deref()).or(title);
            let mut thing = Thing::new(&self.world.words, shown.unwrap_or(name), "");
            thing.printed = printed.cloned();
            thing.content = Some(digest((title, text.split_whitespace().collect::<Vec<_>>())));
            things.insert((Subject::Chapter, name.clone()), thing);
        }
    }

    pub(super) fn add_settings(&self, things: &mut Things) {
        let settings = &self.game.settings;
        let (theme, fonts) = (&settings.theme, &settings.fonts);
        let colour = |[red, green, blue]: [u8; 3]| Fact::text(format!("#{red:02x}{green:02x}{blue:02x}"));
        let font = |font: &Option<Text>| font.as_ref().map(|font| Fact::text(font.as_str()));
        let fallback: Vec<&str> = fonts.fallback.iter().map(Text::as_str).collect();
        let mut thing = Thing::new(&self.world.words, self.world.words.word("changes.game"), "");
        thing.add("changes.fact.title", Fact::text(&settings.title));
        thing.add("changes.fact.summary", Fact::text(&settings.summary));
        let credits = self.printed.and_then(|printed| printed.credits.clone());
        thing.add("changes.fact.credits", settings.credits.as_ref().map(|text| Fact::template(text, credits)));
        thing.add("changes.fact.language", Fact::text(&settings.language));
        thing.add("changes.fact.url", settings.url.as_ref().map(Fact::text));
        thing.add("changes.fact.accent", theme.accent.map(colour));
        thing.add("changes.fact.accent_dark", theme.accent_dark.map(colour));
        thing.add("changes.fact.logo", theme.logo.as_ref().map(Fact::text));
        thing.add("changes.fact.cover", theme.cover.as_ref().map(Fact::text));
        thing.add("changes.fact.regular_font", font(&fonts.regular));
        thing.add("changes.fact.bold_font", font(&fonts.bold));
        thing.add("changes.fact.italic_font", font(&fonts.italic));
        thing.add("changes.fact.fallback_fonts", Fact::text(fallback.join(", ")));
        let parts: Vec<&str> = settings.parts.iter().map(|part| part.title.as_str()).collect();
        thing.add("changes.fact.parts", Fact::text(parts.join(", ")));
        thing.add("changes.fact.order_of_chapters", Fact::order(self.game.chapters.keys()));
        thing.add("changes.fact.order_of_kinds", Fact::order(self.world.kinds.keys()));
        let shown = self.world.rules.iter().filter(|(_, rule)| !rule.definition.look.hidden);
        thing.add("changes.fact.order_of_rules", Fact::order(shown.map(|(name, _)| name)));
        things.insert((Subject::Setting, "game".to_owned()), thing);
    }

    pub(super) fn add_files(&self, things: &mut Things) {
        let templates =
            self.game.templates.iter().map(|(name, file)| (format!("templates/{name}"), digest(&file.text)));
        let assets = self.game.assets.iter().map(|(path, asset)| (path.clone(), digest(asset.read().ok())));
        for (path, content) in templates.chain(assets) {
            let mut thing = Thing::new(&self.world.words, &path, "");
            thing.content = Some(content);
            thing.is_hidden = self.game.withheld.contains(&path);
            things.insert((Subject::File, path), thing);
        }
    }
}
