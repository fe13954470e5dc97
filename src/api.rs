//! The public library, which is small because it has to be kept.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Content, FileMap};
use crate::formula::Evaluator;
use crate::pipeline::{self, on_workers};

/// A game that is resolved and well typed. Its checks and examples may still fail.
#[derive(Clone)]
pub struct Game(crate::prose::DescribedGame);

/// Runs a stage that gives a value unless it reports an error.
fn reporting<T: Send>(stage: impl FnOnce(&mut Report) -> Option<T> + Send) -> (Option<T>, Vec<Diagnostic>) {
    let mut report = Report::default();
    let value = on_workers(|| stage(&mut report));
    crate::base::garbage::collect();
    (value, report.finish())
}

impl Game {
    /// Reads the game in `folder`. An `Err` holds at least one error.
    pub fn load(folder: impl AsRef<Path>) -> Result<Game, Vec<Diagnostic>> {
        let folder = folder.as_ref();
        on_workers(|| crate::model::Game::load(folder).map(crate::book::describe)).map(Game)
    }

    /// Every error and warning that `rulesmith check` finds.
    pub fn check(&self) -> Vec<Diagnostic> {
        reporting(|report| self.build(report)).1
    }

    /// The id of each worked example, with the reasons why it fails. One that passes has none.
    pub fn test(&self) -> Vec<(String, Vec<Diagnostic>)> {
        on_workers(|| {
            self.0.examples.iter().map(|example| (example.id.to_string(), example.failures(&self.0.world))).collect()
        })
    }

    /// The reasons why the worked example `id` fails, computing no other. `None` if there is no such example.
    pub fn test_example(&self, id: &str) -> Option<Vec<Diagnostic>> {
        let example = self.0.examples.iter().find(|example| *example.id == *id)?;
        Some(on_workers(|| example.failures(&self.0.world)))
    }

    /// The value of `formula`, with the values of the character in the file `character` in scope.
    pub fn evaluate(&self, formula: &str, character: Option<&Path>) -> Result<Value, Vec<Diagnostic>> {
        let world = &self.0.world;
        let (value, problems) = reporting(|report| {
            let (expr, this) = pipeline::question(&self.0, formula, character, None, report)?;
            report.ok(Evaluator::new(world, this).run(&expr))
        });
        value.map(|value| Value { shown: value.show(world), json: value.to_json(world).to_string() }).ok_or(problems)
    }

    /// Checks the game and renders all that `rulesmith build` writes into its folder. Its pictures are read too.
    pub fn render(&self) -> Result<Rendered, Vec<Diagnostic>> {
        let (files, warnings) = reporting(|report| {
            let read = |(path, content): (String, Content)| match content {
                Content::Made(bytes) => Ok((path, bytes)),
                other => other.bytes().map(|bytes| (path, bytes.into_owned())),
            };
            let files: Result<BTreeMap<_, _>, Diagnostic> = self.build(report)?.into_iter().map(read).collect();
            report.ok(files)
        });
        match files {
            Some(files) => Ok(Rendered { files, warnings }),
            None => Err(warnings),
        }
    }

    fn build(&self, report: &mut Report) -> Option<FileMap> {
        report.extend(self.0.warnings.iter().cloned());
        pipeline::build(&self.0, report).map(|(_, files)| files)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Game").field(&self.0.id).finish()
    }
}

/// The value of a formula. `Display` prints it as `rulesmith eval` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    shown: String,
    json: String,
}

impl Value {
    /// As `rulesmith eval --json` prints it.
    pub fn json(&self) -> &str {
        &self.json
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

/// A game's output, in memory.
pub struct Rendered {
    files: BTreeMap<String, Vec<u8>>,
    warnings: Vec<Diagnostic>,
}

impl Rendered {
    /// Each file's path inside the game's output folder, with its bytes, in order of path.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// The problems that did not stop the render.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl fmt::Debug for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.files.keys()).finish()
    }
}
