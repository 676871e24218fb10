//! Reading the scenario and the pack again when their files are saved.

use std::path::PathBuf;

use super::OpenFiles;
use crate::model::document::OnDisk;
use crate::model::watcher::{QUIET, Watcher};

#[derive(Default)]
pub(super) struct Reloading {
    watcher: Option<Watcher>,
    /// The files that it watches, and whether any was broken.
    watched: (Vec<PathBuf>, bool),
}

impl Reloading {
    pub(super) fn tend(&mut self, open: &mut OpenFiles<'_>) {
        let mut files = [open.document.sources(), &open.pack.saved().sources()].concat();
        let of_document = match &open.document.on_disk {
            Some(OnDisk::Broken(error)) => Some(error),
            _ => None,
        };
        // A broken file may be mended by saving another that it has only just begun to name.
        let errors: Vec<_> = of_document.into_iter().chain(&open.pack.broken).collect();
        files.extend(errors.iter().flat_map(|it| &it.diagnostics).map(|it| it.file.clone().into()));
        let wanted = (files, !errors.is_empty());

        let mut has_changed = self.watcher.as_ref().is_some_and(Watcher::take_change);
        if wanted != self.watched {
            let ctx = open.ctx.clone();
            let watch = || Watcher::new(&wanted.0, wanted.1, move || ctx.request_repaint());
            self.watcher = (!wanted.0.is_empty()).then(watch).transpose().unwrap_or_else(|error| {
                open.notices
                    .complain(format!("The file will not reload when it is saved: {error}"));
                None
            });
            self.watched = wanted;
            // It may have been saved while nothing was listening.
            has_changed = true;
        }
        if has_changed {
            let before = open.pack.draft().clone();
            open.pack.reload();
            if open.document.reload() {
                open.notices.status = format!("Reloaded {}", open.document.title());
            }
            if before != *open.pack.draft() {
                open.notices.status = "Reloaded the pack".into();
            }
            open.ctx.request_repaint();
        }
        if self.watcher.as_ref().is_some_and(Watcher::has_news) {
            open.ctx.request_repaint_after(QUIET);
        }
    }
}
