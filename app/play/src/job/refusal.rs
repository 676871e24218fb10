//! Why prep will not take a rig.

use shades_contracts::game::Scenario;
use shades_contracts::sail::Rig;
use shades_ui::screen::dollars;
use shades_ui::wording::capitalised;

/// Why `rig` cannot be had: its price, something in its way, or where a defence stands. Its corners are in
/// nothing's way until it `is_whole`.
pub(super) fn refusal_of(rig: &Rig, is_whole: bool, scenario: &Scenario) -> Option<String> {
    let over = rig.cost(&scenario.tuning.prices) - scenario.budget.unwrap_or(f32::MAX);
    if over > 0.005 {
        return Some(format!("That's {} over budget. Skimp somewhere else first.", dollars(over)));
    }
    let mut tried = Scenario { rig: rig.clone(), ..scenario.clone() };
    tried.rig.corners.retain(|_| is_whole);
    if let Some(clash) = tried.rig_clashes().first() {
        let (what, _place) = clash.message.rsplit_once(", at ").unwrap_or_default();
        let what = what.replace(" stands ", " would stand ");
        return Some(format!("{}. Try other anchors.", capitalised(&what)));
    }
    rig.defences.first()?;
    let problems = shades_game::problems_in_rigging(&tried, shades_wiring::REAL);
    let problem = problems.iter().find(|problem| problem.path.starts_with("rig.defences"))?;
    Some(match &*problem.path {
        "rig.defences" => "The yard has room for no more defences.".into(),
        _ => format!("{}.", capitalised(&problem.message)),
    })
}
