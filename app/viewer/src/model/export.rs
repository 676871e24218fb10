//! Writing a run to a file. The run on show keeps only what it draws, so the storm is run again.

use std::error::Error;

use shades_files::{Output, write_recording, write_trace};
use shades_game::{Recorder, Sample, run_storm};

use super::setup::Setup;

pub(crate) type Written = Result<(), Box<dyn Error + Send + Sync>>;

/// The file that `shades storm --record` writes.
pub(crate) fn recording(setup: &Setup, output: Output) -> Written {
    if !setup.stand_ins.is_empty() {
        return Err(
            "A recording replays on the real lanes, so swap the stand-ins out first.".into()
        );
    }
    let mut game = setup.start()?;
    let mut recorder = Recorder::new(&*game);
    run_storm(&mut *game, &mut *setup.pilot(), |game, input| recorder.note(game, input))?;
    Ok(write_recording(output, &recorder.finish(&*game))?)
}

/// The file that `shades storm --trace` writes.
pub(crate) fn trace(setup: &Setup, output: Output) -> Written {
    let mut game = setup.start()?;
    let mut samples = Vec::new();
    run_storm(&mut *game, &mut *setup.pilot(), |game, _| samples.push(Sample::of(&game.view())))?;
    Ok(write_trace(output, &game.outcome().corner_names(), &samples)?)
}
