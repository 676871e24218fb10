//! The site rule that bears on a bot's work in a storm. It knows only those that have been texted so far.

use shades_contracts::game::GameView;
use shades_contracts::street::RuleTest;

use super::sight::Sight;

/// Whether the wind, or the gust that is announced, is more than ladder work is allowed in.
pub(super) fn bar_the_ladder(sight: &Sight, view: &GameView<'_>) -> bool {
    let gust = sight.warning.map_or(0.0, |gust| gust.power).max(sight.prevailing.gust);
    let rules = view.scenario.street.iter().flat_map(|scene| &scene.rules);
    let mut holding = rules.filter(|rule| rule.test == RuleTest::LadderWind && rule.at <= sight.t);
    holding.any(|rule| sight.prevailing.mean + gust > rule.figure)
}
