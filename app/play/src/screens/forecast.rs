//! What is coming.

use egui::{Align2, RichText, Stroke, Ui, Vec2, vec2};
use shades_campaign::definition::Scene;
use shades_contracts::core::{dir_from_bearing, point_of};
use shades_contracts::game::GameView;
use shades_contracts::player::Action;
use shades_contracts::weather::Forecast;
use shades_ui::arrow;
use shades_ui::screen::{Button, bold};
use shades_ui::widgets::paint::lettering;
use shades_ui::widgets::{Phone, Text};
use shades_ui::wording::{clock, percent_toward};

use super::{Job, PANEL_WIDTH, beside_panel, km_h, panel};
use crate::Screen;
use crate::intent::Intent;

const BUREAU: &str = "Weather bureau";

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let (forecast, about, scenario) =
        (job.view.wind.forecast(), &job.attempt.job, job.view.scenario);
    screen.card(ui, "brief", (Align2::LEFT_TOP, beside_panel(screen)), 470.0, |ui| {
        ui.label(bold(&about.name, 38.0));
        ui.label(&about.lesson);
        let win_at = scenario.tuning.garden.win_at;
        let half = percent_toward(win_at, win_at);
        screen.aside(
            ui,
            format!("To win, {half} of the garden must live through the storm and tomorrow's sun."),
        );
        super::stars::list(ui, about, job.session.career());
    });
    screen.card(ui, "compass", (Align2::LEFT_BOTTOM, beside_panel(screen)), 212.0, |ui| {
        screen.caption(ui, &direction(&forecast));
        compass(screen, ui, &forecast);
    });
    let (_, room) = panel(screen);
    let buttons = screen.card(ui, "forecast", (Align2::RIGHT_BOTTOM, room), PANEL_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        screen.offer(ui, Button::new("Rig the sail").main(true), Intent::Advance);
        let leave = Button::new("Back to the street").shortcut(Action::Cancel);
        screen.offer(ui, leave, Intent::GoTo(Scene::Street));
    });
    let above = room.with_min_x(buttons.left()).with_max_y(buttons.top() - 12.0);
    let texts = texts(job);
    let phone = Phone::new(BUREAU, &texts).size(vec2(340.0, 560.0)).held_open();
    phone.show(ui, screen, (Align2::CENTER_BOTTOM, above));
}

/// The forecast, as the bureau sends it.
fn texts(job: &Job<'_>) -> Vec<Text> {
    let (forecast, storm) = (job.view.wind.forecast(), &job.view.scenario.storm);
    let (wind, gust) = (range(forecast.wind.map(km_h)), range(forecast.peak_gust.map(km_h)));
    let bodies = [
        format!("STORM WARNING\n{}. Lasts {}.", storm.name, clock(storm.length)),
        format!("{}.\nWind {wind} km/h.\nWorst gust {gust} km/h.", direction(&forecast)),
        format!("{}\n{}", falling("Rain", forecast.rain), falling("Hail", forecast.hail)),
        format!("Tomorrow {:.0} °C, full sun.", job.attempt.job.heat),
    ];
    bodies.map(|body| Text::from(BUREAU, body)).into()
}

/// The forecast in short, to rig by.
pub(super) fn summary(forecast: &Forecast) -> RichText {
    let hail = if forecast.hail[1] > 0.0 { "\nHail" } else { "" };
    let gusts = km_h(forecast.peak_gust[1]);
    RichText::new(format!("{}\nGusts to {gusts} km/h{hail}", direction(forecast)))
}

/// The radians that the wind is forecast to end up blowing toward.
pub(super) fn last_wind(view: &GameView<'_>) -> f32 {
    let forecast = view.wind.forecast();
    dir_from_bearing(forecast.change_to.unwrap_or(forecast.from))
}

fn direction(forecast: &Forecast) -> String {
    let change = forecast.change_to.map(|to| format!(", then {}", point_of(to)));
    format!("From {}{}", point_of(forecast.from), change.unwrap_or_default())
}

fn range([least, most]: [f32; 2]) -> String {
    format!("{least:.0} to {most:.0}")
}

fn falling(what: &str, rates: [f32; 2]) -> String {
    match rates[1] > 0.0 {
        true => format!("{what} {} mm/h.", range(rates)),
        false => format!("No {}.", what.to_lowercase()),
    }
}

/// North is at the top, and each wind blows in from its side.
fn compass(screen: &Screen<'_>, ui: &mut Ui, forecast: &Forecast) {
    let height = (screen.rect.height() - 400.0).clamp(130.0, 180.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (centre, radius) = (rect.center(), height / 2.0 - 4.0);
    let (painter, colours) = (ui.painter(), &screen.colours);
    let toward = |bearing: f32| Vec2::angled((bearing - 90.0).to_radians());
    let face = colours.raised.gamma_multiply(0.5);
    painter.circle(centre, radius, face, Stroke::new(2.0, colours.raised));
    for point in 0..16u8 {
        let way = toward(22.5 * f32::from(point));
        if point % 4 == 0 {
            let (at, letter) =
                (centre + way * (radius - 12.0), ["N", "E", "S", "W"][usize::from(point / 4)]);
            lettering(painter, at, letter, 17.0, colours.text);
        } else {
            let ends = [3.0, 9.0].map(|inset| centre + way * (radius - inset));
            painter.line_segment(ends, Stroke::new(1.5, colours.muted));
        }
    }
    let then = forecast.change_to.map(|to| (to, "2", colours.accent));
    for (bearing, turn, colour) in [(forecast.from, "1", colours.text)].into_iter().chain(then) {
        let way = toward(bearing);
        arrow(painter, centre + way * radius * 0.34, -way * radius * 0.28, colour);
        if then.is_some() {
            let tail = centre + way * radius * 0.6;
            painter.circle_filled(tail, 10.0, colour);
            lettering(painter, tail, turn, 16.0, colours.panel);
        }
    }
}
