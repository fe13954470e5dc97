//! Follows `docs/tutorial.md`, block by block, and holds `docs/commands.md` to the program.
//!
//! | Block | Step |
//! |---|---|
//! | `console` | Runs each `$` line, which must print the lines under it |
//! | `… add FILE` | Appends to the file |
//! | `… change FILE` | Replaces the last line that has the same key as the block's first |
//! | `text book`, `text error` | The preview must come to show this |

use std::fs;

use crate::server::Server;
use crate::support::{Project, in_repository};

struct Reader {
    project: Project,
    /// Ends in `/`, once she has entered it.
    folder: String,
    preview: Option<Server>,
}

impl Reader {
    fn follow(&mut self, label: &[&str], block: &str) {
        match label {
            ["console"] => block.split("$ ").skip(1).for_each(|step| self.type_in(step)),
            [_, "add", file] => {
                let path = format!("{}{file}", self.folder);
                let before = fs::read_to_string(self.project.path(&path)).unwrap_or_default();
                self.project.write(&path, format!("{before}\n{block}"));
            }
            [_, "change", file] => {
                let (path, key) = (format!("{}{file}", self.folder), &block[..=block.find(':').unwrap()]);
                let text = self.project.read(&path).replace("\r\n", "\n");
                let start = text.rfind(&format!("\n{key}")).unwrap_or_else(|| panic!("{file} lacks {key}")) + 1;
                let (_, rest) = text[start..].split_once('\n').unwrap();
                self.project.write(&path, [&text[..start], block, rest].concat());
            }
            ["text", "book"] => {
                let preview = self.preview.as_ref().unwrap();
                let book = || preview.get(&format!("/{}rulebook.md", self.folder)).body.replace("**", "");
                preview.until(|state| state["problems"][0].is_null() && book().contains(block.trim()));
            }
            ["text", "error"] => {
                let is_shown = |state: &serde_json::Value| block.lines().all(|line| state.to_string().contains(line));
                self.preview.as_ref().unwrap().until(is_shown);
            }
            _ => panic!("no step is written as {label:?}"),
        }
    }

    fn type_in(&mut self, step: &str) {
        let (line, expected) = step.split_once('\n').unwrap();
        self.preview = None;
        let arguments = match &line.split(' ').collect::<Vec<_>>()[..] {
            ["cd", folder] => return self.folder = format!("{folder}/"),
            ["rulesmith", arguments @ ..] => arguments.to_vec(),
            _ => panic!("cannot run {line}"),
        };
        let mut command = self.project.command(&arguments);
        command.current_dir(self.project.path(&self.folder));
        let printed = if arguments == ["serve"] {
            self.preview.insert(Server::start(command)).greeting.clone()
        } else {
            let output = command.output().unwrap();
            assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        };
        expected.split(['…', '\n']).fold(printed.as_str(), |rest, piece| {
            rest.split_once(piece).unwrap_or_else(|| panic!("`{line}` does not print {piece:?} in:\n{printed}")).1
        });
    }
}

fn page(name: &str) -> String {
    fs::read_to_string(in_repository("docs").join(name)).unwrap().replace("\r\n", "\n")
}

#[test]
fn every_step_does_what_the_tutorial_says() {
    let mut reader = Reader { project: Project::empty(), folder: String::new(), preview: None };
    for block in page("tutorial.md").split("```").skip(1).step_by(2) {
        let (label, block) = block.split_once('\n').unwrap();
        reader.follow(&label.split(' ').collect::<Vec<_>>(), block);
    }
    let project = reader.project;
    let sheet = lopdf::Document::load(project.path("embers/lia.pdf")).unwrap().extract_text(&[1]).unwrap();
    assert!(["lia", "elf", "defense"].iter().all(|word| sheet.to_lowercase().contains(word)), "{sheet}");

    for (path, bytes) in crate::archive::unzipped(&project, "embers/embers.zip") {
        project.write(&format!("host/{path}"), bytes);
    }
    assert!(project.read("host/rulebook.md").contains("Defense of 10, and just hits."));
    assert!(project.read("host/reference/races.html").contains("hard to catch"));
    for promised in ["index.html", "builder.html", "sheets/blank-a4.pdf", "sheets/characters/lia.pdf"] {
        assert!(project.path("host").join(promised).is_file(), "{promised}");
    }
}

#[test]
fn the_manual_has_every_command_and_flag_and_each_command_has_examples() {
    let (project, manual) = (Project::empty(), page("commands.md"));
    let help = project.run(&["--help"]).succeeds();
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands = listed.filter_map(|line| line[2..].split(' ').next()).filter(|name| !["", "help"].contains(name));
    for command in commands {
        let row =
            manual.lines().find(|line| line.split(['`', ' ']).nth(2) == Some(command) && line.starts_with("| [`"));
        let row = row.unwrap_or_else(|| panic!("`{command}` is not in the manual"));
        let help = project.run(&[command, "--help"]).succeeds();
        assert!(help.contains("Examples:"), "{command}");
        for line in help.lines().map(str::trim).filter(|line| line.starts_with('-') && !line.contains("--help")) {
            let mut spellings =
                line.split([' ', ',']).filter(|word| word.len() > 1 && word.starts_with('-')).peekable();
            assert!(spellings.peek().is_none() || spellings.any(|flag| row.contains(flag)), "{command} {line}");
        }
    }
}

#[test]
fn the_manual_has_every_code_that_a_snapshot_shows() {
    let manual = page("commands.md");
    for snapshot in in_repository("tests/e2e/snapshots").read_dir().unwrap() {
        let text = fs::read_to_string(snapshot.unwrap().path()).unwrap();
        for rest in text.lines().filter_map(|line| line.strip_prefix("error[").or(line.strip_prefix("warning["))) {
            let code = rest.split(']').next().unwrap();
            assert!(manual.contains(&format!("`{code}`")), "{code}");
        }
    }
}
