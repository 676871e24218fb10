//! Where a heave of the broom would send the pond.

use egui::{Align2, Shape, Stroke, Ui};
use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::heading;
use shades_contracts::game::GameView;
use shades_contracts::player::{Command, Item};
use shades_contracts::sail::{Ring, SPLASH_RADIUS};
use shades_ui::arrow;

use super::Job;
use crate::Screen;

/// A loaded edge hangs about this far inside the line of its anchors, m.
const EDGE_SAG: f32 = 0.6;
/// Any nearer than this to the pond's middle, and it goes every way at once, m.
const UNDER_IT: f32 = 0.3;

/// The ground under the pond, and under where it would leave the cloth, if the player could heave it now.
fn aim(view: &GameView<'_>) -> Option<[Vec2; 2]> {
    let player = Some(view.player.state()).filter(|it| it.carrying == Some(Item::Broom))?;
    let offer = view.interactions.all().iter().find(|offer| offer.command == Command::Broom)?;
    let pond = offer.pos.xz();
    let (way, distance) = (pond - player.pos.xz()).normalize_and_length();
    let ring = Ring::each_of(view.sail?)
        .into_iter()
        .max_by(|a, b| a.depth(pond).total_cmp(&b.depth(pond)))?;
    let lip = (0..150u8)
        .map(|step| pond + way * 0.1 * f32::from(step))
        .find(|at| ring.depth(*at) < EDGE_SAG)?;
    (UNDER_IT..offer.radius).contains(&distance).then_some([pond, lip])
}

/// A line on the ground from under the pond to a ring where it would land.
pub(super) fn landing(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>) {
    let Some([pond, lip]) = aim(&job.view) else { return };
    let mut guests = job.view.crowd.iter().flat_map(|crowd| crowd.guests());
    let (text, ink) = if job.view.world.garden_bed().contains(lip) {
        ("On the bed!", screen.colours.danger)
    } else if guests.any(|guest| guest.pos.xz().distance(lip) < SPLASH_RADIUS) {
        ("On a guest!", screen.colours.danger)
    } else {
        ("Lands here", screen.colours.text)
    };
    let on_screen = |at: Vec2| job.sight.on_screen(job.view.world.point_at(at));
    let (painter, stroke) = (ui.painter(), Stroke::new(3.0, ink));
    let round = (0..24u8)
        .map(|step| lip + heading(f32::from(step) * std::f32::consts::TAU / 24.0).xz() * 0.6);
    if let Some(round) = round.map(on_screen).collect::<Option<Vec<_>>>() {
        painter.add(Shape::closed_line(round, stroke));
    }
    if let Some((from, to)) = on_screen(pond).zip(on_screen(lip)) {
        painter.extend(Shape::dashed_line(&[from, to], stroke, 10.0, 7.0));
        arrow(painter, to, (to - from).normalized() * 12.0, ink);
    }
    if let Some(at) =
        super::tags::standing_place(screen, ui, job, job.view.world.point_at(lip), true)
    {
        screen.tag(ui, at, Align2::CENTER_BOTTOM, text, 17.0, ink);
    }
}
