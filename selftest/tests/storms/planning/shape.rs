//! Ponds, headroom and better layouts.

use super::*;

#[test]
fn a_sail_that_keeps_filling_gets_no_parts_and_drains_once_raised_as_advised() {
    let mut scenario = Scenario { mesh: 11, ..four_posts() };
    scenario.rig.fabric = Fabric::waterproof();
    scenario.site.anchors.iter_mut().for_each(|anchor| anchor.pos.y = 2.2);
    let level = planned(&laid_out(scenario.clone()), in_a_gust(20.0));
    // All of 235 mm/h for 20 minutes, on the cloth as it is seen from above.
    assert_within(0.15, level.shape.pond, 78.3 * level.cloth.area);
    assert!(level.shape.is_filling && level.shape.raise_for_headroom.is_some());
    assert!(
        level.corners.iter().all(|it| it.governed_by == Case::Ponding && it.hardware.is_none())
    );

    let raises = level.shape.raise_to_drain.unwrap();
    scenario.site.anchors.iter_mut().zip(raises).for_each(|(anchor, by)| anchor.pos.y += by);
    let raised = planned(&laid_out(scenario), in_a_gust(20.0));
    assert!(!raised.shape.ponds && raised.corners.iter().all(|it| it.hardware.is_some()));
}

#[test]
fn a_pond_that_would_run_away_on_the_advised_posts_gets_none() {
    let plan_on = |stiffness: Option<f32>| {
        let post = stiffness.and(tube(323.9, 12.0).and_then(SurveyPost::section));
        let mut layout = taped(&Drawn::of(60530).survey().unwrap());
        for mount in &mut layout.mounts {
            (mount.post, mount.stiffness) =
                if mount.on == Support::Post { (post, stiffness) } else { (None, Some(2e6)) };
        }
        planned(&layout, Conditions { seeds: 0, ..in_a_gust(0.0) }).shape
    };
    let (rigid, bought) = (plan_on(Some(2e6)), plan_on(None));
    assert!(rigid.ponds && !rigid.is_filling && bought.is_filling, "{rigid:?} {bought:?}");
    // So a pond that heavy is not trusted, even where it settles.
    assert!(rigid.may_run_away);
}

#[test]
fn the_deeper_pond_on_a_soft_wall_fixing_is_found_unless_that_is_firm() {
    let plan_on = |stiffness: Option<f32>| {
        let mut layout = taped(&Drawn::of(60615).survey().unwrap());
        for mount in &mut layout.mounts {
            (mount.post, mount.stiffness) = (None, stiffness.filter(|_| mount.on == Support::Wall));
        }
        planned(&layout, Conditions { seeds: 0, ..in_a_gust(0.0) }).shape
    };
    let [firm, soft, unknown] = [Some(2e6), Some(20e3), None].map(plan_on);
    assert!(soft.pond > 1.3 * firm.pond && !soft.is_on_soft_fixings && unknown.is_on_soft_fixings);
    assert_within(0.03, unknown.pond, soft.pond);
}

#[test]
fn each_better_layout_keeps_its_walls_and_is_what_its_own_survey_plans_to() {
    let mut survey = survey();
    survey.corners.iter_mut().for_each(|corner| corner.height += 0.8);
    survey.corners[0].on = Support::Wall;
    let quickly = |survey: &Survey| quickly(survey, 32.0);
    let now = quickly(&survey);
    let found = improve(&survey, &now, REAL, Progress::NONE).unwrap();
    assert!((1..=3).contains(&found.len()));
    for better in found {
        let (before, after) = (Tally::of(&now), Tally::of(&quickly(&better.survey)));
        assert_eq!(
            (after, &better.survey.corners[0]),
            (Tally::of(&better.plan), &survey.corners[0])
        );
        assert!(
            after.steel < before.steel
                && after.headroom >= 2.1
                && after.shade >= 0.95 * before.shade
        );
    }
}

#[test]
fn raising_for_headroom_makes_room() {
    let mut scenario = four_posts();
    scenario.site.anchors[1].pos.y = 1.6;
    let raises =
        planned(&laid_out(scenario.clone()), in_a_gust(0.0)).shape.raise_for_headroom.unwrap();
    assert_eq!(Vec::from_iter(raises.iter().map(|&by| by > 0.0)), [false, true, false, false]);
    scenario.site.anchors[1].pos.y += raises[1];
    let headroom = planned(&laid_out(scenario), in_a_gust(0.0)).shape.still_air.headroom;
    assert!((2.1..2.2).contains(&headroom), "{headroom}");
}
