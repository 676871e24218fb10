//! The meter HUD.

use egui::epaint::RectShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use shades_contracts::audio::{Cue, Effect};
use shades_contracts::core::Rng;
use shades_contracts::street::STRIKES_TO_LOSE;

use crate::widgets::fonts::{bold_font, plain_font};
use crate::widgets::host::{Host, Place, label};
use crate::widgets::memory::{keep, now, progress, recall};
use crate::widgets::paint::{self, ALARM, BARE_STEEL, CHALK, GUNMETAL, HI_VIS, SOOT, lit, polygon};

const WIDTH: f32 = 236.0;
/// That of each row, in the order vibe, aggro, hype, strikes.
const ROWS: [f32; 4] = [30.0, 24.0, 28.0, 28.0];
/// A row comes up when it has moved this far since it last did. Less is only drift.
const WORTH_TELLING: [f32; 4] = [3.0, 5.0, 10.0, 1.0];
/// How long it then stays, s. The first time it stays for twice that, to be read.
const STAYS: f64 = 4.0;
/// What each is.
const MEANINGS: [&str; 4] = [
    "The client's mood. It sets your pay.",
    "The neighbours. At 100 they dob you in.",
    "Onlookers. It boosts the vibe you gain.",
    "Three strikes lose your licence.",
];
const MEANING_HEIGHT: f32 = 17.0;
/// Vibe stays up from here down.
const LOW_VIBE: f32 = 20.0;

/// Aggro throbs, and stays up, from here up.
const HIGH_AGGRO: f32 = 70.0;
/// How long the neon stutters after vibe has fallen, s.
const STUTTER: f64 = 1.2;
/// How long a new strike takes to land, s.
const STRIKE_FALL: f64 = 0.25;
const NEON: Color32 = Color32::from_rgb(0x4c, 0xf0, 0xd8);
const AMBER: Color32 = Color32::from_rgb(0xff, 0x92, 0x30);

/// Shows the street's mood. It holds no rules: these are the caller's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct MeterHud {
    /// The client, 0 to 100. Its neon stutters when it falls.
    pub vibe: f32,
    /// The neighbours, 0 to 100. It throbs from 70.
    pub aggro: f32,
    /// The onlookers, 0 to 100.
    pub hype: f32,
    /// What that hype multiplies vibe by, to show beside its bar.
    pub multiplier: Option<f32>,
    /// Each fills one of three stamps, with a slam.
    pub strikes: u32,
}

#[derive(Clone, Copy)]
struct State {
    last: MeterHud,
    /// When vibe last fell, and when the last strike came, on the window's clock, s.
    fell_at: f64,
    struck_at: f64,
    /// Each row's figure when it last came up, when that was, and when it first did.
    told: [(f32, f64, Option<f64>); 4],
}

impl MeterHud {
    /// Draws it for a desk: vibe and aggro, and hype and strikes if there are any. Returns where it is.
    pub fn show(self, ui: &Ui, host: &dyn Host, place: Place) -> Rect {
        let rows =
            [true, true, self.hype > 0.0, self.strikes > 0].map(|is_up| is_up.then_some(false));
        self.draw(ui, host, place, (rows, self.follow(ui, host)))
    }

    /// Draws only the rows that have just moved, or are near their bad end. If it `explains`, each says what it is
    /// the first time that it comes up. Returns where it is, which has no height if nothing is shown.
    pub fn show_news(self, ui: &Ui, host: &dyn Host, place: Place, explains: bool) -> Rect {
        let state = self.follow(ui, host);
        let is_dire = [
            self.vibe <= LOW_VIBE,
            self.aggro >= HIGH_AGGRO,
            false,
            self.strikes + 1 >= STRIKES_TO_LOSE,
        ];
        let rows = std::array::from_fn(|row| {
            let (_, last, first) = state.told[row];
            let is_new =
                explains && first.is_some_and(|first| progress(ui, first, 2.0 * STAYS) < 1.0);
            (is_dire[row] || is_new || progress(ui, last, STAYS) < 1.0).then_some(is_new)
        });
        self.draw(ui, host, place, (rows, state))
    }

    fn figures(&self) -> [f32; 4] {
        [self.vibe, self.aggro, self.hype, self.strikes as f32]
    }

    /// Notes what has changed since the last frame.
    fn follow(self, ui: &Ui, host: &dyn Host) -> State {
        let told = self.figures().map(|figure| (figure, f64::MIN, None));
        let settled = State { last: self, fell_at: f64::MIN, struck_at: f64::MIN, told };
        let mut state = recall(ui, "meters").unwrap_or(settled);
        if self.vibe < state.last.vibe {
            state.fell_at = now(ui);
        }
        if self.strikes > state.last.strikes {
            state.struck_at = now(ui);
            host.cue(Cue::Effect(Effect::StampSlam));
        }
        for ((told, figure), least) in state.told.iter_mut().zip(self.figures()).zip(WORTH_TELLING)
        {
            if (figure - told.0).abs() >= least {
                *told = (figure, now(ui), told.2.or(Some(now(ui))));
            }
        }
        keep(ui, "meters", State { last: self, ..state });
        state
    }

    /// `rows` has, for each that is shown, whether it says what it is.
    fn draw(
        self,
        ui: &Ui,
        host: &dyn Host,
        (side, within): Place,
        (rows, state): ([Option<bool>; 4], State),
    ) -> Rect {
        let rows =
            rows.into_iter().enumerate().filter_map(|(row, explains)| Some((row, explains?)));
        let room =
            |(row, explains): (usize, bool)| ROWS[row] + 5.0 + MEANING_HEIGHT * f32::from(explains);
        let height: f32 = rows.clone().map(room).sum();
        if height == 0.0 {
            return side.align_size_within_rect(vec2(WIDTH, 0.0), within);
        }
        let rect = side.align_size_within_rect(vec2(WIDTH, height + 14.0), within);
        paint::plate(ui.painter(), rect, 10.0, GUNMETAL, "meters");
        let mut corner = rect.min + vec2(10.0, 9.0);
        for (row, explains) in rows {
            let place = Rect::from_min_size(corner, vec2(WIDTH - 20.0, ROWS[row]));
            match row {
                0 => self.vibe(ui, host, place, progress(ui, state.fell_at, STUTTER) < 1.0),
                1 => self.aggro(ui, host, place),
                2 => self.hype(ui, place),
                _ if host.is_calm() => self.strikes(ui, place, 1.0),
                _ => self.strikes(ui, place, progress(ui, state.struck_at, STRIKE_FALL)),
            }
            if explains {
                let at = place.left_bottom() + vec2(1.0, 2.0);
                let line =
                    ui.painter().text(at, Align2::LEFT_TOP, MEANINGS[row], plain_font(12.0), CHALK);
                label(ui, line, ("meaning", row), MEANINGS[row]);
            }
            corner.y += room((row, explains));
        }
        rect
    }

    fn vibe(&self, ui: &Ui, host: &dyn Host, rect: Rect, is_falling: bool) {
        let painter = ui.painter();
        let flicker = Rng::stream((now(ui) * 14.0) as u32, "neon").unit();
        let is_out = is_falling && !host.is_calm() && flicker < 0.45;
        let gas = if is_out { lit(NEON, -0.65) } else { NEON };
        paint::well(painter, rect, 6.0);
        let tube = lettered(painter, rect, "VIBE", self.vibe, gas).shrink2(vec2(0.0, 12.0));
        painter.rect_filled(tube, 3.0, lit(NEON, -0.82));
        let glowing = filled(tube, self.vibe);
        if !is_out {
            let halo = RectShape::filled(glowing.expand(2.0), 5.0, NEON.gamma_multiply(0.55));
            painter.add(halo.with_blur_width(10.0));
        }
        painter.rect_filled(glowing, 3.0, gas);
        painter.rect_filled(glowing.shrink(2.0), 1.0, lit(gas, if is_out { 0.0 } else { 0.8 }));
        if is_falling {
            let tip = rect.left_center() + vec2(48.0, 5.0);
            let arrow = vec![tip, tip + vec2(-5.0, -8.0), tip + vec2(5.0, -8.0)];
            polygon(painter, arrow, ALARM, Stroke::NONE);
        }
        let trend = if is_falling { ", falling" } else { "" };
        label(ui, rect, "vibe", &format!("Vibe {:.0}{trend}", self.vibe));
    }

    fn aggro(&self, ui: &Ui, host: &dyn Host, rect: Rect) {
        let (painter, is_high) = (ui.painter(), self.aggro >= HIGH_AGGRO);
        let mut throb = 0.0;
        if is_high && !host.is_calm() {
            throb = 0.5 + 0.5 * (now(ui) * 2.0 * std::f64::consts::TAU).sin() as f32;
            ui.ctx().request_repaint();
        }
        let colour = if is_high { ALARM } else { AMBER };
        if is_high {
            let glow = RectShape::filled(rect.expand(1.5 + 2.5 * throb), 8.0, ALARM);
            painter.add(glow.with_blur_width(2.0 + 8.0 * throb));
        }
        paint::well(painter, rect, 6.0);
        let track = lettered(painter, rect, "AGGRO", self.aggro, colour);
        let track = track.shrink2(vec2(0.0, 7.0 - 2.0 * throb));
        painter.rect_filled(track, 1.0, lit(colour, -0.8));
        painter.rect_filled(filled(track, self.aggro), 1.0, colour);
        paint::stripes(painter, filled(track, self.aggro), SOOT.gamma_multiply(0.55));
        let mark = filled(track, HIGH_AGGRO).right();
        painter.vline(mark, track.y_range().expand(3.0), Stroke::new(1.5, CHALK));
        let level = if is_high { ", high" } else { "" };
        label(ui, rect, "aggro", &format!("Aggro {:.0}{level}", self.aggro));
    }

    fn hype(&self, ui: &Ui, rect: Rect) {
        let painter = ui.painter();
        let times = self.multiplier.map(|times| format!(" ×{times:.1}")).unwrap_or_default();
        let (at, name) = (rect.left_top() + vec2(1.0, -1.0), format!("HYPE{times}"));
        painter.text(at, Align2::LEFT_TOP, name, bold_font(15.0), HI_VIS);
        let track = rect.with_min_y(rect.bottom() - 10.0);
        paint::well(painter, track, 3.0);
        painter.rect_filled(filled(track.shrink(2.0), self.hype), 1.0, HI_VIS);
        label(ui, rect, "hype", &format!("Hype {:.0}{times}", self.hype));
    }

    /// The newest has `landed` this share of the way.
    fn strikes(&self, ui: &Ui, rect: Rect, landed: f32) {
        ui.painter().text(
            rect.left_center() + vec2(1.0, 0.0),
            Align2::LEFT_CENTER,
            "STRIKES",
            bold_font(18.0),
            ALARM,
        );
        for place in 0..STRIKES_TO_LOSE {
            let centre = rect.right_center() + vec2(29.0 * place as f32 - 72.0, 0.0);
            let rim = Stroke::new(1.2, BARE_STEEL.gamma_multiply(0.6));
            ui.painter().circle(centre, 12.5, SOOT, rim);
            if place < self.strikes {
                let fall = if place + 1 == self.strikes { 1.0 - landed } else { 0.0 };
                strike(ui.painter(), centre, 1.0 + 1.6 * fall * fall, 0.17 * place as f32 - 0.2);
            }
        }
        let strikes = self.strikes.min(STRIKES_TO_LOSE);
        label(ui, rect, "strikes", &format!("Strikes: {strikes} of {STRIKES_TO_LOSE}"));
    }
}

/// Writes a meter's name and figure at the ends of `rect`, and returns the room between them.
fn lettered(painter: &Painter, rect: Rect, name: &str, value: f32, ink: Color32) -> Rect {
    let (inside, font) = (rect.shrink2(vec2(7.0, 0.0)), bold_font(18.0));
    painter.text(inside.left_center(), Align2::LEFT_CENTER, name, font.clone(), ink);
    painter.text(inside.right_center(), Align2::RIGHT_CENTER, format!("{value:.0}"), font, ink);
    inside.with_min_x(inside.left() + 52.0).with_max_x(inside.right() - 30.0)
}

/// The left `percent` of `track`.
fn filled(track: Rect, percent: f32) -> Rect {
    track.with_max_x(track.left() + track.width() * (percent / 100.0).clamp(0.0, 1.0))
}

fn strike(painter: &Painter, centre: Pos2, scale: f32, tilt: f32) {
    painter.circle_filled(centre, 12.5 * scale, ALARM);
    for turn in [1.0, 3.0] {
        let arm = Vec2::angled(tilt + turn * std::f32::consts::FRAC_PI_4) * 8.5 * scale;
        painter.line_segment([centre - arm, centre + arm], Stroke::new(4.0 * scale, SOOT));
    }
}
