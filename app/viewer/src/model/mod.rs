//! What the viewer knows and does, with no egui: the scenario and the pack being edited, and the storm.

pub(crate) mod defences;
pub(crate) mod differences;
pub(crate) mod document;
pub(crate) mod draft;
pub(crate) mod edits;
pub(crate) mod export;
pub(crate) mod knobs;
pub(crate) mod odds;
pub(crate) mod pack;
pub(crate) mod playback;
mod playhead;
pub(crate) mod run;
pub(crate) mod setup;
pub(crate) mod story;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod watcher;
