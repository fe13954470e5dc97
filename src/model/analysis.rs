//! What can be made of a game's files, whatever is wrong with them.

use std::path::Path;

use super::Game;
use super::load::assemble;
use super::settings::check_format;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::language::Catalogue;
use crate::source::{Disk, Layer, Sources, read_layers};

pub struct Analysis {
    /// All that could be resolved. If there are errors it can be looked into, but not evaluated or rendered:
    /// a formula may have failed, and a record may have only its id and name.
    pub game: Option<Game>,
    /// In source order. What could follow from an earlier stage's error is left out.
    pub problems: Vec<Diagnostic>,
}

impl Analysis {
    pub fn of(sources: &dyn Sources, folder: &Path) -> Analysis {
        Analysis::keeping(sources, folder, |layers| layers.iter().any(|layer| !layer.translations.is_empty()))
    }

    /// A game that is to be translated keeps what it was loaded from.
    fn keeping(sources: &dyn Sources, folder: &Path, is_kept: fn(&[Layer]) -> bool) -> Analysis {
        let mut report = Report::default();
        rayon::spawn(|| _ = Catalogue::english());
        let layers = read_layers(sources, folder, &mut report);
        for game in layers.iter().flat_map(|layer| &layer.game) {
            let is_whole = !report.iter().any(|found| found.is_error() && found.file() == Some(game.span().path()));
            if let Err(problem) = check_format(game)
                && is_whole
            {
                return Analysis { game: None, problems: vec![problem] };
            }
        }
        let may_be_translated = is_kept(&layers);
        let game = assemble(layers, may_be_translated, &mut report);
        Analysis { game, problems: report.finish() }
    }

    /// `Err` holds at least one error.
    pub fn into_sound_game(self) -> Result<Game, Vec<Diagnostic>> {
        match self.game {
            Some(game) if !self.problems.iter().any(Diagnostic::is_error) => {
                Ok(Game { warnings: self.problems, ..game })
            }
            _ => Err(self.problems),
        }
    }
}

impl Game {
    /// The game in a folder of the disk. `Err` holds at least one error.
    pub fn load(folder: &Path) -> Result<Game, Vec<Diagnostic>> {
        Analysis::of(&Disk, folder).into_sound_game()
    }

    /// As [`Game::load`], for a game that may have no translation yet.
    pub fn load_to_translate(folder: &Path) -> Result<Game, Vec<Diagnostic>> {
        Analysis::keeping(&Disk, folder, |_| true).into_sound_game()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{Compiled, Type};
    use crate::source::Memory;

    fn analyse(files: &[(&str, &str)]) -> (Game, Vec<Diagnostic>) {
        let mut memory = Memory::default();
        memory.put("game/game.yaml", "format: 1\ntitle: Test");
        files.iter().for_each(|(path, text)| memory.put(format!("game/{path}"), text));
        let analysis = Analysis::of(&memory, "game".as_ref());
        (analysis.game.expect("there is a game"), analysis.problems)
    }

    fn type_of(game: &Game, rule: &str) -> Option<Type> {
        match &game.world.rules[rule].definition.state {
            Compiled::Done { ty, .. } => Some(ty.clone()),
            _ => None,
        }
    }

    #[test]
    fn a_half_typed_game_still_has_its_other_kinds_records_and_types() {
        let (game, problems) = analyse(&[
            ("model.yaml", "gear:\n  fields:\n    weight: integer\n    price: {type: inte\n    bulky: boolean\n"),
            ("data/gear.yaml", "rope: {weight: 2, price: 1, bulky: no}"),
            ("rules.yaml", "load: sum(g.weight for g in gear)\nworth: gear.rope.price\nhalf: 1 +"),
        ]);
        let places: Vec<_> = problems.iter().map(|problem| (problem.code(), problem.line())).collect();
        assert_eq!(places, [("yaml", Some(4))]);
        let gear = &game.world.kinds["gear"];
        assert_eq!(gear.fields.iter().map(|field| field.name.as_str()).collect::<Vec<_>>(), ["weight", "bulky"]);
        assert_eq!((gear.fields[1].name.span.line(), &*gear.records[0].name), (5, "Rope"));
        assert_eq!(["load", "worth", "half"].map(|rule| type_of(&game, rule)), [Some(Type::Integer), None, None]);
    }

    #[test]
    fn a_variant_of_a_faulty_game_is_resolved_too() {
        let (game, problems) = analyse(&[
            ("game.yaml", "format: 1\ntitle: Ours\nextends: ../first"),
            ("rules.yaml", "c: a + 1"),
            ("../first/game.yaml", "format: 1\ntitle: First"),
            ("../first/rules.yaml", "a: 1\nb: nothing_known"),
        ]);
        assert_eq!((problems.len(), type_of(&game, "c")), (1, Some(Type::Integer)));
    }

    #[test]
    fn unsaved_buffers_hide_and_add_to_the_files_on_disk() {
        let lantern = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games/lantern");
        let mut buffers = Memory::over(Disk);
        buffers.put(lantern.join("data/../game.yaml"), "format: 1\ntitle: Unsaved");
        buffers.put(lantern.join("data/gear/new.yaml"), "pole: {slot: pack, weight: 3}");
        let game = Analysis::of(&buffers, &lantern).into_sound_game().unwrap_or_else(|all| panic!("{}", all[0]));
        let gear = &game.world.kinds["gear"].ids;
        assert_eq!((game.settings.title.as_str(), game.id.as_str()), ("Unsaved", "lantern"));
        assert!(gear.contains_key("pole") && gear.contains_key("rope"));
    }

    #[test]
    fn files_are_known_by_their_composed_names_and_those_of_the_book_are_kept_apart() {
        let (game, problems) = analyse(&[
            ("game.yaml", "format: 1\ntitle: Test\ntheme: {logo: épée.svg, cover: book/cover.svg}"),
            ("assets/e\u{301}pe\u{301}e.svg", "<svg/>"),
            ("book/cover.svg", ""),
            ("book/gm/secret.yaml", ""),
            ("book/.obsidian/app.json", ""),
        ]);
        assert_eq!(problems, []);
        assert_eq!(game.assets.keys().collect::<Vec<_>>(), ["assets/épée.svg", "book/cover.svg"]);
        assert_eq!(game.assets["assets/épée.svg"].read(), Ok(b"<svg/>".to_vec()));
        assert_eq!(game.attachments.keys().collect::<Vec<_>>(), ["book/gm/secret.yaml"]);
    }
}
