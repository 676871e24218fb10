//! Where the selection is, and the marks that show it.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::game::{GameView, Scenario};
use shades_render::{Frame, Overlay, OverlayShape};

use super::ground_marks::{OVER_GRASS, corners_of, over_ground};
use super::overlays::on_top;
use crate::action::Selected;
use crate::model::defences::refusal_of;
use crate::model::edits::Thing;
use crate::panels::PanelContext;
use crate::theme;

/// Where something is now, if it still is anywhere.
pub(crate) fn place_of(
    selected: Selected,
    draft: &Scenario,
    view: &GameView<'_>,
    frame: &Frame,
) -> Option<Vec3> {
    let site = &draft.site;
    match selected {
        Selected::Thing(Thing::Anchor(place)) => site.anchors.get(place).map(|anchor| anchor.pos),
        Selected::Thing(thing) => Some(over_ground(view, thing.outline(site)?.centre(), 1.0)),
        Selected::Cloth(node) => Some(frame.sail.as_ref()?.nodes.get(node)?.pos),
        Selected::Piece(id) => {
            frame.debris.iter().find(|piece| piece.id == id).map(|piece| piece.pos)
        }
        Selected::Defence(place) => {
            let defence = draft.rig.defences.get(place)?;
            Some(over_ground(view, defence.rect().centre(), defence.figures().height))
        }
        Selected::Guest(place) => Some(frame.guests.get(place)?.state.pos + Vec3::Y),
        Selected::Player => Some(frame.player.pos + Vec3::Y),
        Selected::Ground(point) => Some(point + Vec3::Y * OVER_GRASS),
        Selected::Failure(failure) => {
            Some(frame.sail.as_ref()?.corners.get(usize::from(failure.corner))?.anchor)
        }
    }
}

/// Marks what is selected. It goes by the draft, so it keeps up with a drag while the storm reruns.
pub(super) fn highlight(
    selected: Selected,
    context: &PanelContext<'_>,
    frame: &Frame,
) -> Vec<Overlay> {
    let (view, site) = (&context.playback.view(), &context.draft.site);
    let Some(centre) = place_of(selected, context.draft, view, frame) else { return Vec::new() };
    let ring = |centre, radius| OverlayShape::Ring { centre, radius, width: 2.5 };
    let line = |from, to| OverlayShape::Line { from, to, width: 2.0 };
    let foot = over_ground(view, centre.xz(), OVER_GRASS);
    let edges = |at: [Vec3; 4]| [0, 1, 2, 3].map(|side| line(at[side], at[(side + 1) % 4]));
    let mut colour = theme::TEXT;
    let shapes = match selected {
        Selected::Thing(Thing::Anchor(_)) => {
            vec![ring(centre, 0.3), line(centre, foot), ring(foot, 0.3)]
        }
        Selected::Thing(thing @ (Thing::Tree(_) | Thing::Mound(_))) => {
            let rim = thing.outline(site).map(|outline| ring(foot, outline.w / 2.0));
            rim.into_iter().chain([ring(foot, 0.4)]).collect()
        }
        Selected::Thing(thing) => {
            let corners = thing.outline(site).map(|outline| corners_of(outline, view, OVER_GRASS));
            corners.into_iter().flat_map(edges).collect()
        }
        Selected::Defence(place) => {
            if refusal_of(place, context.document.marks()).is_some() {
                colour = theme::DANGER;
            }
            let defence = &context.draft.rig.defences[place];
            let [low, high] = [OVER_GRASS, defence.figures().height]
                .map(|height| corners_of(defence.rect(), view, height));
            let uprights = low.into_iter().zip(high).map(|(low, high)| line(low, high));
            let reach = ring(foot, defence.figures().range);
            edges(low).into_iter().chain(edges(high)).chain(uprights).chain([reach]).collect()
        }
        Selected::Player | Selected::Guest(_) => vec![ring(foot, 0.5)],
        _ => vec![ring(centre, 0.4)],
    };
    shapes.into_iter().map(|shape| on_top(shape, colour)).collect()
}
