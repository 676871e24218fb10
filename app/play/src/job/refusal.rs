//! Why prep will not take a rig.

use shades_contracts::game::Scenario;
use shades_contracts::sail::Rig;
use shades_ui::screen::dollars;
use shades_ui::wording::capitalised;

use super::shaping::{Unhung, first_sails};

/// Why `rig` cannot be had: its price, or where a post or a defence stands. A sail that cannot be hung is
/// no reason, as the player may be half way to one that can.
pub(super) fn refusal_of(rig: &Rig, scenario: &Scenario) -> Option<String> {
    let over = rig.cost(&scenario.tuning.prices) - scenario.budget.unwrap_or(f32::MAX);
    if over > 0.005 {
        return Some(format!("That's {} over budget. Skimp somewhere else first.", dollars(over)));
    }
    if rig.defences.is_empty() && rig.posts.is_empty() {
        return None;
    }
    let hung = Unhung::of(rig, scenario).map_or(rig.clone(), |it| first_sails(rig, it.sail));
    let tried = Scenario { rig: hung, ..scenario.clone() };
    let problem = shades_game::problems_of(&tried, shades_wiring::REAL).into_iter().next()?;
    Some(match &*problem.path {
        "rig.defences" => "The yard has room for no more defences.".into(),
        "rig.posts" => "The yard has room for no more posts.".into(),
        _ => format!("{}.", capitalised(&problem.message)),
    })
}
