//! Paper dolls: one function draws a person as a full figure, an ID photo, or from above.
//!
//! A doll is 100 units tall, with its feet at the origin and Y up.

mod above;
mod body;
mod head;
mod pen;

use egui::{Painter, Rect, vec2};
use shades_contracts::street::{Appearance, Drink};

use pen::Pen;

/// How far a maggot leans either way, radians.
const MOST_SWAY: f32 = 0.11;

/// How a doll is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DollPose {
    /// Head to toe.
    Figure,
    /// Head and shoulders.
    Photo,
    /// From overhead, facing down the screen.
    Above,
}

/// Draws someone so that they fill the height of `rect`. Drink is added here, as red eyes and a sway
/// that follows `t`, in seconds.
pub fn doll(
    painter: &Painter,
    rect: Rect,
    look: &Appearance,
    pose: DollPose,
    drink: Drink,
    t: f64,
) {
    // At rest the sway is at one end of its swing, so that a still picture shows it too.
    let sway = MOST_SWAY * (drink.share() - 0.25).max(0.0) / 0.75 * (t * 2.1).cos() as f32;
    match pose {
        DollPose::Figure => {
            let pen = Pen::new(painter, rect.center_bottom(), rect.height() / 104.0, sway);
            pen.shadow();
            figure(&pen, look, drink);
        }
        DollPose::Photo => {
            let (cropped, scale) = (painter.with_clip_rect(rect), rect.height() / 44.0);
            let feet = rect.center_top() + vec2(0.0, 104.0 * scale);
            figure(&Pen::new(&cropped, feet, scale, sway / 6.0), look, drink);
        }
        DollPose::Above => {
            above::draw(&Pen::new(painter, rect.center(), rect.height() / 42.0, 3.0 * sway), look);
        }
    }
}

fn figure(pen: &Pen<'_>, look: &Appearance, drink: Drink) {
    head::hair_behind(pen, look);
    body::draw(pen, look);
    head::draw(pen, look, drink);
}
