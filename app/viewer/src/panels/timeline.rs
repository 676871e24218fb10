//! Play, pause, step and speed, over a track of everything that happens in the storm.

use egui::{Align, Align2, Button, Layout, RichText, Sense, Stroke, Ui, pos2, vec2};
use shades_ui::widgets::paint::polygon;

use super::PanelContext;
use super::chart::Zoom;
use super::track::{ROWS, Track};
use crate::action::Action;
use crate::theme;
use crate::wording::{clock, fine_clock, percent_toward};

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// What the rows' names and the times above them take, in points.
const NAMES_WIDTH: f32 = 52.0;
const RULER_HEIGHT: f32 = 14.0;

/// Gives the time that the mouse is pressing on.
pub(super) fn show(ui: &mut Ui, zoom: &mut Zoom, context: &mut PanelContext<'_>) -> Option<f64> {
    ui.horizontal(|ui| transport(ui, zoom, context));
    let span = zoom.span(context);
    let (_, whole) = ui.allocate_space(ui.available_size().max(vec2(NAMES_WIDTH + 10.0, 50.0)));
    let rect = whole.with_min_x(whole.min.x + NAMES_WIDTH);
    let response = ui.interact(rect, ui.scope_id().with("track"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::slider(true, context.now(), "The storm's clock"));
    if response.contains_pointer() {
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y * 0.005).exp());
        if factor != 1.0 {
            zoom.magnify(span, factor.into(), context.now());
        }
    }

    let track = Track { rows: rect.with_min_y(rect.min.y + RULER_HEIGHT), span };
    track.background(ui, context);
    for (row, (name, topics)) in ROWS.into_iter().enumerate() {
        let at = pos2(whole.min.x, track.y_of(row));
        theme::write(ui, at, Align2::LEFT_CENTER, name, 11.0, theme::MUTED);
        track.marks(ui, row, topics, context);
    }
    let x = track.x_of(context.now());
    ui.painter().vline(x, rect.y_range(), Stroke::new(2.0, theme::ACCENT));
    let head =
        vec![pos2(x - 5.0, rect.min.y), pos2(x + 5.0, rect.min.y), pos2(x, rect.min.y + 8.0)];
    polygon(ui.painter(), head, theme::ACCENT, Stroke::NONE);

    let at =
        response.interact_pointer_pos().filter(|_| response.dragged() || response.clicked())?;
    Some(
        span.from + span.length() * f64::from(((at.x - rect.min.x) / rect.width()).clamp(0.0, 1.0)),
    )
}

fn transport(ui: &mut Ui, zoom: &mut Zoom, context: &mut PanelContext<'_>) {
    let playback = context.playback;
    ui.spacing_mut().item_spacing.x = 3.0;
    let play = theme::main_button(if playback.is_playing() { "Pause" } else { "Play" });
    let play = ui.add(play.min_size(vec2(54.0, 0.0))).on_hover_text("Space");
    context.on_click(&play, Action::TogglePause);
    for (face, name, help, action) in [
        ("Restart", "Restart", "Play from the start (R)", Action::Restart),
        ("<", "Step back", "Back one tick (Left), or with Shift one second", Action::Step(-1)),
        (">", "Step on", "On one tick (Right), or with Shift one second", Action::Step(1)),
    ] {
        let button = ui.add(Button::new(face).min_size(vec2(26.0, 0.0)));
        context.on_click(&button.accessible_name(name).on_hover_text(help), action);
    }
    let length = playback.story().scenario.storm.length;
    let time = RichText::new(format!(" {} / {} ", fine_clock(context.now()), clock(length)));
    ui.label(time.monospace()).on_hover_text(format!("Tick {}", playback.cursor()));
    for speed in SPEEDS {
        let button = ui.selectable_label(speed == playback.speed, format!("{speed}x"));
        context.on_click(&button.on_hover_text("Playing speed"), Action::SetSpeed(speed));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        match playback.pinned() {
            Some(_) => {
                context.on_click(&ui.button("Unpin"), Action::Unpin);
                let button =
                    ui.button("Re-pin").on_hover_text("Pin this run in place of the other (P)");
                context.on_click(&button, Action::Pin);
            }
            None => {
                let button = ui
                    .button("Pin this run")
                    .on_hover_text("Keep it, change something, and compare (P)");
                context.on_click(&button, Action::Pin);
            }
        }
        if zoom.0.is_some() && ui.button("Zoom out").clicked() {
            zoom.0 = None;
        }
        ui.add_space(6.0);
        ui.add(egui::Label::new(verdict(context, ui.available_width() >= 180.0)).truncate());
    });
}

/// How the storm ends, which is known long before it is watched.
fn verdict(context: &PanelContext<'_>, has_room: bool) -> RichText {
    match &context.playback.story().ending {
        _ if context.playback.driving_since().is_some() => theme::muted("The rest is up to you"),
        _ if context.playback.is_rerunning() => theme::muted("Running it again..."),
        None => theme::muted("Computing ahead..."),
        Some(Err(error)) => RichText::new(format!("Stopped: {error}")).color(theme::DANGER),
        Some(Ok(outcome)) => {
            let (word, colour) =
                if outcome.won { ("Won", theme::GOOD) } else { ("Lost", theme::DANGER) };
            let rest = if has_room { " of the garden lives" } else { "" };
            RichText::new(format!("{word}: {}{rest}", percent_toward(outcome.garden, 1.0)))
                .color(colour)
        }
    }
}
