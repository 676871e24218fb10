//! The sound device. Only this file knows the library that drives it.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use shades_contracts::audio::{Beat, Cue, Speaker, Stereo};
use shades_wiring::{Feed, REAL, Remote, relay};

use crate::quiet::quietly;

/// Frames a second. The library converts them if the device wants another rate.
pub(crate) const RATE: u32 = 48_000;
const BUFFER_MILLISECONDS: u32 = 20;
/// A buffer is heard once the two ahead of it have been played, s.
const LATENCY: f64 = 2e-3 * BUFFER_MILLISECONDS as f64;
/// A device that has asked for nothing in this long has been unplugged, s.
const GONE_AFTER: f64 = 2.0;
/// How often a missing device is looked for.
const LOOK_EVERY: Duration = Duration::from_secs(3);
/// All but the library's last resort, which pretends to play.
const BACKENDS: [Backend; 8] = {
    use Backend::*;
    [Wasapi, DSound, CoreAudio, Sndio, Oss, PulseAudio, Alsa, Jack]
};

/// The default device, whenever there is one. Meanwhile it is silent, and says so.
pub(crate) fn open() -> Box<dyn Speaker> {
    let (remote, feed) = relay((REAL.audio)(RATE));
    let line = Arc::new(Line::new(feed));
    let watched = Arc::downgrade(&line);
    // Opening a device can take seconds, which the window must not wait for.
    thread::spawn(move || {
        let mut device = None;
        while let Some(line) = watched.upgrade() {
            // With no sound card, ALSA writes dozens of lines to standard error.
            line.keep_up(&mut device, |line| quietly(|| start(line)));
            drop(line);
            thread::sleep(LOOK_EVERY);
        }
    });
    Box::new(Output { remote, line })
}

fn start(line: Weak<Line>) -> Option<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .period_size_millis(BUFFER_MILLISECONDS)
        .with_callback(move |_, samples| {
            if let Some(line) = line.upgrade() {
                line.fill(samples.as_chunks_mut().0);
            }
        })
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}

/// The audio lane and its clock. It outlives any one device, so that the next finds the volumes and the
/// music as they were.
struct Line {
    feed: Mutex<Feed>,
    opened: Instant,
    /// When a device last asked for a buffer, and how far ahead of that the audio clock was, µs.
    filled_at: AtomicI64,
    lead: AtomicI64,
}

impl Line {
    fn new(feed: Feed) -> Self {
        Self { feed: feed.into(), opened: Instant::now(), filled_at: 0.into(), lead: 0.into() }
    }

    fn wall(&self) -> i64 {
        self.opened.elapsed().as_micros() as i64
    }

    /// The device's thread never waits: while the lane is held, its buffer stays silent.
    fn fill(&self, frames: &mut [Stereo]) {
        if let Ok(mut feed) = self.feed.try_lock() {
            let (starts_at, wall) = (feed.fill(frames), self.wall());
            self.filled_at.store(wall, Relaxed);
            self.lead.store((starts_at * 1e6) as i64 - wall, Relaxed);
        }
    }

    fn heard(&self) -> Option<f64> {
        let wall = self.wall();
        let is_running = ((wall - self.filled_at.load(Relaxed)) as f64) < GONE_AFTER * 1e6;
        is_running.then(|| (wall + self.lead.load(Relaxed)) as f64 / 1e6 - LATENCY)
    }

    /// Opens another `device`, unless that one is playing.
    fn keep_up<D: Send + 'static>(
        self: &Arc<Self>,
        device: &mut Option<D>,
        open: impl FnOnce(Weak<Self>) -> Option<D>,
    ) {
        if device.is_some() && self.heard().is_some() {
            return;
        }
        if let Some(gone) = device.take() {
            // Closing a device waits for its thread, which may have hung.
            thread::spawn(move || drop(gone));
        }
        let is_behind = self.heard().is_none();
        let Ok(mut feed) = self.feed.lock() else { return };
        *device = open(Arc::downgrade(self));
        // What was cued in the silence is taken in, and played out unheard before a new device gets it all at once.
        let unheard = if is_behind && device.is_some() { 3 * RATE as usize } else { 0 };
        feed.fill(&mut vec![Stereo::default(); unheard]);
    }
}

struct Output {
    remote: Remote,
    line: Arc<Line>,
}

impl Speaker for Output {
    fn cue(&mut self, cue: Cue) {
        self.remote.cue(cue);
    }

    fn heard(&self) -> Option<f64> {
        self.line.heard()
    }

    fn next_beat(&mut self) -> Option<Beat> {
        self.remote.next_beat()
    }
}

#[cfg(test)]
mod tests {
    use shades_contracts::audio::{Effect, Location, USUAL_TEMPO};

    use super::*;

    fn loudest(line: &Line) -> f32 {
        let mut frames = vec![Stereo::default(); RATE as usize / 2];
        line.fill(&mut frames);
        frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
    }

    #[test]
    fn a_lost_device_is_replaced_and_plays_what_stands_but_not_what_has_passed() {
        for (music, is_heard) in [(None, false), (Some(USUAL_TEMPO), true)] {
            let (mut remote, feed) = relay((REAL.audio)(RATE));
            let (line, mut device) = (Arc::new(Line::new(feed)), Some("first"));
            // The clock is set by hand, so that a busy machine cannot lose the device.
            line.filled_at.store(i64::MAX / 2, Relaxed);
            line.keep_up(&mut device, |_| Some("needless"));
            assert_eq!(device, Some("first"));

            line.filled_at.store(i64::MIN / 2, Relaxed);
            let cues =
                [Cue::Music(music), Cue::Location(Location::Shed), Cue::Effect(Effect::DoorBang)];
            cues.into_iter().for_each(|cue| remote.cue(cue));
            line.keep_up(&mut device, |_| None);
            assert_eq!((device, line.heard()), (None, None));
            line.keep_up(&mut device, |_| Some("second"));
            assert_eq!((device, loudest(&line) > 0.01), (Some("second"), is_heard));
        }
    }
}
