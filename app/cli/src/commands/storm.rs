//! `shades storm`

use std::path::PathBuf;
use std::sync::Arc;

use shades_contracts::core::ticks_in;
use shades_contracts::game::Game;
use shades_files::{FileKind, OutputKind, write_recording, write_trace};
use shades_game::{Recorder, Sample, run_storm, start_storm};
use shades_lab::Bot;
use shades_wiring::with_stand_ins;

use crate::failure::Failure;
use crate::options::{self, Simd};
use crate::pack::Pack;
use crate::quiet::quietly;
use crate::report::{StormReport, print, print_json};
use crate::terminal;

/// Run one storm with no window, and report it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  shades storm                                  The backyard
  shades storm yard.json --seed 7 --bot active
  shades storm --record run.json --trace loads.csv
  shades storm --only sail                      One lane, among stand-ins
  shades storm --png peak.png --at 50")]
pub(crate) struct Arguments {
    /// A scenario's file, a job's id, or the name of a built-in scenario [default: backyard]
    scenario: Option<PathBuf>,
    /// The storm's seed, in place of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Nodes along each side of the sail, 5 to 65, in place of the scenario's
    #[arg(long, value_name = "N", value_parser = options::mesh)]
    mesh: Option<u32>,
    /// Who plays
    #[arg(long, default_value = "idle", value_parser = options::bot(), ignore_case = true)]
    bot: Bot,
    /// Which vector instructions to use. Both give the same bits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    simd: Simd,
    #[command(flatten)]
    stand_ins: options::StandIns,
    /// Write the loads and the weather at every tick
    #[arg(long, value_name = "F.csv")]
    trace: Option<PathBuf>,
    /// Write a recording, for `shades replay`
    #[arg(long, value_name = "F.json", conflicts_with_all = ["stand_in", "only"])]
    record: Option<PathBuf>,
    /// Write a picture of the yard, 1280 x 720
    #[arg(long, value_name = "F.png")]
    png: Option<PathBuf>,
    /// When the picture is taken [default: half-way]
    #[arg(long, value_name = "SECONDS", requires = "png", allow_negative_numbers = true)]
    at: Option<f64>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

impl Arguments {
    /// The tick after which the picture is taken, in a storm of `length` seconds.
    fn picture_tick(&self, length: f64) -> Result<Option<u32>, Failure> {
        let at = self.at.unwrap_or(length / 2.0);
        if !(0.0..=length).contains(&at) {
            return Err(Failure::bad_request(format!(
                "--at {at} is outside the storm; expected 0 to {length} s"
            )));
        }
        Ok(self.png.as_ref().map(|_| ticks_in(at)))
    }
}

pub(crate) fn run(arguments: Arguments, pack: &Pack) -> Result<(), Failure> {
    let mut loaded = options::scenario(arguments.scenario.as_deref(), arguments.mesh, pack)?;
    let storm = &mut loaded.scenario.storm;
    storm.seed = arguments.seed.unwrap_or(storm.seed);
    let picture_tick = arguments.picture_tick(storm.length)?;
    let [trace, record, png] = options::claim([
        (arguments.trace.as_deref(), OutputKind::Trace),
        (arguments.record.as_deref(), OutputKind::Json(FileKind::Recording)),
        (arguments.png.as_deref(), OutputKind::Picture),
    ])?;
    let scenario = Arc::new(loaded.scenario);

    let progress = terminal::progress("Storm", scenario.storm.ticks().into());
    let stand_ins = arguments.stand_ins.lanes();
    let mut game =
        start_storm(scenario.clone(), with_stand_ins(&stand_ins), arguments.simd.into())?;
    let mut recorder = arguments.record.as_ref().map(|_| Recorder::new(&*game));
    let (mut events, mut samples, mut picture) = (Vec::new(), Vec::new(), None);
    let mut observe = |game: &dyn Game| {
        let view = game.view();
        events.extend_from_slice(game.events());
        if arguments.trace.is_some() && view.tick > 0 {
            samples.push(Sample::of(&view));
        }
        if picture_tick == Some(view.tick) {
            // With no desktop, the drivers' search for one writes "errors" that are none.
            let [width, height] = OutputKind::PICTURE_SIZE;
            picture = Some(quietly(|| shades_render::png_of(&view, width, height)));
        }
        progress.set_position(view.tick.into());
    };
    observe(&*game);
    run_storm(&mut *game, &mut *arguments.bot.pilot(), |game, input| {
        observe(game);
        recorder.iter_mut().for_each(|recorder| recorder.note(game, input));
    })?;
    drop(progress);

    // Everything is tried before any failure is reported, so that one loses none of the others.
    let outcome = game.outcome();
    let corners = outcome.corner_names();
    let trace =
        trace.map(|output| write_trace(output, &corners, &samples).map_err(Failure::Saving));
    let recording = record.zip(recorder).map(|(output, recorder)| {
        write_recording(output, &recorder.finish(&*game)).map_err(Failure::Saving)
    });
    let png = png.zip(picture).map(|(output, picture)| {
        let bytes = picture.map_err(|error| {
            Failure::job(format!("{} was not drawn: {error}", output.path().display()))
        })?;
        output.write(bytes).map_err(Failure::Saving)
    });
    let report = StormReport { outcome: &outcome, events: &events, stand_ins: &stand_ins };
    let printed = match arguments.json {
        true => print_json(&report),
        false => print(&report.for_a_person(&scenario, &format!("{} bot", arguments.bot.name()))),
    };
    [trace, recording, png, Some(printed)].into_iter().flatten().collect()
}
