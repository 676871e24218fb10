//! The demo page's sounds: the music with its filter and its light, the effects and the ambiences.

use std::collections::VecDeque;

use egui::{Button, Color32, Grid, Sense, Stroke, Ui, vec2};
use shades_contracts::audio::{
    Ambience, Beat, Cue, Effect, Location, Speaker, TEMPO_RANGE, USUAL_TEMPO,
};
use shades_ui::widgets::Host;

use crate::{numbers, theme};

/// How long the light takes to go out, s.
const FLASH: f64 = 0.22;
const BEATS_A_BAR: u32 = 4;

pub(super) struct Mixer {
    is_playing: bool,
    tempo: f32,
    location: Location,
    cutoff: f32,
    ambience: Ambience,
    /// The last beat that was heard, and those that have been announced since.
    heard: Option<Beat>,
    coming: VecDeque<Beat>,
}

impl Default for Mixer {
    fn default() -> Self {
        let (location, ambience, heard, coming) = Default::default();
        let (is_playing, tempo, cutoff) = (false, USUAL_TEMPO, Location::cutoff(location));
        Self { is_playing, tempo, location, cutoff, ambience, heard, coming }
    }
}

impl Mixer {
    /// What undoes anything that it has set going.
    pub(super) const RESET: [Cue; 3] =
        [Cue::Music(None), Cue::Location(Location::Yard), Cue::Ambience(Ambience::None)];

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        host: &dyn Host,
        speaker: Option<&mut Box<dyn Speaker>>,
    ) {
        ui.heading("Sound and widgets");
        ui.label(theme::muted("J or Esc goes back to the storm."));
        theme::section(ui, "The party's music");
        self.music(ui, host);
        let heard_at = speaker.and_then(|speaker| {
            self.coming.extend(std::iter::from_fn(|| speaker.next_beat()));
            speaker.heard()
        });
        self.light(ui, heard_at);

        theme::section(ui, "Effects");
        Grid::new("effects").show(ui, |ui| {
            for pair in Effect::ALL.chunks(2) {
                for &effect in pair {
                    if ui.add(Button::new(effect.name()).min_size(vec2(130.0, 24.0))).clicked() {
                        host.cue(Cue::Effect(effect));
                    }
                }
                ui.end_row();
            }
        });
        theme::section(ui, "Ambience");
        ui.horizontal(|ui| {
            for ambience in [Ambience::None, Ambience::Garden, Ambience::Party, Ambience::Rain] {
                if ui
                    .selectable_value(&mut self.ambience, ambience, format!("{ambience:?}"))
                    .changed()
                {
                    host.cue(Cue::Ambience(ambience));
                }
            }
        });
    }

    fn music(&mut self, ui: &mut Ui, host: &dyn Host) {
        let before = self.is_playing.then_some(self.tempo);
        ui.horizontal(|ui| {
            let text = if self.is_playing { "Stop the music" } else { "Play the music" };
            self.is_playing ^=
                ui.add(theme::main_button(text).min_size(vec2(130.0, 24.0))).clicked();
            for location in [Location::Yard, Location::Shed] {
                if ui
                    .selectable_value(&mut self.location, location, format!("{location:?}"))
                    .clicked()
                {
                    self.cutoff = location.cutoff();
                    host.cue(Cue::Location(location));
                }
            }
        });
        let range = Location::Yard.cutoff()..=Location::Shed.cutoff();
        let cutoff =
            numbers::slider(&mut self.cutoff, range).logarithmic(true).integer().suffix(" Hz");
        if ui.add(cutoff.text("Cutoff")).changed() {
            host.cue(Cue::Cutoff(self.cutoff));
        }
        ui.add(
            numbers::slider(&mut self.tempo, TEMPO_RANGE).integer().suffix(" BPM").text("Tempo"),
        );
        let tempo = self.is_playing.then_some(self.tempo);
        if tempo != before {
            host.cue(Cue::Music(tempo));
        }
    }

    /// Beats are announced early, so each waits until the speaker has reached it, at `heard_at`.
    fn light(&mut self, ui: &mut Ui, heard_at: Option<f64>) {
        let now = heard_at.unwrap_or(f64::MIN);
        while let Some(beat) = self.coming.pop_front_if(|beat| beat.time <= now) {
            self.heard = Some(beat);
        }
        match self.is_playing && heard_at.is_some() {
            true => ui.ctx().request_repaint(),
            false => self.heard = None,
        }
        let beat = self.heard;
        let glow =
            beat.map_or(0.0, |beat| (1.0 - (now - beat.time) / FLASH).clamp(0.0, 1.0) as f32);
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(46.0, 46.0), Sense::hover());
            let lens = Color32::from_rgb(0x3a, 0x2c, 0x14).lerp_to_gamma(theme::WARNING, glow);
            let halo = theme::WARNING.gamma_multiply(0.3 * glow);
            ui.painter().circle_filled(rect.center(), 23.0, halo);
            ui.painter().circle(rect.center(), 16.0, lens, Stroke::new(2.0, theme::MUTED));
            ui.label(match (beat, heard_at) {
                (Some(Beat { index, .. }), _) => {
                    format!("Bar {}, beat {}", index / BEATS_A_BAR + 1, index % BEATS_A_BAR + 1)
                }
                (None, Some(_)) => "It flashes as each beat is heard".into(),
                (None, None) => "No sound device, so no beat".into(),
            });
        });
    }
}
