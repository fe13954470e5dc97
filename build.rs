//! Embeds `templates/` and the fonts, and names a test for each worked example in `content/`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

/// The PostScript names of the faces to embed. Each comes before any that is the start of it.
const FACES: [&str; 8] = [
    "LibertinusSerif-Regular",
    "LibertinusSerif-Italic",
    "LibertinusSerif-BoldItalic",
    "LibertinusSerif-Bold",
    "DejaVuSansMono-Oblique",
    "DejaVuSansMono-BoldOblique",
    "DejaVuSansMono-Bold",
    "DejaVuSansMono",
];

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=templates");
    fs::write(out.join("templates.rs"), template_table(&root.join("templates"))?)?;
    fs::write(out.join("example_tests.rs"), example_tests(&root.join("content"))?)?;
    let mut fonts: Vec<&[u8]> = typst_assets::fonts().collect();
    for face in FACES {
        let name: Vec<u8> = face.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let at = fonts.iter().position(|font| font.windows(name.len()).any(|window| window == name));
        fs::write(out.join(format!("{face}.otf")), fonts.remove(at.ok_or(format!("typst-assets lacks {face}"))?))?;
    }
    Ok(())
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let is_visible = |name: &str| !name.starts_with('.') && !name.ends_with('~');
    let files =
        entries.filter(move |entry| entry.file_type().is_file() && is_visible(&entry.file_name().to_string_lossy()));
    files.map(|entry| entry.into_path())
}

fn template_table(folder: &Path) -> Result<String, Failure> {
    let mut table = String::from("&[\n");
    for path in files_in(folder) {
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        // No absolute path, since copies of the crate may share a target folder.
        writeln!(table, r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", {name:?}))),"#)?;
    }
    Ok(table + "]")
}

fn identifier(name: &str, taken: &mut BTreeSet<String>) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let base = words.collect::<Vec<_>>().join("_").to_lowercase();
    let is_usable = base.starts_with(char::is_alphabetic) && !["self", "super", "crate"].contains(&base.as_str());
    let base = if is_usable { base } else { format!("example_{base}") };
    let mut numbered = std::iter::once(base.clone()).chain((2..).map(|n| format!("{base}_{n}")));
    format!("r#{}", numbered.find(|name| taken.insert(name.clone())).unwrap_or_default())
}

/// A file that cannot be read gives no tests here; the test of its whole game reports it.
fn example_tests(content: &Path) -> Result<String, Failure> {
    let (mut code, mut modules) = (String::new(), BTreeSet::new());
    for game in WalkDir::new(content).min_depth(1).max_depth(1).sort_by_file_name().into_iter().flatten() {
        let name = game.file_name().to_string_lossy();
        writeln!(code, "mod {} {{", identifier(&name, &mut modules))?;
        let mut tests = BTreeSet::new();
        let sources = ["examples.yaml", "examples.yml", "examples"].map(|source| game.path().join(source));
        for source in sources.iter().filter(|source| source.exists()) {
            println!("cargo::rerun-if-changed={}", source.display());
            for text in files_in(source).filter_map(|file| fs::read_to_string(file).ok()) {
                let examples: serde_yaml::Mapping =
                    serde_yaml::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
                for id in examples.keys().filter_map(serde_yaml::Value::as_str) {
                    writeln!(
                        code,
                        "#[test] fn {}() {{ super::example_passes({name:?}, {id:?}); }}",
                        identifier(id, &mut tests)
                    )?;
                }
            }
        }
        code += "}\n";
    }
    Ok(code)
}
