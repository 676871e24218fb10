//! The planning screen: tape measurements in, and a real sail's plan out.
//!
//! It is no part of a job or a career, so it keeps its own state and changes that itself. It must not know
//! the players' screens or the viewer: a window shows it as a [`Tool`].

mod blocks;
mod entry;
mod figures;
mod form;
mod preview;
mod reading;
mod results;
mod saving;
mod sketch;
mod slip;
mod work;

use std::path::{Path, PathBuf};

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use shades_contracts::player::Action;
use shades_files::{FileError, Kept, Settings, read_settings};
use shades_ui::screen::{Button, Close, MARGIN, Screen, Tool, bold};
use shades_ui::stage::{Stage, View};

use entry::Entry;
use form::{Form, Sheet};
use preview::Preview;
use reading::Reading;
use results::Results;
use work::Work;

const PANEL_WIDTH: f32 = 640.0;
/// The room at the foot of the panel for a line of news and its buttons.
const FOOT: f32 = 96.0;

/// Checks the file at `path`, if its `format` is that of the form.
pub fn check_settings(path: &Path, format: &str) -> Option<Result<(), FileError>> {
    (format == Form::FORMAT).then(|| read_settings::<Form>(path).map(drop))
}

/// The planning screen.
pub struct Planner {
    /// The form as it is being typed, and as it was last stored.
    form: Form,
    kept: Kept<Form>,
    /// What the form says.
    reading: Reading,
    sheet: Sheet,
    /// Whether a plan has been asked for, so that what is still blank is at fault.
    was_asked: bool,
    preview: Preview,
    step: Step,
    is_typing: bool,
    trouble: Option<String>,
}

enum Step {
    Measuring,
    Working(Work),
    Planned(Box<Results>),
}

/// The parts of the panel, from the top.
struct Panel {
    head: Ui,
    body: Ui,
    foot: Ui,
}

impl Planner {
    /// With the form that is kept at `path`.
    pub fn open(path: Option<PathBuf>) -> Self {
        let mut trouble = None;
        let kept = Kept::<Form>::open(path).unwrap_or_else(|error| {
            let outcome = "They are left as they are, and what you type now will not be kept.";
            trouble =
                Some(format!("Your last measurements could not be read. {outcome}\n\n{error}"));
            Kept::default()
        });
        let reading = Reading::of(&kept.now);
        let mut preview = Preview::default();
        preview.follow(&reading);
        Self {
            form: kept.now.clone(),
            kept,
            reading,
            sheet: Sheet::Tapes,
            was_asked: false,
            preview,
            step: Step::Measuring,
            is_typing: false,
            trouble,
        }
    }

    fn measure(&mut self, screen: &Screen<'_>, Panel { mut head, mut body, mut foot }: Panel) {
        head.label(bold("Plan a real sail", 30.0));
        screen.tabs(&mut head, &mut self.sheet, &Sheet::ALL.map(|sheet| (sheet, sheet.name())));
        let entry = Entry { screen, reading: &self.reading, was_asked: self.was_asked };
        scrolled(&mut body, self.sheet.name(), |ui| entry.show(ui, self.sheet, &mut self.form));
        entry.news(&mut foot);

        buttons(&mut foot, |ui| {
            if screen.button(ui, Button::new("Plan it").main(true).wide(190.0)) {
                self.was_asked = true;
                match self.reading.ready() {
                    Ok((layout, conditions)) => {
                        self.step = Step::Working(Work::start(layout, conditions, ui.ctx()))
                    }
                    Err(slip) => self.sheet = slip.sheet,
                }
                ui.ctx().request_repaint();
            }
            // Neither can lose anything that was typed.
            let other = [
                ("Show an example", Form::default(), Form::example()),
                ("Clear the example", Form::example(), Form::default()),
            ];
            if let Some((label, _, to)) = other.into_iter().find(|(_, from, _)| *from == self.form)
                && screen.button(ui, Button::new(label).wide(190.0))
            {
                (self.form, self.was_asked) = (to, false);
            }
            screen.offer(ui, Button::new("Back").wide(140.0).shortcut(Action::Cancel), Close);
        });

        if self.form != self.kept.now {
            self.reading = Reading::of(&self.form);
            self.preview.follow(&self.reading);
            if let Err(error) = self.kept.update(|kept| kept.clone_from(&self.form)) {
                self.trouble =
                    Some(format!("What you type here cannot be kept for next time.\n\n{error}"));
            }
            foot.ctx().request_repaint();
        }
    }
}

impl Tool for Planner {
    fn view(&self) -> View {
        preview::VIEW
    }

    fn is_typing(&self) -> bool {
        self.is_typing
    }

    fn step_name(&self) -> &'static str {
        match self.step {
            Step::Measuring => "planner: measuring",
            Step::Working(_) => "planner: working",
            Step::Planned(_) => "planner: planned",
        }
    }

    fn take_trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }

    fn show(&mut self, screen: &Screen<'_>, ui: &mut Ui, stage: &mut Stage) {
        let rect =
            screen.rect.with_min_x((screen.rect.right() - PANEL_WIDTH).max(screen.rect.left()));
        let beside = screen.inner().with_max_x((rect.left() - MARGIN).max(screen.inner().left()));
        let plan = if let Step::Planned(results) = &self.step { Some(&results.plan) } else { None };
        self.preview.show(screen, ui, stage, beside, plan);

        ui.painter().rect_filled(rect, 0.0, screen.colours.panel);
        // So that a drag on it does not turn the yard behind.
        ui.interact(rect, egui::Id::unique("planner"), egui::Sense::CLICK | egui::Sense::DRAG);
        let mut panel = Panel::within(ui, rect.shrink2(vec2(20.0, 16.0)));
        match &mut self.step {
            Step::Measuring => self.measure(screen, panel),
            Step::Working(work) => {
                let is_stopped = work.show(screen, &mut panel.body);
                match work.finished() {
                    Some(Ok(plan)) => self.step = Step::Planned(Box::new(Results::of(plan))),
                    Some(Err(why)) => (self.step, self.trouble) = (Step::Measuring, Some(why)),
                    None if is_stopped => self.step = Step::Measuring,
                    None => return self.is_typing = false,
                }
                ui.ctx().request_repaint();
            }
            Step::Planned(results) => {
                if results.show(screen, panel, self.reading.survey()) {
                    self.step = Step::Measuring;
                    ui.ctx().request_repaint();
                }
            }
        }
        self.is_typing = ui.ctx().egui_wants_keyboard_input();
    }
}

impl Panel {
    fn within(ui: &mut Ui, rect: Rect) -> Self {
        let (head, rest) = rect.split_top_bottom_at_y(rect.top() + 80.0);
        let (body, foot) = rest.split_top_bottom_at_y(rect.bottom() - FOOT);
        // The body's margin keeps the highlight's ring from being clipped.
        let body = body.expand2(vec2(4.0, 0.0));
        let mut part = |name, rect: Rect| {
            let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(1.0, 1.0)));
            ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
        };
        Self { head: part("head", head), body: part("body", body), foot: part("foot", foot) }
    }
}

/// Page Up and Page Down scroll it too, since the arrows move the highlight.
fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let page = 0.8 * ui.available_height();
    ScrollArea::vertical().id_salt(name).auto_shrink(false).animated(false).show(ui, |ui| {
        let [up, down] = [egui::Key::PageUp, egui::Key::PageDown]
            .map(|key| ui.input(|it| f32::from(it.key_pressed(key))));
        if up != down {
            ui.scroll_with_delta(vec2(0.0, page * (up - down)));
        }
        let margin = egui::Margin { left: 4, right: 10, top: 4, bottom: 4 };
        egui::Frame::new().inner_margin(margin).show(ui, contents);
    });
}

/// A row along the bottom of `foot`, from the right.
fn buttons(foot: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let row = foot.max_rect().with_min_y(foot.max_rect().bottom() - 42.0);
    contents(
        &mut foot
            .new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center))),
    );
}
