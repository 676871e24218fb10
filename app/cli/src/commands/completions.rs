//! `shades completions`

use clap_complete::Shell;

use crate::failure::Failure;
use crate::report::print;

/// Print a script that makes the Tab key complete commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(shades completions bash)                               In ~/.bashrc
  source <(shades completions zsh)                                In ~/.zshrc, after compinit
  shades completions fish | source                                In config.fish
  shades completions powershell | Out-String | Invoke-Expression  In $PROFILE")]
pub(crate) struct Arguments {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(arguments: Arguments, mut shades: clap::Command) -> Result<(), Failure> {
    // Gathered first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut shades, "shades", &mut script);
    print(&String::from_utf8_lossy(&script))
}
