//! `shades new`

use std::path::{Path, PathBuf};

use shades_files::{built_in, printable, scenario_json, write_new};

use crate::failure::Failure;
use crate::pack::Pack;
use crate::{options, terminal};

/// Write a starter scenario, or with --pack the whole game to edit. It never overwrites a file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  shades new yard.json                    Four posts and a cool change
  shades new yard.json --from backyard    The whole backyard, to edit
  shades new patio.json --survey          A real sail's tape measurements, to plan
  shades new --pack my-street             The shipped game, to edit")]
pub(crate) struct Arguments {
    /// The file to make, or with --pack the folder
    file: Option<PathBuf>,
    /// Start from this scenario (a file, a job or a built-in one), with all its parts written out
    #[arg(long, value_name = "SCENARIO")]
    from: Option<PathBuf>,
    /// Write a survey, for `shades plan`
    #[arg(long, conflicts_with_all = ["from", "pack"])]
    survey: bool,
}

/// `pack` is the folder that `--pack` gave. With `--from` it is read, and otherwise written.
pub(crate) fn run(arguments: Arguments, pack: Option<&Path>) -> Result<(), Failure> {
    let shown = |path: &Path| printable(&path.display().to_string());
    if let (Some(pack), None) = (pack, &arguments.from) {
        let folder = arguments.file.as_deref().unwrap_or(pack);
        let shipped = shades_files::Pack::built_in();
        shipped.save_as(folder, shipped.definition())?;
        let folder = shown(folder);
        return terminal::print(&format!(
            "Wrote the game to {folder}. Check it with `shades check {folder}`, and play it with \
             `shades --pack {folder}`.\n"
        ));
    }
    let file = arguments.file.ok_or_else(|| {
        Failure::bad_request("there is no file to make\nhelp: try `shades new yard.json`")
    })?;
    let text = match arguments.from {
        Some(from) => {
            scenario_json(&options::scenario(Some(&from), None, &Pack::open(pack)?)?.scenario)
        }
        None if arguments.survey => built_in::SURVEY.into(),
        None => built_in::STARTER.into(),
    };
    write_new(&file, &text)?;
    let file = shown(&file);
    let next = match arguments.survey {
        true => "Put your own figures in place of all of its, and give it to `shades plan`.",
        false => "Run it with `shades storm`, or watch it with `shades view`.",
    };
    terminal::print(&format!("Wrote {file}. {next}\n"))
}
