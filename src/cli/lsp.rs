//! `rulesmith lsp`.

use std::io::{BufReader, BufWriter};

use super::console::{self, Status};

/// Serve an editor, with errors, completion and renaming as you type
#[derive(clap::Args)]
#[command(after_help = "\
An editor starts it, and speaks the Language Server Protocol on standard input and output.

Examples:
  rulesmith lsp")]
pub struct Arguments {
    /// Changes nothing. Some editors always add it
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_: Arguments) -> Status {
    crate::source::remember_yaml();
    match crate::lsp::serve(BufReader::new(std::io::stdin()), &mut BufWriter::new(std::io::stdout())) {
        Ok(true) => Status::Success,
        // The protocol asks for status 1 if the editor leaves without a word.
        Ok(false) => Status::Problems,
        Err(error) => {
            console::remark(format!("error: cannot answer the editor: {error}"));
            Status::WrongCall
        }
    }
}
