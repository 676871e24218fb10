//! Drawing a whole legal scenario from a seed.

use std::sync::LazyLock;

use shades_campaign::peopled_example;
use shades_contracts::debris::{Defence, DefenceLevel, DefenceModel, LEVELS, Runs};
use shades_contracts::game::{GardenTuning, Scenario, Tuning, WorkTuning};
use shades_contracts::player::PlayerTuning;
use shades_contracts::sail::{Fabric, Hardware, Rig, RigCorner};
use shades_contracts::street::StreetScene;
use shades_contracts::weather::Storm;
use shades_contracts::world::{Site, SiteAnchor};
use shades_game::problems_of;
use shades_wiring::REAL;

use super::dice::{Dice, limit_of, stray};
use super::site::{in_the_yard, site};
use super::storm::storm;

/// The guests and rules of the shipped jobs.
static STREETS: LazyLock<Vec<StreetScene>> = LazyLock::new(|| {
    let pack = shades_files::built_in::pack();
    pack.jobs.iter().filter_map(|job| peopled_example(&pack, job, REAL.street)?.street).collect()
});

/// The one way, if any, in which a storm is large. These limits multiply a run's time, so they are drawn
/// seldom, and never together.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    Small,
    Mesh(u32),
    Seconds(f32),
    FullYard,
    AllTheDebris,
}

impl Size {
    fn draw(dice: &mut Dice) -> Self {
        match dice.whole(0..10_000) {
            0..2 => Self::Seconds(limit_of::<Storm>("length").end),
            2..6 => Self::Mesh(limit_of::<Scenario>("mesh").end as u32),
            6..12 => Self::FullYard,
            12..18 => Self::AllTheDebris,
            18..40 => Self::Mesh(dice.whole(18..40)),
            40..140 => Self::Seconds(dice.within(5.0..60.0)),
            140..400 => Self::Mesh(dice.whole(10..18)),
            _ => Self::Small,
        }
    }
}

/// The scenario of `seed`, which is also its storm's seed. It has no [problems](problems_of).
pub fn draw_scenario(seed: u32) -> Scenario {
    let dice = &mut Dice::new(seed, "soak/scenario");
    let size = Size::draw(dice);
    dice.wildness = dice.pick(&[0.0, 0.0, 0.05, 0.05, 0.2, 0.2, 0.6]);
    let (mesh, length) = match size {
        Size::Mesh(nodes) => (nodes, 1.0),
        Size::Seconds(seconds) => (5, seconds),
        _ => (dice.whole(5..10), dice.whole(60..181) as f32 / 60.0),
    };
    let site = loop {
        let site = site(dice, size == Size::FullYard);
        if can_be_rigged(&site) {
            break site;
        }
    };
    let storm = Storm { seed, ..storm(dice, &site, length, size == Size::AllTheDebris) };
    let mut rig = rig(dice, &site);
    // The stiffest, lightest cloth takes forty times the substeps.
    if size == Size::Small {
        stray!(dice, rig.fabric => Fabric: mass stiffness edge_stiffness edge_mass);
    }
    let mut scenario =
        Scenario { site, storm, rig, mesh, tuning: tuning(dice), ..Scenario::default() };

    let tries =
        if dice.is_wild() { limit_of::<Rig>("defences").end as u32 } else { dice.whole(0..3) };
    for defence in dice.several(tries, defence) {
        scenario.rig.defences.push(defence);
        if !scenario.problems().is_empty() {
            scenario.rig.defences.pop();
        }
    }
    if !problems_of(&scenario, REAL).is_empty() {
        scenario.rig.defences.clear();
    }
    if dice.chance(0.15) {
        let mut street = dice.pick(&STREETS);
        // A rule about an anchor belongs to its own yard.
        street.rules.retain(|rule| rule.anchors.is_empty());
        // A job's texts would come long after most of these storms have ended.
        for rule in &mut street.rules {
            rule.at = rule.at.min(scenario.storm.length / 2.0);
        }
        scenario.street = Some(street);
    }
    scenario
}

/// A mound may stand where the sail would hang. Any other problem is a fault in the draw, and is left
/// for the soak to report.
fn can_be_rigged(site: &Site) -> bool {
    let corner = |anchor: &SiteAnchor| RigCorner {
        anchor: anchor.id.clone(),
        hardware: Hardware::shackle(),
    };
    let rig = Rig { corners: site.anchors[..4].iter().map(corner).collect(), ..Rig::default() };
    let bare = Scenario { site: site.clone(), rig, ..Scenario::default() };
    site.terrain.mounds.is_empty()
        || problems_of(&bare, REAL).iter().all(|it| it.path != "rig.corners")
}

fn rig(dice: &mut Dice, site: &Site) -> Rig {
    let mut fabric = dice.pick(&Fabric::built_in());
    stray!(dice, fabric => Fabric: poisson wind_relief rain_through edge_curve edge_gather);
    let corners = site.anchors.iter().take(if dice.chance(0.02) { 0 } else { 4 }).map(|anchor| {
        let mut hardware = dice.pick(&Hardware::tiers());
        stray!(dice, hardware => Hardware: cost rating);
        hardware.strength =
            dice.chance(0.1).then(|| dice.field::<Hardware>("strength", 300.0..30_000.0));
        RigCorner { anchor: anchor.id.clone(), hardware }
    });
    Rig {
        corners: corners.collect(),
        fabric,
        tension: dice.field::<Rig>("tension", 0.6..1.4),
        spares: dice.field::<Rig>("spares", 0.0..5.0) as u32,
        ..Rig::default()
    }
}

fn defence(dice: &mut Dice) -> Defence {
    let mut model = dice.pick(&DefenceModel::built_in());
    stray!(dice, model => DefenceModel: reset area width porosity);
    for level in &mut model.levels {
        stray!(dice, level => DefenceLevel: cost strength range height);
    }
    let (level, runs) = (dice.whole(1..LEVELS + 1), dice.pick(&[Runs::EastWest, Runs::NorthSouth]));
    Defence { level, ..Defence::new(model, in_the_yard(dice), runs) }
}

fn tuning(dice: &mut Dice) -> Tuning {
    let mut tuning = Tuning::default();
    // Long arms and quick hands, so that a storm of a few seconds has its repairs, trims and brooming.
    if dice.chance(0.6) {
        let [repair_hold, trim_hold, broom_hold] = [(); 3].map(|()| dice.within(0.0..0.3));
        let reach = dice.pick(&[4.0, 10.0]);
        tuning.work = WorkTuning { repair_hold, trim_hold, broom_hold, reach, ..tuning.work };
        (tuning.player.run_speed, tuning.player.knockdown_wind) = (12.0, 200.0);
    }
    stray!(dice, tuning.player => PlayerTuning: run_speed ladder_speed shove_wind knockdown_wind
        knockdown_momentum knockdown_water down_time);
    stray!(dice, tuning.work => WorkTuning: repair_hold trim_hold broom_hold trim_step broom_radius
        reach);
    stray!(dice, tuning.garden => GardenTuning: hail_damage hard_rain rain_damage debris_damage
        dump_damage most_flattened sun_damage win_at);
    tuning
}
