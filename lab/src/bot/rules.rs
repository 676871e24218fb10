//! The site rules that bear on a bot's work in a storm. It knows those that have been texted so far.

use glam::Vec2;
use shades_contracts::game::GameView;
use shades_contracts::scenario::RuleTest;

use super::sight::Sight;

/// The least figure among the rules of one kind that now hold.
fn limit(test: RuleTest, sight: &Sight, view: &GameView<'_>) -> Option<f32> {
    let rules = view.scenario.street.iter().flat_map(|scene| &scene.rules);
    let holding = rules.filter(|rule| rule.test == test && rule.at <= sight.t);
    holding.map(|rule| rule.figure).reduce(f32::min)
}

/// Whether the wind, or the gust that is announced, is more than ladder work is allowed in.
pub(super) fn bar_the_ladder(sight: &Sight, view: &GameView<'_>) -> bool {
    let gust = sight.warning.map_or(0.0, |gust| gust.power).max(sight.prevailing.gust);
    limit(RuleTest::LadderWind, sight, view).is_some_and(|most| sight.prevailing.mean + gust > most)
}

/// Whether brooming `mass` kg from over `spot` would put more on the bed than is allowed. Once that rule
/// is broken there is nothing left to keep.
pub(super) fn bar_the_broom((spot, mass): (Vec2, f32), sight: &Sight, view: &GameView<'_>) -> bool {
    let so_far = view.crowd.map_or(0.0, |crowd| crowd.log().dumped_on_bed);
    let allowed = limit(RuleTest::MostDumped, sight, view);
    view.world.garden_bed().contains(spot)
        && allowed.is_some_and(|most| so_far <= most && so_far + mass > most)
}
