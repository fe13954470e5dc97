//! `rulesmith completions`.

use clap::CommandFactory;

use super::console::{self, Status};

/// Print a script with which a shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(rulesmith completions bash)                               in ~/.bashrc
  source <(rulesmith completions zsh)                                in ~/.zshrc, after compinit
  rulesmith completions fish | source                                in ~/.config/fish/config.fish
  rulesmith completions powershell | Out-String | Invoke-Expression  in $PROFILE")]
pub struct Arguments {
    /// The shell that will run it
    shell: clap_complete::Shell,
}

pub fn run(Arguments { shell }: Arguments) -> Status {
    let mut script = vec![];
    clap_complete::generate(shell, &mut super::Cli::command(), "rulesmith", &mut script);
    console::say(String::from_utf8_lossy(&script).trim_end());
    Status::Success
}
