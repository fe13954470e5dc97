//! The codes and names of languages.

use icu_locale_core::LanguageIdentifier;

/// As each calls itself, which is what a reader looks for in a list.
#[rustfmt::skip]
const NAMES: [(&str, &str); 56] = [
    ("af", "Afrikaans"), ("ar", "العربية"), ("be", "Беларуская"), ("bg", "Български"), ("bn", "বাংলা"),
    ("br", "Brezhoneg"), ("ca", "Català"), ("cs", "Čeština"), ("cy", "Cymraeg"), ("da", "Dansk"), ("de", "Deutsch"),
    ("el", "Ελληνικά"), ("en", "English"), ("eo", "Esperanto"), ("es", "Español"), ("et", "Eesti"), ("eu", "Euskara"),
    ("fa", "فارسی"), ("fi", "Suomi"), ("fil", "Filipino"), ("fr", "Français"), ("ga", "Gaeilge"), ("gl", "Galego"),
    ("he", "עברית"), ("hi", "हिन्दी"), ("hr", "Hrvatski"), ("hu", "Magyar"), ("id", "Bahasa Indonesia"),
    ("is", "Íslenska"), ("it", "Italiano"), ("ja", "日本語"), ("ko", "한국어"), ("la", "Latina"), ("lt", "Lietuvių"),
    ("lv", "Latviešu"), ("ms", "Bahasa Melayu"), ("nb", "Norsk bokmål"), ("nl", "Nederlands"), ("nn", "Norsk nynorsk"),
    ("no", "Norsk"), ("pl", "Polski"), ("pt", "Português"), ("ro", "Română"), ("ru", "Русский"), ("sk", "Slovenčina"),
    ("sl", "Slovenščina"), ("sr", "Српски"), ("sv", "Svenska"), ("sw", "Kiswahili"), ("ta", "தமிழ்"), ("th", "ไทย"),
    ("tr", "Türkçe"), ("uk", "Українська"), ("ur", "اردو"), ("vi", "Tiếng Việt"), ("zh", "中文"),
];

/// `pt-BR`, also for the `pt_BR` by which gettext's tools name a file.
pub fn language_code(written: &str) -> Option<String> {
    let code = LanguageIdentifier::try_from_str(&written.replace('_', "-")).ok()?;
    (code.language.as_str().len() <= 3 && code.variants.is_empty()).then(|| code.to_string())
}

/// `Português (BR)` for `pt-BR`. A language that has no name here goes by its code.
pub fn own_name(code: &str) -> String {
    let (language, rest) = code.split_once('-').unwrap_or((code, ""));
    match NAMES.iter().find(|(known, _)| *known == language) {
        Some((_, name)) if rest.is_empty() => (*name).to_owned(),
        Some((_, name)) => format!("{name} ({rest})"),
        None => code.to_owned(),
    }
}
