//! Whether the sails can be hung clear of the ground.

use shades_contracts::core::Finding;
use shades_contracts::game::{Scenario, Span, spot};

/// A problem for each sail that the ground rises through.
pub(crate) fn ground_in_the_way(scenario: &Scenario) -> impl Iterator<Item = Finding> {
    Span::each_of(scenario).into_iter().enumerate().filter_map(|(sail, span)| {
        let (at, depth) = span.buried_in(&scenario.site.terrain)?;
        Some(Finding {
            path: scenario.rig.corners_path(sail),
            message: format!("the ground rises {depth:.2} m through the sail, {}", spot(at)),
            help: Some("raise the anchors, or move or lower the mound".into()),
        })
    })
}
