//! Games in scratch folders, and the binary run on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use rulesmith::Game;

pub const EXCEPTIONS: &str = "tests/games/exceptions";
pub const LANTERN: &str = "tests/games/lantern";
pub const WARDEN: &str = "tests/games/warden";

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each file of `src/` by its path inside it, less its unit tests and its lines of comment.
pub fn rust_sources() -> Vec<(String, String)> {
    let folder = in_repository("src");
    let mut sources = vec![];
    for entry in walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
        if path.ends_with(".rs") && !path.split('/').any(|step| step == "tests" || step == "tests.rs") {
            let text = fs::read_to_string(entry.path()).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let lines: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push((path, lines.join("\n")));
        }
    }
    sources
}

/// A game of `content/`, loaded once for all tests.
pub fn bundled(name: &str) -> Game {
    static LOADED: Mutex<BTreeMap<String, Game>> = Mutex::new(BTreeMap::new());
    let load = || Game::load(in_repository("content").join(name)).unwrap_or_else(|problems| panic!("{}", problems[0]));
    LOADED.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).entry(name.to_owned()).or_insert_with(load).clone()
}

/// [`LANTERN`], loaded once for all tests.
pub fn lantern() -> &'static Game {
    static GAME: LazyLock<Game> = LazyLock::new(|| Game::load(in_repository(LANTERN)).unwrap());
    &GAME
}

/// Demands that each formula gives its text in [`LANTERN`].
#[track_caller]
pub fn print_as(cases: &[(&str, &str)]) {
    for (formula, expected) in cases {
        let value = lantern().evaluate(formula, None).unwrap_or_else(|problems| panic!("{}", problems[0]));
        assert_eq!(value.to_string(), *expected, "{formula}");
    }
}

/// A file of `tests/pictures/`. Each is 4 pixels wide and 2 high: red above, and blue below.
pub fn picture(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/pictures").join(name)).unwrap()
}

/// The text that the last expression of `code` gives.
pub fn run_script(code: &str) -> String {
    let runtime = rquickjs::Runtime::new().unwrap();
    let run =
        |context: rquickjs::Ctx| context.eval::<String, _>(code).unwrap_or_else(|_| panic!("{:?}", context.catch()));
    rquickjs::Context::full(&runtime).unwrap().with(run)
}

/// A scratch folder in which commands run. Its game is in `game/`, and a build goes to `out/game/`.
pub struct Project(tempfile::TempDir);

impl Project {
    pub fn empty() -> Self {
        Project(tempfile::tempdir().unwrap())
    }

    /// A game of `files`, with a `game.yaml` unless they give one.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Project::empty();
        project.write("game/game.yaml", "format: 1\ntitle: Test\n");
        files.iter().for_each(|(path, text)| _ = project.write(&format!("game/{path}"), text));
        project
    }

    /// A copy of a game of the repository, such as [`LANTERN`] or `content/prowess`.
    pub fn copy_of(game: &str) -> Self {
        let project = Project::empty();
        project.copy_in(game, "game");
        project
    }

    pub fn copy_in(&self, from: &str, to: &str) -> &Self {
        let from = in_repository(from);
        for entry in walkdir::WalkDir::new(&from).into_iter().map(Result::unwrap).filter(|e| e.file_type().is_file()) {
            let inside = entry.path().strip_prefix(&from).unwrap().to_str().unwrap();
            self.write(&format!("{to}/{inside}"), fs::read(entry.path()).unwrap());
        }
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Replaces the first `old` in a file, and gives the line on which it stood.
    pub fn edit(&self, path: &str, old: &str, new: &str) -> usize {
        let line = self.line_of(path, old);
        self.write(path, self.read(path).replacen(old, new, 1));
        line
    }

    pub fn line_of(&self, path: &str, text: &str) -> usize {
        let whole = self.read(path);
        whole[..whole.find(text).unwrap_or_else(|| panic!("{path} lacks {text:?}"))].matches('\n').count() + 1
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rulesmith"));
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        // Word of progress, which comes only when the machine is busy.
        let stderr = stderr.split_inclusive('\n').filter(|line| !is_progress(line)).collect();
        Run { status: output.status.code().expect("no signal ends it"), stdout, stderr }
    }

    /// Builds `game/`, which must give no error or warning.
    pub fn build(&self) -> &Self {
        self.run(&["build", "game"]).succeeds();
        self
    }

    /// What `eval` prints for a formula.
    pub fn eval(&self, formula: &str) -> String {
        self.run(&["eval", "game", formula]).succeeds().trim_end().to_owned()
    }

    /// A path as a diagnostic gives it on this system.
    pub fn shown(&self, path: &str) -> String {
        path.replace('/', std::path::MAIN_SEPARATOR_STR)
    }

    /// What `check --json` finds while some `fields` of a character's file, given as YAML, are replaced.
    pub fn problems_with(&self, character: &str, fields: &str) -> serde_json::Value {
        let before = self.read(character);
        let [mut all, replaced]: [serde_yaml::Mapping; 2] =
            [&before, fields].map(|text| serde_yaml::from_str(text).unwrap());
        all.extend(replaced);
        let problems = self.write(character, serde_yaml::to_string(&all).unwrap()).problems();
        self.write(character, before);
        problems.into()
    }

    /// What `check --json` finds in `game/`.
    pub fn problems(&self) -> Vec<serde_json::Value> {
        serde_json::from_str(&self.run(&["check", "game", "--json"]).stdout).unwrap()
    }

    /// Demands that `check --json` finds just one problem.
    #[track_caller]
    pub fn only_problem(&self) -> serde_json::Value {
        let mut problems = self.problems();
        assert_eq!(problems.len(), 1, "{problems:#?}");
        problems.remove(0)
    }
}

fn is_progress(line: &str) -> bool {
    line.ends_with("…\n") && ["Compiling ", "Writing"].iter().any(|doing| line.starts_with(doing))
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Demands status 0 and nothing on standard error, and gives standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "status {}\n{}", self.status, self.stderr);
        self.stdout
    }

    /// Demands `status`, and gives standard error.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

/// The text of a sheet, with each label, value and wrapped line on a line of its own.
pub fn pdf_text(path: impl AsRef<Path>) -> String {
    crate::pdf::Pdf::open(path).pages().concat()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in {text}"));
}
