//! The viewer's sound: the storm as it plays, and the page of every widget and effect.

mod gallery;
mod mixer;

use egui::{CentralPanel, Panel, ScrollArea, Ui};
use shades_contracts::audio::{Cue, Speaker, Volumes};
use shades_ui::Ear;
use shades_ui::widgets::EguiHost;

use crate::model::playback::Playback;
use crate::{numbers, theme};
use gallery::Gallery;
use mixer::Mixer;

#[derive(Default)]
pub(crate) struct Sound {
    speaker: Option<Box<dyn Speaker>>,
    pub(crate) volumes: Volumes,
    /// The volumes that the speaker has been told.
    told: Option<Volumes>,
    /// It gathers this frame's cues, the widgets' among them.
    host: EguiHost,
    ear: Ear,
    /// The page, while it is open.
    demo: Option<(Mixer, Gallery)>,
    was_silent: bool,
}

impl Sound {
    pub(crate) fn new(speaker: Option<Box<dyn Speaker>>, volumes: Volumes) -> Self {
        Self { speaker, volumes, ..Self::default() }
    }

    pub(crate) fn shows_demo(&self) -> bool {
        self.demo.is_some()
    }

    pub(crate) fn toggle_demo(&mut self, ctx: &egui::Context) {
        shades_ui::widgets::forget(ctx);
        self.host.cues.get_mut().extend(Mixer::RESET);
        self.demo = self.demo.is_none().then(Default::default);
    }

    pub(crate) fn show_demo(&mut self, ui: &mut Ui) {
        let Some((mixer, gallery)) = &mut self.demo else { return };
        let side = Panel::left("sounds").resizable(false).exact_size(290.0).frame(theme::panel());
        side.show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                mixer.show(ui, &self.host, self.speaker.as_mut());
                theme::section(ui, "Volume");
                volume_sliders(ui, &mut self.volumes);
            });
        });
        CentralPanel::default().frame(theme::panel().fill(theme::WELL)).show(ui, |ui| {
            ScrollArea::both().auto_shrink(false).show(ui, |ui| gallery.show(ui, &mut self.host));
        });
    }

    /// Plays this frame, for a listener who looks along `yaw`. Returns the notice that there is no
    /// device, the first time that there is none.
    pub(crate) fn end_frame(&mut self, playback: &Playback, yaw: f32) -> Option<&'static str> {
        let mut cues = self.host.cues.take();
        if self.told.replace(self.volumes) != Some(self.volumes) {
            cues.insert(0, Cue::Volumes(self.volumes));
        }
        let events = playback.story_of_yard().entries.iter().rev().map(|entry| &entry.event);
        let storm = self.ear.listen(playback.view().tick, playback.sound(yaw), events);
        cues.extend(storm.into_iter().filter(|_| !playback.paused));
        let speaker = self.speaker.as_mut()?;
        cues.into_iter().for_each(|cue| speaker.cue(cue));
        let is_news = speaker.heard().is_none() && !std::mem::replace(&mut self.was_silent, true);
        is_news.then_some("No sound device, so the viewer is silent")
    }
}

pub(crate) fn volume_sliders(ui: &mut Ui, volumes: &mut Volumes) {
    let Volumes { master, music, effects } = volumes;
    for (name, volume) in [("Master", master), ("Music", music), ("Effects", effects)] {
        ui.add(numbers::slider(volume, 0..=100).suffix("%").text(name));
    }
}
