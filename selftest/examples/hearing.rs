//! Measures the sound of every job on a few seeds, with the active bot on the job's own rig and on
//! four carabiners: `cargo run -p shades-selftest --example hearing`.

use std::collections::BTreeMap;

use shades_contracts::audio::{Ambience, Cue, Location};
use shades_contracts::sail::{Hardware, VectorWidth};
use shades_game::start_storm;
use shades_lab::Bot;
use shades_selftest::{AUDIBLE, Soundtrack};

#[allow(clippy::disallowed_types, reason = "it times the lane, and feeds nothing back")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let party =
        [Cue::Location(Location::Shed), Cue::Music(Some(132.0)), Cue::Ambience(Ambience::Party)];
    let (pack, mut gusts, mut creaks) = (shades_files::built_in::pack(), Vec::new(), Vec::new());
    for (job, seed) in pack.jobs.iter().flat_map(|job| (1..=4).map(move |seed| (job, seed))) {
        let mut scenario = pack.example_of(job).ok_or("the job has no scenario")?;
        scenario.storm.seed = seed;
        if seed > 2 {
            scenario.rig.corners.iter_mut().for_each(|it| it.hardware = Hardware::carabiner());
        }
        let mut game = start_storm(scenario.into(), shades_wiring::REAL, VectorWidth::Auto)?;
        let track = Soundtrack::of(&mut *game, &mut *Bot::Active.pilot())?;
        gusts.extend(track.gust_margins());
        creaks.extend(track.creak_times());
        if seed == 4 {
            let started = std::time::Instant::now();
            let mix = track.render(&party);
            let speed = game.view().t() / started.elapsed().as_secs_f64();
            let (peak, click) = (mix.peak(), mix.worst_click());
            println!(
                "{}: {speed:.0} times real time, peak {peak:.3}, worst click {click:.4}",
                job.id
            );
        }
    }
    gusts.sort_by(f64::total_cmp);
    let (count, heard) = (gusts.len(), gusts.iter().filter(|margin| **margin >= AUDIBLE).count());
    println!(
        "gusts: {heard} of {count} heard, least {:.1} dB, median {:.1}",
        gusts[0],
        gusts[count / 2]
    );
    creaks.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (count, heard) = (creaks.len(), creaks.iter().filter(|it| it.1 > 0.0).count());
    println!("breaks: {heard} of {count} creaked first. Of the 2 s before, it was heard for:");
    let mut by_cause = BTreeMap::<_, Vec<_>>::new();
    for (cause, seconds) in creaks {
        by_cause.entry(format!("{cause:?}")).or_default().push(format!("{seconds:.1}"));
    }
    by_cause.iter().for_each(|(cause, times)| println!("  {cause}: {}", times.join(" ")));
    Ok(())
}
