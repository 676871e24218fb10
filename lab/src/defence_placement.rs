//! A bot's defences: where it stands them, from the forecast and the yard.

use glam::Vec2;
use shades_contracts::core::dir_from_bearing;
use shades_contracts::debris::{Defence, DefenceModel, LEVELS, Runs};
use shades_contracts::game::{GameView, Lanes, Scenario};
use shades_contracts::sail::Rig;
use shades_game::problems_in_rigging;

/// How far upwind of the bed's middle a defence stands, m. That is about where a sail's edge is, so it
/// meets debris before the cloth does.
const UPWIND: f32 = 4.5;
/// The steps [upwind, aside] that are tried when that spot is taken, m.
const STEPS: [(f32, f32); 9] = [
    (0.0, 0.0),
    (0.75, 0.0),
    (-0.75, 0.0),
    (1.5, 0.0),
    (0.0, 1.0),
    (0.0, -1.0),
    (2.25, 0.0),
    (1.5, 1.5),
    (1.5, -1.5),
];

/// The way that the forecast's last wind blows.
fn downwind(view: &GameView<'_>) -> Vec2 {
    let forecast = view.wind.forecast();
    Vec2::from_angle(dir_from_bearing(forecast.change_to.unwrap_or(forecast.from)))
}

/// One of `model` at its first level, square to the forecast's last wind. The spot may be taken.
pub fn upwind_of_the_bed(model: &DefenceModel, view: &GameView<'_>) -> Defence {
    let downwind = downwind(view);
    let spot = view.world.garden_bed().centre() - downwind * UPWIND;
    Defence::new(model.clone(), (spot * 4.0).round() / 4.0, Runs::across(downwind))
}

/// Each of `models` at each level, where it can stand beside `rig`'s sail, whatever it costs.
pub(crate) fn defences_tried(
    rig: &Rig,
    models: &[DefenceModel],
    view: &GameView<'_>,
    lanes: Lanes,
) -> Vec<Defence> {
    let upwind = -downwind(view);
    let mut tried = Scenario { rig: rig.clone(), budget: None, ..Scenario::clone(view.scenario) };
    let mut stand = |model, level| {
        let first = Defence { level, ..upwind_of_the_bed(model, view) };
        let mut moved = STEPS.into_iter().map(|(further, aside)| {
            let by = ((upwind * further + upwind.perp() * aside) * 4.0).round() / 4.0;
            Defence { x: first.x + by.x, z: first.z + by.y, ..first.clone() }
        });
        moved.find(|defence| {
            tried.rig.defences = vec![defence.clone()];
            problems_in_rigging(&tried, lanes).is_empty()
        })
    };
    let all = models.iter().flat_map(|model| (1..=LEVELS).map(move |level| (model, level)));
    all.filter_map(|(model, level)| stand(model, level)).collect()
}

/// `rig`, with the dearest defence that the rest of the budget buys.
pub(crate) fn guarded(rig: Rig, models: &[DefenceModel], view: &GameView<'_>, lanes: Lanes) -> Rig {
    let left = view.scenario.budget.unwrap_or(f32::MAX) - rig.cost(&view.scenario.tuning.prices);
    let affordable = defences_tried(&rig, models, view, lanes)
        .into_iter()
        .filter(|it| it.figures().cost <= left);
    let dearest = affordable.max_by(|a, b| a.figures().cost.total_cmp(&b.figures().cost));
    Rig { defences: dearest.into_iter().collect(), ..rig }
}
