//! Where a bot means to clip a blown corner on.

use shades_contracts::game::GameView;
use shades_contracts::world::{Anchor, Work};

/// The corner's own anchor. Once that is torn out it is the nearest to it that the tail reaches and no text has
/// forbidden, and one that needs no ladder if there is such.
pub(super) fn anchor_for<'a>(corner: u8, view: &GameView<'a>) -> Option<&'a Anchor> {
    let own = view.sail?.corners().get(usize::from(corner))?;
    if !view.is_torn(corner) {
        return Some(&own.anchor);
    }
    let rules = || view.scenario.street.iter().flat_map(|scene| &scene.rules);
    let is_allowed = |anchor: &&Anchor| !rules().any(|it| it.at <= view.t() && it.bars(anchor));
    let trouble = |anchor: &Anchor| {
        anchor.pos.distance(own.rigged_on.pos) + 100.0 * f32::from(anchor.work == Work::Ladder)
    };
    let anchors = view.eyes(corner).map(|eye| &view.world.anchors()[usize::from(eye.anchor)]);
    anchors.filter(is_allowed).min_by(|a, b| trouble(a).total_cmp(&trouble(b)))
}
