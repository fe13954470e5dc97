//! Every bound on input, in one place. `docs/limits.md` lists them for authors.

pub const FILE_BYTES: u64 = 64 << 20;
pub const GAME_BYTES: u64 = 512 << 20;
/// In all of a game's YAML, tables, chapters and templates.
pub const TEXT_BYTES: usize = 32 << 20;
/// In all of a game's YAML and tables.
pub const NODES: usize = 1_500_000;
pub const GAME_FILES: usize = 50_000;
pub const RECORDS: usize = 150_000;
/// The fields and derived values of all records, and the items of those that are computed.
pub const VALUES: usize = 2_000_000;
/// Of the chapters and examples as their templates fill them, and again of the descriptions.
pub const PROSE_BYTES: usize = 40 << 20;
pub const PROSE_MARKS: usize = 3_000_000;
pub const GAME_STEPS: usize = 2_000_000_000;
/// Of a spreadsheet.
pub const COLUMNS: usize = 2_000;
pub const WORKBOOK_SHEETS: usize = 200;
pub const WORKBOOK_STYLE_BYTES: usize = 128 << 20;
pub const ALIAS_NODES: usize = 500_000;
pub const NESTING: usize = 64;
pub const EXTENDS: usize = 16;
/// In one field's default, counting the defaults that it takes in.
pub const DEFAULT_VALUES: usize = 100_000;
/// The keys of a map over a range.
pub const RANGE_KEYS: i64 = 1_000;
/// In one `.po` file.
pub const TRANSLATION_ENTRIES: usize = 500_000;
pub const LANGUAGES: usize = 50;

pub const ID_BYTES: usize = 200;

pub const FORMULA_BYTES: usize = 20_000;
pub const FORMULA_DEPTH: usize = 200;
/// A formula's depth, counted on through every rule and derived value that it uses.
pub const CHAIN_DEPTH: usize = 1_000;
pub const STEPS: u64 = 10_000_000;
pub const NUMBER_DIGITS: usize = 3_000;
pub const RANGE_ITEMS: i64 = 1_000_000;

/// In one field of one record.
pub const CHANGES: usize = 500;
/// The records that one entry of `changed_by` gives, and again the changes that reach one value.
pub const APPLIED_CHANGES: usize = 100_000;

pub const DICE_COUNT: i64 = 1_000;
pub const DICE_SIDES: i64 = 10_000;
pub const DICE_TOTAL: i64 = 1_000_000_000_000;
pub const POOL_DICE: i64 = 200;
pub const EXPLOSIONS: i64 = 100;
/// How often `reroll`, `explode` and `dice` may wrap one die.
pub const DICE_LAYERS: usize = 10;

pub const PICTURE_PIXELS: u64 = 25_000_000;
pub const SHEET_PAGES: usize = 200;
pub const SHEET_LINES: usize = 20_000;
/// A larger kind gets no drop-down.
pub const FORM_OPTIONS: usize = 500;
/// A larger kind is left out of a form's script.
pub const FORM_RECORDS: usize = 2_000;
/// How many times its own size a saved form may unpack to.
pub const FORM_UNPACKING: usize = 100;

/// Of a book or a handout, as its letters, cells and paragraphs would fill pages of letter size.
pub const PRINT_PAGES: usize = 600;
pub const PRINT_LETTERS_PER_PAGE: usize = 6_000;
/// A title cannot break across pages, and this much fits the smallest.
pub const PRINT_TITLE_LETTERS: usize = 300;
/// The records of one deck, and all their text.
pub const CARDS: usize = 1_000;
pub const CARD_BYTES: usize = 800_000;
/// Of all the pictures in one book, handout or deck.
pub const PRINT_PIXELS: u64 = 500_000_000;
/// The turns of loops and calls of functions in a game's own `.typ` files: so many, and more for each byte that is set.
pub const DESIGN_STEPS: usize = 1_000_000;
pub const DESIGN_STEPS_PER_BYTE: usize = 50;
/// A game's own `.typ` files have a template's time, and a second more for each so many bytes that are set.
pub const DESIGN_BYTES_PER_SECOND: usize = 5_000;

pub const TEMPLATE_BYTES: usize = 64 << 20;
/// What a render keeps in values and has written.
pub const TEMPLATE_MEMORY: usize = 128 << 20;
/// The `elif`s of one `if`, with those of the `if`s around it.
pub const TEMPLATE_BRANCHES: usize = 1_000;
pub const TEMPLATE_SECONDS: u64 = 30;

/// Of one message from an editor.
pub const EDITOR_MESSAGE_BYTES: u64 = 64 << 20;
/// How far below an editor's folders games are looked for, and how many are checked before a file of theirs is open.
pub const EDITOR_SEARCH_DEPTH: usize = 4;
pub const EDITOR_GAMES: usize = 100;
/// Of each stage of one game.
pub const EDITOR_PROBLEMS: usize = 1_000;
