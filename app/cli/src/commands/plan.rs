//! `shades plan`

use std::path::{Path, PathBuf};

use shades_contracts::core::{DEFAULT_MESH, printable};
use shades_files::{Document, OutputKind, read_under};
use shades_planner::{Conditions, Gust, Layout, LayoutError, Progress, plan};

use crate::failure::Failure;
use crate::pack::Pack;
use crate::report::{plan_text, print, print_json};
use crate::{options, terminal};

const PROGRESS_STEPS: u16 = 1000;

/// Size a real sail: its loads, hardware, posts, sag and shade. It is an estimate, not a certified design
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  shades new patio.json --survey                            A file for your tape measurements
  shades plan patio.json --gust 125km/h --html patio.html   Its plan, and a page to print
  shades plan examples/twisted-sail.json --gust 34m/s       The sail of a scenario")]
pub(crate) struct Arguments {
    /// A survey's file, or a scenario: a file, a job or a built-in one. Its storm is not used
    scenario: PathBuf,
    /// The gust at the sail, with its unit: 125km/h, 35m/s, 68knots or 78mph. For a 10-minute mean wind, as
    /// European drawings give, add the word: 26m/s mean
    #[arg(long, value_name = "SPEED", allow_hyphen_values = true)]
    gust: String,
    /// The unit and the word `mean`, when spaces have parted them from their number
    #[arg(hide = true)]
    unit: Vec<String>,
    /// The depth of the layer of hail, mm
    #[arg(long, value_name = "MM", default_value_t = Conditions::USUAL_HAIL_MM, value_parser = Conditions::read_hail_mm)]
    hail: f32,
    /// The rain, mm/h
    #[arg(long, value_name = "MM/H", default_value_t = Conditions::USUAL_RAIN, value_parser = Conditions::read_rain)]
    rain: f32,
    /// Nodes along each side of the sail, 5 to 65
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MESH, value_parser = options::mesh)]
    mesh: u32,
    /// Write the plan as one printable page
    #[arg(long, value_name = "F.html")]
    html: Option<PathBuf>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: Arguments, pack: &Pack) -> Result<(), Failure> {
    let Arguments { scenario, gust, unit, hail, rain, mesh, html, json } = arguments;
    let typed = [gust].into_iter().chain(unit).collect::<Vec<_>>().join(" ");
    let gust = typed.parse::<Gust>();
    let gust = gust.map_err(|why| Failure::bad_request(format!("--gust {typed}: {why}")))?;
    let mut layout = layout_in(&scenario, pack)?;
    // A scenario's mesh may be coarse to make its storms quick, and advice is not to be bought that way.
    layout.scenario.mesh = mesh;
    let [page] = options::claim([(html.as_deref(), OutputKind::Page)])?;

    let conditions = Conditions { hail: hail / 1e3, rain, ..Conditions::with(gust) };
    let plan = {
        let bar = terminal::progress("Planning", PROGRESS_STEPS.into());
        let progress = |doing: &'static str, share: f32| {
            bar.set_message(doing);
            bar.set_position((share * f32::from(PROGRESS_STEPS)) as u64);
        };
        let progress = Progress { progress: &progress, ..Progress::NONE };
        plan(&layout, &conditions, shades_wiring::REAL, progress).map_err(Failure::job)?
    };

    let saved = page.map(|page| page.write(shades_planner::html(&plan)));
    if json {
        print_json(&shades_planner::json(&plan))?;
    } else {
        print(&plan_text(&shades_planner::report(&plan)))?;
    }
    saved.transpose().map_err(Failure::Saving)?;
    match html.filter(|_| !json) {
        Some(path) => print(&format!("\nWrote {}\n", printable(&path.display().to_string()))),
        None => Ok(()),
    }
}

/// The sail that `asked` describes.
fn layout_in(asked: &Path, pack: &Pack) -> Result<Layout, Failure> {
    let loaded = match options::named_scenario(Some(asked), pack)? {
        Some(loaded) => loaded,
        None => match read_under(pack.given(), asked)? {
            Document::Scenario(loaded) => *loaded,
            Document::Survey(survey) => {
                let layout = Layout::of_survey(&survey).expect("it was checked as it was read");
                return Ok(layout);
            }
            other => return Err(other.kind().mistaken_for("survey or a scenario", asked).into()),
        },
    };
    let cloth = loaded.known_cloth();
    let layout = Layout::of_scenario(loaded.scenario, &cloth).map_err(|error| {
        let help = match error {
            LayoutError::Sails(_) | LayoutError::Corners(_) => {
                "shades storm and shades sweep give the loads on any rig"
            }
            _ => "list the sail's four anchors in rig.corners",
        };
        Failure::bad_request(format!("{}: {error}\nhelp: {help}", asked.display()))
    })?;
    Ok(layout)
}
