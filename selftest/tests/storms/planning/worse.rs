//! More wind, weaker soil or a field left out never gives lighter advice.

use super::*;

#[track_caller]
fn assert_no_lighter(heavier: &Plan, lighter: &Plan, case: impl std::fmt::Display) {
    assert_eq!(lightened(lighter, heavier), None, "{case}");
}

#[test]
fn more_wind_never_gives_lighter_advice() {
    // A deep twist in stiff cloth, which flogs. The gusts straddle two of the storms' set speeds.
    let mut scenario = Scenario { mesh: 7, ..four_posts() };
    scenario.rig.fabric = Fabric::waterproof();
    scenario.site.anchors.iter_mut().step_by(2).for_each(|anchor| anchor.pos.y = 4.6);
    let layout = laid_out(scenario);
    let plans = [0.0, 18.0, 24.9, 25.1, 25.2, 31.9, 32.0, 32.1, 80.0]
        .map(|gust| planned(&layout, Conditions { rain: 0.0, hail: 0.01, ..in_a_gust(gust) }));

    let in_storms = |plan: &Plan| four(plan).map(|it| it.loads[Case::Storm as usize].load);
    for [lighter, heavier] in plans.array_windows() {
        assert_no_lighter(heavier, lighter, heavier.gust);
        let tubes =
            |plan| four(plan).map(|it| it.post.as_ref().unwrap().yield_moment.unwrap_or(f32::MAX));
        for of in [&in_storms as &dyn Fn(_) -> _, &tubes] {
            assert!((0..4).all(|it| of(heavier)[it] >= of(lighter)[it]), "{}", heavier.gust);
        }
    }
}

#[test]
fn leaving_out_an_optional_field_never_lightens_the_advice() {
    let omissions: [fn(&mut Survey); 10] = [
        |it| it.soil = None,
        |it| it.corners[1].lean = None,
        |it| it.corners[1].post.as_mut().unwrap().grade = None,
        |it| it.edge = None,
        |it| it.tension = None,
        |it| it.solids.clear(),
        |it| it.fabric = KnownFabric { name: it.fabric.name.take(), ..KnownFabric::default() },
        |it| it.corners.iter_mut().for_each(|corner| corner.stiffness = None),
        |it| it.corners[1].post = None,
        |it| it.trees.clear(),
    ];
    let (mut rng, mut survey) = (Rng::new(1), survey());
    for (corner, high) in survey.corners.iter_mut().zip([0.9, 0.0, 0.9, 0.0]) {
        corner.height = high + rng.range(2.3, 2.7);
    }
    survey.soil = Some(Soil::Sand);
    let [a, b, c, _] = &mut survey.corners[..] else { unreachable!() };
    (a.on, a.stiffness) = (Support::Wall, Some(rng.range(5e4, 5e5)));
    (b.post, b.lean) = (tube(rng.range(170.0, 220.0), 6.0), Some(5.0));
    c.on = Support::Tree;
    survey.solids.push(Structure::block(rng.range(0.0, 4.0), -3.0, 12.0, 6.0, 5.0));
    let (lean, height, damping) = (rng.range(0.1, 0.7), 9.0, 0.1);
    survey.trees.push(Tree { x: 4.3, z: 3.2, lean, height, damping, ..Tree::default() });
    let knit = Fabric { name: "knit".into(), ..Fabric::shade_cloth() };
    survey.fabric = KnownFabric { edge_stiffness: None, ..KnownFabric::of(&knit, |_| true) };
    survey.tension = Some(rng.range(0.6, 1.4));

    let quickly = |survey: &Survey| quickly(survey, 32.0);
    let stated = quickly(&survey);
    for (place, omit) in omissions.iter().enumerate() {
        let mut lacking = survey.clone();
        omit(&mut lacking);
        let lacking = quickly(&lacking);
        assert!(lacking.layout.guesses().len() > stated.layout.guesses().len(), "{place}");
        assert_no_lighter(&lacking, &stated, place);
    }
    let in_soils = Soil::ALL.map(|soil| quickly(&Survey { soil: Some(soil), ..survey.clone() }));
    for [weaker, firmer] in in_soils.array_windows() {
        assert_no_lighter(weaker, firmer, firmer.layout.soil.unwrap().name());
    }
}

/// A waterproof rectangle on a coarse mesh, with no edge or tension given.
fn waterproof([a, b]: [f64; 2], heights: [f64; 4], supports: [&str; 4]) -> serde_json::Value {
    let corners =
        [0, 1, 2, 3].map(|i| serde_json::json!({ "height": heights[i], "on": supports[i] }));
    let diagonal = (a * a + b * b).sqrt();
    serde_json::json!({ "latitude": -34, "longitude": 151, "bearing": 90, "taped": "level",
        "fabric": { "name": "waterproof" }, "corners": corners, "sides": [a, b, a, b], "diagonals": [diagonal, diagonal] })
}

#[test]
fn leaving_out_a_ponding_sails_edge_or_tension_never_lightens_its_plan() {
    let plan_of = |survey: &serde_json::Value| {
        let mut layout = taped(&serde_json::from_value(survey.clone()).unwrap());
        layout.scenario.mesh = 7;
        planned(&layout, in_a_gust(32.0))
    };
    // Its pond lurches only on wire at a middling tension.
    let mut lurching =
        waterproof([5.533, 5.274], [2.478, 3.477, 2.69, 3.506], ["wall", "post", "post", "post"]);
    let unknown = loads(&plan_of(&lurching));
    (lurching["edge"], lurching["tension"]) = ("wire".into(), 1.into());
    let known = loads(&plan_of(&lurching));
    assert!((0..4).all(|i| unknown[i] >= known[i]), "{unknown:?} against {known:?}");

    // The pond that still grows is not the largest of those tried. A millimetre changes that.
    let mut filling = waterproof(
        [3.971498294, 3.452547522],
        [2.421730886, 3.704640722, 2.417399677, 3.740811164],
        ["wall", "wall", "wall", "post"],
    );
    filling["tension"] = 0.7.into();
    let unknown = plan_of(&filling).shape.is_filling;
    filling["edge"] = "webbing".into();
    assert!(unknown || !plan_of(&filling).shape.is_filling);
}

#[test]
fn an_unknown_fixing_may_be_soft_and_shed_its_load_on_a_hexagon() {
    let mut hexagon: Survey = serde_json::from_value(serde_json::json!({
        "latitude": -34, "longitude": 151, "bearing": 90, "taped": "level", "edge": "webbing", "tension": 1,
        "corners": vec![serde_json::json!({ "height": 2.6, "on": "wall" }); 6],
        "sides": [4, 4, 4, 4, 4, 4], "diagonals": { "AC": 6.928, "AD": 8, "AE": 6.928 },
    }))
    .unwrap();
    let left_out = quickly(&hexagon, 34.0);
    let said = report(&left_out, None).findings;
    assert!(said.iter().any(|it| it.detail.contains("sheds its load")));

    let mut on_a = |soft: &[usize]| {
        for (place, corner) in hexagon.corners.iter_mut().enumerate() {
            corner.stiffness = Some(if soft.contains(&place) { 30e3 } else { 2e6 });
        }
        let given = quickly(&hexagon, 34.0);
        assert_no_lighter(&left_out, &given, format!("{soft:?}"));
        assert!(given.corners.iter().all(|corner| corner.shed == 0.0));
        given.corners[0].design_load
    };
    // More than the allowance for six gaps would cover.
    let [rigid, one, both] = [on_a(&[]), on_a(&[1]), on_a(&[1, 5])];
    assert!(rigid < one && 1.1 * rigid < both, "{rigid}, {one} and {both} N");
}

#[test]
fn a_post_that_fails_gets_the_advice_of_one_that_was_left_out() {
    let mut survey = survey();
    survey.corners[1].post = None;
    let left_out = quickly(&survey, 32.0);
    survey.corners[1].post = tube(60.3, 2.3);
    let failing = quickly(&survey, 32.0);
    assert_eq!(failing.corners[1].verdicts.post, Some(Verdict::Fail));
    assert_eq!(loads(&failing), loads(&left_out));
}

#[test]
fn posts_known_only_to_be_soft_are_replaced_by_ones_that_hold_their_own_greater_loads() {
    let mut survey = survey();
    survey.corners.iter_mut().for_each(|corner| corner.stiffness = Some(30e3));
    let advised = quickly(&survey, 32.0).corners;
    for (corner, advised) in survey.corners.iter_mut().zip(advised) {
        let Tube { diameter, wall, grade } = advised.post.unwrap().tube.unwrap();
        let post = SurveyPost { grade: Some(grade), ..tube(diameter, wall).unwrap() };
        (corner.post, corner.stiffness) = (Some(post), None);
    }
    let built = quickly(&survey, 32.0).corners;
    assert!(built.iter().all(|corner| corner.verdicts.post == Some(Verdict::Pass)));
}

#[test]
fn a_gap_whose_worst_is_at_neither_end_is_covered() {
    // A stiff post that sheds load on to a neighbour, and an edge on a post that two sails share.
    for seed in [3207, 3265] {
        let weather = Conditions { rain: 0.0, seeds: 0, ..in_a_gust(0.0) };
        assert_eq!(Drawn::of(seed).soak(5, weather, true), Ok(()), "{seed}");
    }
    // A sail that pulls hardest when the one that shares its soft post is slack.
    let weather = Conditions { rain: 0.0, seeds: 0, ..in_a_gust(0.0) };
    assert_eq!(Drawn::of(70467).with_stiffnesses().soak(5, weather, true), Ok(()));
}

fn overbuilt() -> Survey {
    let mut survey = survey();
    for corner in &mut survey.corners {
        (corner.rating, corner.post, corner.holds) = (Some(20e3), tube(219.1, 8.2), Some(50e3));
        corner.footing = Some(Footing { width: 0.6, depth: 4.0 });
    }
    survey
}

#[test]
fn leaving_out_a_footing_that_fails_leaves_the_verdict_as_grave() {
    let mut survey = overbuilt();
    let verdict = |survey: &Survey| {
        let plan = quickly(survey, 32.0);
        let findings = report(&plan, None).findings;
        (plan.corners[1].verdicts.footing, findings[0].tone, findings[1].headline.clone())
    };
    assert_eq!(verdict(&survey).1, Tone::Good);
    survey.corners[1].footing = Some(Footing { width: 0.3, depth: 0.6 });
    assert_eq!(verdict(&survey).1, Tone::Bad);
    survey.corners[1].footing = None;
    let (footing, tone, gusts) = verdict(&survey);
    assert_eq!((footing, tone), (Some(Verdict::Unknown), Tone::Bad));
    assert!(gusts.starts_with("No gust is proven safe"), "{gusts}");
}

#[test]
fn a_weak_edge_is_the_weakest_link_of_a_strong_rig_and_sets_its_gusts() {
    let mut survey = overbuilt();
    (survey.cloth_strength, survey.edge_strength) = (Some(100e3), Some(6e3));
    let at = |gust| {
        let mut layout = taped(&survey);
        layout.scenario.mesh = 5;
        planned(&layout, Conditions { rain: 0.0, hail: 0.0, seeds: 0, ..in_a_gust(gust) })
    };
    let plan = at(40.0);
    let (keeps, goes) = (plan.keeps_margins.unwrap(), plan.gives_way.unwrap());
    assert_eq!(
        [plan.weakest_link.unwrap(), keeps.weakest, goes.weakest].map(|it| it.part),
        [Part::Edge; 3]
    );
    assert_eq!(report(&plan, None).findings[0].headline, "The rig you have is not enough");
    // It needs twice what it carries, so it goes where it needs twice its strength.
    assert_within(0.03, at(keeps.gust).sails[0].edge.must_hold, 6e3);
    assert_within(0.03, at(goes.gust).sails[0].edge.must_hold, 12e3);
}

#[test]
fn a_sail_that_a_leaning_tree_leaves_flapping_gets_a_plan() {
    let weather = Conditions { rain: 0.0, seeds: 0, ..in_a_gust(0.0) };
    assert_eq!(Drawn::of(100076).with_stiffnesses().soak(17, weather, false), Ok(()));
}

#[test]
fn taut_triangles_bought_ones_and_very_soft_posts_get_a_plan() {
    for seed in [1111, 2036, 2067, 2336] {
        assert_eq!(
            Drawn::of(seed).soak(5, Conditions { rain: 0.0, seeds: 0, ..in_a_gust(0.0) }, false),
            Ok(()),
            "{seed}"
        );
    }
}
