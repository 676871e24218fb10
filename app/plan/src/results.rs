//! A finished plan, in the words that the page uses.

use egui::{RichText, Ui};
use shades_contracts::player::Action;
use shades_planner::{NOTICE, Plan, Report, Survey, Topic};
use shades_ui::screen::{Button, Field, Screen, bold};

use super::blocks::{colour, show_block};
use super::{Panel, buttons, saving, scrolled};

/// Each tab, and its topics. The first shows the findings before them.
const TABS: [(&str, &[Topic]); 7] = [
    ("Summary", &[]),
    ("Loads", &[Topic::Loads, Topic::Parts]),
    ("Your rig", &[Topic::Verdicts, Topic::TakeDown]),
    ("Shape", &[Topic::Shape, Topic::Cloth]),
    ("Shade", &[Topic::Shade]),
    ("Shopping", &[Topic::Shopping]),
    ("Workings", &[Topic::HandCheck, Topic::Assumptions, Topic::Sources]),
];

pub(super) struct Results {
    pub(super) plan: Plan,
    report: Report,
    tab: usize,
    /// Where the page is to go, and how the last try went.
    path: String,
    saved: Option<Result<String, String>>,
}

impl Results {
    pub(super) fn of(plan: Plan) -> Self {
        let report = shades_planner::report(&plan);
        Self { path: saving::suggested_path(&report.title), plan, report, tab: 0, saved: None }
    }

    /// Says whether the form was asked for again.
    pub(super) fn show(
        &mut self,
        screen: &Screen<'_>,
        Panel { mut head, mut body, mut foot }: Panel,
        survey: &Survey,
    ) -> bool {
        head.add(egui::Label::new(bold(&self.report.title, 30.0)).truncate());
        let tabs: Vec<_> = TABS.iter().map(|(name, _)| *name).enumerate().collect();
        screen.tabs(&mut head, &mut self.tab, &tabs);
        let (name, topics) = TABS[self.tab];
        scrolled(&mut body, name, |ui| {
            if self.tab == 0 {
                self.summary(screen, ui);
            }
            for section in
                self.report.sections.iter().filter(|section| topics.contains(&section.topic))
            {
                screen.caption(ui, section.title);
                section.blocks.iter().for_each(|block| show_block(screen, ui, block));
                ui.add_space(10.0);
            }
        });

        foot.add_space(6.0);
        let colours = &screen.colours;
        let (news, colour) = match &self.saved {
            Some(Ok(news)) => (&**news, colours.good),
            Some(Err(why)) => (&**why, colours.danger),
            None => (NOTICE, colours.warning),
        };
        foot.label(RichText::new(news).size(14.0).color(colour));
        let mut is_leaving = false;
        buttons(&mut foot, |ui| {
            if screen.button(ui, Button::new("Save the page").main(true).wide(150.0)) {
                self.saved = Some(saving::save(&self.path, &self.plan, survey));
                ui.ctx().request_repaint();
            }
            let (width, is_wrong) =
                (ui.available_width() - 128.0, matches!(self.saved, Some(Err(_))));
            let field = Field { name: "The page's file", hint: "", width, is_wrong };
            screen.field(ui, field, &mut self.path);
            is_leaving =
                screen.button(ui, Button::new("Change").wide(120.0).shortcut(Action::Cancel));
        });
        is_leaving
    }

    fn summary(&self, screen: &Screen<'_>, ui: &mut Ui) {
        screen.aside(ui, &self.report.subtitle);
        for finding in &self.report.findings {
            ui.add_space(6.0);
            let margin = egui::Margin { left: 14, ..egui::Margin::ZERO };
            let shown = egui::Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(bold(&finding.headline, 23.0).color(colour(screen, finding.tone)));
                ui.label(RichText::new(&finding.detail).size(16.0));
            });
            let rect = shown.response.rect;
            let stripe = rect.with_max_x(rect.left() + 4.0);
            ui.painter().rect_filled(stripe, 2.0, colour(screen, finding.tone));
        }
    }
}
