//! Defences in a whole yard: the wind, the garden and the routes.

use glam::{vec2, vec3};
use shades_contracts::conformance::SailBench;
use shades_contracts::debris::{DebrisWave, Defence, DefenceModel, Runs};
use shades_contracts::game::Scenario;
use shades_contracts::sail::RigPost;
use shades_contracts::weather::WindKey;
use shades_contracts::world::Structure;
use shades_lab::Bot;

use crate::*;

/// Four posts in a steady northerly, behind `defence` if there is one.
fn behind(defence: Option<DefenceModel>) -> Scenario {
    let mut scenario = Scenario { mesh: 7, budget: None, ..SailBench::scenario(8.0) };
    scenario.storm = Default::default();
    scenario.storm.length = 8.0;
    scenario.storm.wind = vec![WindKey { t: 0.0, speed: 18.0, from: 0.0 }];
    let stand =
        |model| Defence { level: 3, ..Defence::new(model, vec2(0.0, -5.0), Runs::EastWest) };
    scenario.rig.defences = defence.into_iter().map(stand).collect();
    scenario
}

#[test]
fn a_windbreak_slows_the_real_wind_in_its_lee_and_a_net_does_not() {
    let [open, net, screen] =
        [None, Some(DefenceModel::catch_net()), Some(DefenceModel::windbreak())].map(|defence| {
            let game = start(&behind(defence));
            let [lee, windward] =
                [0.0, -8.0].map(|z| game.view().wind.sample(vec3(0.0, 1.5, z), 1.0).z);
            let loads = Run::finishing(game, Bot::Idle)
                .outcome
                .corners
                .iter()
                .map(|it| it.mean_load)
                .sum::<f32>();
            (lee, windward, loads)
        });
    assert_eq!(net, open);
    assert!(screen.0 < 0.7 * open.0 && screen.1 == open.1, "{screen:?} against {open:?}");
    assert!(screen.2 < open.2, "the sail felt {screen:?} against {open:?}");
}

#[test]
fn a_net_keeps_a_wave_off_the_garden_and_the_sail() {
    let [open, netted] = [None, Some(DefenceModel::catch_net())].map(|defence| {
        let mut scenario = behind(defence);
        [scenario.site.garden_bed.w, scenario.site.garden_bed.d] = [8.0, 6.0];
        scenario.storm.waves =
            vec![DebrisWave { t: 1.0, model: "tub".into(), count: 20, over: 0.0 }];
        let run = Run::of(&scenario, Bot::Idle);
        (run.outcome.garden_losses.debris, run.debris_hits())
    });
    assert!(open.0 > 0.05 && open.1 > 2, "{open:?}");
    assert!(netted.0 < open.0 / 2.0 && netted.1 < open.1 / 2, "{netted:?} against {open:?}");
}

#[test]
fn a_post_may_not_stop_the_one_gap_between_the_shed_and_the_bed() {
    let mut scenario = behind(None);
    let wall = |z, d| Structure::block(6.25, z, 0.1, d, 2.0);
    scenario.site.solids = vec![wall(-5.2, 9.6), wall(5.45, 9.1)];
    scenario.site.player_start = Some(vec2(12.0, 0.0));
    let [in_it, past_it] = [6.25, 9.0].map(|x| {
        scenario.rig.posts = vec![RigPost { id: "mine".into(), x, z: 0.25, height: 2.5 }];
        let problems = shades_game::problems_of(&scenario, shades_wiring::REAL);
        problems.iter().map(ToString::to_string).collect::<String>()
    });
    assert!(
        in_it.contains("rig.posts[0]: the post would cut the shed off from the bed"),
        "{in_it}"
    );
    assert_eq!(past_it, "");
}
