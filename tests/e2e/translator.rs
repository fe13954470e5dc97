//! Plays the translator: reads a `.po` file that `translate` wrote, and fills it in.

use crate::support::Project;

#[derive(Debug, Default)]
pub struct Entry {
    pub context: String,
    pub original: String,
    pub translation: String,
    /// Its lines before `msgstr`.
    pub head: String,
}

/// The header and the obsolete entries have no original.
pub fn entries(po: &str) -> Vec<Entry> {
    let read = |block: &str| {
        let text = |keyword: &str| {
            let mut lines = block.lines().skip_while(|line| !line.starts_with(keyword));
            let first = lines.next().map(|line| &line[keyword.len()..]);
            let quoted = first.into_iter().chain(lines.take_while(|line| line.starts_with('"')));
            quoted.map(|line| serde_json::from_str::<String>(line).unwrap()).collect::<String>()
        };
        let head = block.split("\nmsgstr ").next().unwrap().to_owned();
        Entry { context: text("msgctxt "), original: text("msgid "), translation: text("msgstr "), head }
    };
    po.split("\n\n").map(read).collect()
}

impl Project {
    /// Runs `translate` on a game, and gives each entry what `translation` has for it.
    pub fn translate_with(
        &self,
        game: &str,
        language: &str,
        mut translation: impl FnMut(&Entry) -> Option<String>,
    ) -> &Self {
        self.run(&["translate", game, language]).succeeds();
        let path = format!("{game}/translations/{language}.po");
        let po = self.read(&path);
        let filled = entries(&po).into_iter().zip(po.split("\n\n")).map(|(entry, block)| {
            match Some(&entry).filter(|entry| !entry.original.is_empty()).and_then(&mut translation) {
                Some(text) => format!("{}\nmsgstr {}", entry.head, serde_json::json!(text)),
                None => block.trim_end().to_owned(),
            }
        });
        self.write(&path, filled.collect::<Vec<_>>().join("\n\n") + "\n")
    }

    /// Translates those texts of `game/` into French. Each must have an entry.
    #[track_caller]
    pub fn in_french(&self, texts: &[(&str, &str)]) -> &Self {
        self.translate_with("game", "fr", |entry| {
            texts.iter().find(|(original, _)| *original == entry.original).map(|(_, text)| (*text).to_owned())
        });
        let all = self.originals("game/translations/fr.po");
        texts.iter().for_each(|(text, _)| assert!(all.iter().any(|it| it == text), "no {text:?} in {all:#?}"));
        self
    }

    /// Less Rulesmith's own phrases.
    pub fn originals(&self, path: &str) -> Vec<String> {
        let own = entries(&self.read(path)).into_iter().filter(|entry| !entry.context.contains('.'));
        own.map(|entry| entry.original).filter(|original| !original.is_empty()).collect()
    }
}
