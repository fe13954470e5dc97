//! The files of `templates/script/` as one piece of code.

use super::with_words;
use crate::base::limits;
use crate::model::Game;

/// In the order that they run.
const FILES: &[&str] = &[
    "numbers",
    "dice",
    "pools",
    "notation",
    "values",
    "translated",
    "readable",
    "running",
    "operators",
    "builtins",
    "outcomes",
    "odds",
    "typed",
    "reader",
    "plain",
    "names",
    "bounds",
    "misfits",
    "ties",
    "changes",
    "choices",
    "resources",
    "checks",
    "rules",
];

/// The turns of loops that one value may take. Viewers' engines are far slower than the compiler.
const STEPS: u64 = 2_000_000;

/// The code that a [`Script::program`](super::Script::program) runs on, without its comments and indentation.
pub fn runtime(game: &Game) -> String {
    let limits = serde_json::json!({
        "steps": STEPS,
        "range": limits::RANGE_ITEMS,
        "dice": limits::DICE_COUNT,
        "sides": limits::DICE_SIDES,
        "total": limits::DICE_TOTAL,
        "pool": limits::POOL_DICE,
        "explosions": limits::EXPLOSIONS,
        "layers": limits::DICE_LAYERS,
    });
    let mut code = format!("var LIMITS = {limits};\n");
    for name in FILES {
        let path = format!("script/{name}.js");
        for (_, file) in game.templates_where(|name| name == path) {
            code += &without_comments(&file.text);
        }
    }
    with_words(game, &code)
}

/// Also without indentation. A comment that shares its only or its first line with code stays.
pub fn without_comments(source: &str) -> String {
    let (mut code, mut is_in_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if let Some(comment) = if is_in_comment { Some(line) } else { line.strip_prefix("/*") } {
            let after = comment.split_once("*/").map(|(_, after)| after.trim_start());
            if is_in_comment || after.is_none_or(str::is_empty) {
                line = after.unwrap_or_default();
            }
            is_in_comment = after.is_none();
        }
        if !line.is_empty() && !line.starts_with("//") {
            code.extend([line, "\n"]);
        }
    }
    code
}
