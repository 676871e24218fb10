//! Sizing a real sail: its loads, the hardware and posts that carry them, its shape and its shade.
//!
//! Wherever a figure is not known, the planner takes the one that asks for more.

mod bench;
mod blockage;
mod canopy;
mod catalogue;
mod cloth;
mod corner;
mod estimate;
mod gauge;
mod guess;
mod gust;
mod hand_check;
mod hung;
mod layout;
mod legs;
mod link;
mod moments;
mod of_scenario;
mod post;
mod progress;
mod rain;
mod rebuild;
mod record;
mod shade;
mod shape;
mod shedding;
mod statics;
mod storms;
mod take_down;
mod trial;

use serde::Serialize;
use shades_contracts::game::Lanes;
use shades_contracts::sail::{AttachError, StaticsError};

use crate::strength::{Action, LimitState};
use bench::Bench;
use trial::{SECTOR, SECTORS, by_case};

pub use bench::ALLOWANCE;
pub use canopy::{Canopy, STEEPEST_TABLED};
pub use catalogue::{CATALOGUE, Catalogue, Fitting, Source, Stock};
pub use cloth::{Cloth, ClothCheck, PlannedSail};
pub use corner::{CaseLoad, PlannedCorner, Verdict, Verdicts};
pub(crate) use estimate::{estimate, is_worth_planning};
pub use guess::{Cut, Guess, SLENDER_LEAN, holds_rain};
pub use gust::{DesignWind, EUROCODE_FACTOR, Gust, GustError, STRONGEST_GUST, SpeedUnit, WindKind};
pub use hand_check::HandCheck;
pub(crate) use layout::corners_of;
pub use layout::{LaidSail, Layout, Mount};
pub use link::{Link, MOST_USUAL_LEAN, Part};
pub use of_scenario::LayoutError;
pub use post::{OtherPosts, PlannedPost};
pub use progress::Progress;
pub use rain::{DOWNDRAUGHT, RAIN_SECONDS};
pub use record::{STORM_SECONDS, TURBULENCE};
pub use shade::{BedShade, ShadeChart};
pub(crate) use shape::LOWEST_EYE;
pub use shape::{Shape, WALKING_ROOM};
pub use shedding::{MOST_GIVE, SOFTEST_USUAL};
pub use statics::{CODE_DIRECTIONS, HAIL_DENSITY};
pub use storms::STORM_DIRECTIONS;
pub use take_down::{GustLimit, TakeDown};
pub use trial::{Case, Hang};

/// The weather to plan for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// The wind.
    pub wind: DesignWind,
    /// The depth of the layer of hail, m.
    pub hail: f32,
    /// The rain, mm/h.
    pub rain: f32,
    /// The storms that are searched for their worst moments.
    pub seeds: u32,
}

impl Conditions {
    /// The usual depth of hail, mm.
    pub const USUAL_HAIL_MM: f32 = 50.0;
    /// The usual rain, mm/h: the heavy end of a burst that comes once in twenty years.
    pub const USUAL_RAIN: f32 = 235.0;

    /// The usual weather, with this wind.
    pub fn with(wind: DesignWind) -> Self {
        Self { wind, hail: Self::USUAL_HAIL_MM / 1e3, rain: Self::USUAL_RAIN, seeds: 3 }
    }

    /// A depth of hail in mm, as it was typed.
    pub fn read_hail_mm(text: &str) -> Result<f32, String> {
        number_up_to(500.0, text)
    }

    /// A rate of rain in mm/h, as it was typed.
    pub fn read_rain(text: &str) -> Result<f32, String> {
        number_up_to(1000.0, text)
    }
}

fn number_up_to(most: f32, text: &str) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| format!("expected a number from 0 to {most}"))
}

/// All that the planner finds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    /// What was planned.
    #[serde(skip)]
    pub layout: Layout,
    /// And for what weather.
    #[serde(skip)]
    pub conditions: Conditions,
    /// The gust at the sail that its wind comes to.
    #[serde(skip)]
    pub gust: Gust,
    /// The fixings, in the layout's order.
    pub corners: Vec<PlannedCorner>,
    /// Whether the strength of every part that holds the sails is known. If not, the links and gusts below are the best that the rig can be.
    pub all_parts_known: bool,
    /// Of the parts that are there now and whose strength is known, the one that uses most of its margin.
    pub weakest_link: Option<Link>,
    /// Each of those parts in the case that works it hardest.
    pub links: Vec<Link>,
    /// The gust up to which they all keep their margins in the wind.
    pub keeps_margins: Option<GustLimit>,
    /// The gust at which the first is expected to go.
    pub gives_way: Option<GustLimit>,
    /// Those that lose their margins with no wind at all.
    pub fails_without_wind: Vec<Link>,
    /// And those that are expected to go then.
    pub gives_way_without_wind: Vec<Link>,
    /// When that rig must be down, for each of eight directions from north. With no such part it is empty.
    pub take_down: Vec<TakeDown>,
    /// The code's coefficients for this sail.
    pub canopy: Canopy,
    /// The share of the way out from under it that is closed to the wind from each of those directions.
    pub blockage: [f32; SECTORS],
    /// Sag, headroom and ponding.
    pub shape: Shape,
    /// The size of all the sails, one after another.
    pub cloth: Cloth,
    /// Each sail.
    pub sails: Vec<PlannedSail>,
    /// Shade on the bed.
    pub shade: ShadeChart,
    /// One case, to check by hand.
    pub hand_check: HandCheck,
}

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    /// The wind is too strong at the sail's height.
    #[error(transparent)]
    Gust(#[from] GustError),
    /// The fixings make no sail.
    #[error(transparent)]
    Attach(#[from] AttachError),
    /// A steady case has no answer.
    #[error(
        "no advice can be given: under one of the loads the sail never comes to rest. Its fixings or \
        its cloth are far too soft for this weather. Leave out any slender posts, to be told what they should be"
    )]
    Statics(#[from] StaticsError),
    /// A storm or the rain blew the simulation up.
    #[error("no advice can be given, since the cloth's motion did not stay finite")]
    NotFinite,
    /// It was asked to stop.
    #[error("the plan was stopped")]
    Cancelled,
}

/// Plans a layout, on all of rayon's threads. The plan is the same for any number of them.
pub fn plan(
    layout: &Layout,
    conditions: &Conditions,
    lanes: Lanes,
    progress: Progress<'_>,
) -> Result<Plan, PlanError> {
    let mut bench = Bench::new(layout, conditions, lanes, progress)?;
    bench.find_cloth_shares()?;
    let (tracker, gust) = (&bench.tracker, bench.gust.speed);
    let standing = bench.rig(&[])?;
    let cuts = standing.ends().count() as u16;
    tracker.begin("Loading the rig as it stands", 170 * cuts, 0.3);
    let own = bench.every_case(&standing)?;
    tracker.begin("Finding the gusts that it can stand", 450 * cuts, 0.7);
    let (take_down, gives_way) = bench.limits(&standing)?;
    tracker.begin("Sizing the posts", 170 * cuts, 0.9);
    let advised = bench.rebuild(standing, own.clone())?;
    tracker.begin("Checking the shape and the shade", 80, 1.0);

    let shape = bench.shape(&advised, &own)?;
    let (standing, cases, rebuilt) = (by_case(&own), by_case(&advised.trials), advised.rebuilt());
    let corner = |place| bench.corner(place, &advised);
    let mut corners: Vec<_> = (0..layout.mounts.len()).map(corner).collect();
    let mut sails = bench.sails(rebuilt, &cases);
    if shape.may_run_away {
        corners.iter_mut().for_each(PlannedCorner::withhold_advice);
        sails.iter_mut().for_each(PlannedSail::withhold_advice);
    }
    // On a sail that sheds the rain, that case's load is only the downdraught's.
    let without_wind = |state| {
        let counts =
            |case: Case| case.action() != Action::Wind && (case != Case::Ponding || shape.ponds);
        let links = bench.links(&standing, 0.0, state).into_iter();
        links.filter(|link| link.usage > 1.0 && counts(link.case)).collect()
    };
    let as_it_stands = bench.links(&standing, gust, LimitState::Margins);
    let hardest = |(place, part)| {
        link::weakest(
            as_it_stands.iter().copied().filter(|it| (it.corner, it.part) == (place, part)),
        )
    };
    let parts = (0..corners.len()).flat_map(|place| Part::ALL.map(|part| (place, part)));
    let soonest = take_down.iter().min_by(|a, b| a.rig_gust.total_cmp(&b.rig_gust));
    Ok(Plan {
        layout: layout.clone(),
        conditions: *conditions,
        gust: bench.gust,
        weakest_link: link::weakest(as_it_stands.iter().copied()),
        all_parts_known: (parts.clone())
            .all(|(place, part)| corners[place].verdicts.on(part) != Some(Verdict::Unknown)),
        links: parts.filter_map(hardest).collect(),
        corners,
        keeps_margins: soonest.map(|it| GustLimit {
            gust: it.rig_gust,
            from: it.from,
            weakest: it.weakest,
        }),
        gives_way,
        fails_without_wind: without_wind(LimitState::Margins),
        gives_way_without_wind: without_wind(LimitState::Failure),
        take_down,
        canopy: bench.canopy,
        blockage: std::array::from_fn(|sector| blockage::blockage(layout, sector as f32 * SECTOR)),
        shape,
        cloth: Cloth::of_all(&sails),
        sails,
        shade: layout.shade_chart(&*rebuilt.cuts[0].coarse.sail, lanes),
        hand_check: bench.hand_check(&rebuilt.cuts[0])?,
    })
}
