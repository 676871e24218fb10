//! Random surveys through the planner. A seed gives a survey, its gust, and a way to make it worse.

mod draw;

use serde_json::Value;
use shades_contracts::core::Rng;
use shades_files::Handed;
use shades_planner::{
    Conditions, DesignWind, HandCheck, Layout, Plan, PlannedCorner, Progress, Soil, Survey, Tone,
    Units, html, plan, report,
};
use shades_wiring::REAL;

/// The fields that a plan takes at their worst when they are left out.
const OPTIONAL: [&str; 10] =
    ["soil", "edge", "tension", "lean", "post", "grade", "footing", "rating", "holds", "stiffness"];

/// From a slender post to a bolt in concrete, N/m.
const STIFFNESSES: [f32; 5] = [20e3, 50e3, 120e3, 400e3, 2e6];

/// One survey in its wind.
#[derive(Clone)]
pub struct Drawn {
    seed: u32,
    /// Its file, in feet and inches.
    pub file: Value,
    /// The same in metres.
    in_metres: Value,
    /// m/s.
    pub gust: f32,
}

impl Drawn {
    /// The first of this seed's surveys that is accepted.
    pub fn of(seed: u32) -> Self {
        let mut rng = Rng::stream(seed, "surveys");
        loop {
            let in_metres = draw::survey(&mut rng.clone(), Units::Metric);
            let file = draw::survey(&mut rng, Units::Imperial);
            if read(&file).is_some() {
                let gust = rng.pick(&[0.0, 15.0, 20.0, 28.0, 34.0, 34.0, 40.0, 40.0, 50.0, 61.0]);
                return Self { seed, file, in_metres, gust };
            }
        }
    }

    /// With a stiffness given for half of the fixings that have no post.
    pub fn with_stiffnesses(mut self) -> Self {
        for file in [&mut self.file, &mut self.in_metres] {
            let mut rng = Rng::stream(self.seed, "surveys/stiffness");
            for corner in file["corners"].as_array_mut().into_iter().flatten() {
                if corner.get("post").is_none() && rng.chance(0.5) {
                    corner["stiffness"] = rng.pick(&STIFFNESSES).into();
                }
            }
        }
        self
    }

    /// Its file, as it is read.
    pub fn survey(&self) -> Option<Survey> {
        read(&self.file)
    }

    /// Plans it on this `mesh`, in `weather` but for its own wind, and checks that plan. To `compare` is to plan it again in
    /// more wind, in weaker soil or with a field left out.
    pub fn soak(&self, mesh: u32, weather: Conditions, compare: bool) -> Result<(), String> {
        // A plan follows from its survey alone.
        if read(&self.file) != read(&self.in_metres) {
            return Err("it is another survey in metres".into());
        }
        let first = self.planned(mesh, weather)?;
        if !compare {
            return Ok(());
        }
        let (worse, how) = self.worsened();
        let worse = worse.planned(mesh, weather)?;
        let is_red = |plan| report(plan, None).findings.iter().any(|it| it.tone == Tone::Bad);
        let fault = match lightened(&first, &worse) {
            None if is_red(&first) && !is_red(&worse) && !worse.links.is_empty() => {
                Some("the verdict is softer".into())
            }
            other => other,
        };
        fault.map_or(Ok(()), |fault| Err(format!("{fault} with {how}")))
    }

    fn worsened(&self) -> (Self, String) {
        let (mut worse, mut rng) = (self.clone(), Rng::stream(self.seed, "surveys/worse"));
        let mut given = Vec::new();
        optional_fields(&self.file, "", &mut given);
        let soil = Soil::ALL.iter().position(|it| self.file["soil"] == it.name());
        let how = match (rng.below(5), soil) {
            (0, Some(soil @ 1..)) => {
                worse.file["soil"] = Soil::ALL[soil - 1].name().into();
                "weaker soil".into()
            }
            (1..=3, _) if !given.is_empty() => {
                let (owner, field) = rng.pick(&given);
                let fields = worse.file.pointer_mut(&owner).and_then(Value::as_object_mut);
                fields.and_then(|it| it.remove(field));
                format!("no {owner}/{field}")
            }
            _ => {
                worse.gust += rng.pick(&[0.3, 1.0, 3.0, 10.0]);
                format!("a gust of {} m/s", worse.gust)
            }
        };
        (worse, how)
    }

    fn planned(&self, mesh: u32, weather: Conditions) -> Result<Plan, String> {
        let survey = self.survey().ok_or("it is refused")?;
        let mut layout = Layout::of_survey(&survey).expect("it was checked as it was read");
        layout.scenario.mesh = mesh;
        let conditions = Conditions { wind: DesignWind::gust(self.gust), ..weather };
        let plan = plan(&layout, &conditions, REAL, Progress::NONE).map_err(|it| it.to_string())?;
        check(&plan).map(|()| plan)
    }
}

fn read(file: &Value) -> Option<Survey> {
    Handed::new("survey.json", file.to_string().as_bytes()).ok()?.survey().ok()
}

/// Adds each that is in `value`, after the pointer to its object.
fn optional_fields(value: &Value, pointer: &str, found: &mut Vec<(String, &'static str)>) {
    let given = OPTIONAL.into_iter().filter(|field| value.get(field).is_some());
    found.extend(given.map(|field| (pointer.into(), field)));
    for (key, part) in value.as_object().into_iter().flatten() {
        optional_fields(part, &format!("{pointer}/{key}"), found);
    }
    for (place, part) in value.as_array().into_iter().flatten().enumerate() {
        optional_fields(part, &format!("{pointer}/{place}"), found);
    }
}

fn check(plan: &Plan) -> Result<(), String> {
    let all = format!("{plan:?} {}", html(plan, None, 0));
    if all.split(|it: char| !it.is_alphabetic()).any(|word| ["NaN", "inf"].contains(&word)) {
        return Err("a figure is not finite".into());
    }
    // Against the pulls themselves too, since a taut sail's upward parts are small differences.
    let HandCheck { lift, weight, carried, ref loads, .. } = plan.hand_check;
    if (carried - lift + weight).abs() > 0.02 * lift + 0.005 * loads.iter().sum::<f32>() {
        return Err(format!("the corners carry {carried} N of {lift} less {weight}"));
    }
    match plan.keeps_margins.zip(plan.gives_way) {
        Some((keeps, goes)) if keeps.gust > goes.gust => {
            Err(format!("it keeps its margins to {} m/s, and goes at {}", keeps.gust, goes.gust))
        }
        _ => Ok(()),
    }
}

/// The load or the part of which `worse` asks least beside `first`, if it asks less of any.
pub fn lightened(first: &Plan, worse: &Plan) -> Option<String> {
    let advice = |corner: &PlannedCorner| {
        let post = corner.post.as_ref();
        let figures = [
            ("design load", Some(corner.design_load)),
            ("fixing", Some(corner.fixing_must_hold)),
            ("shackle", corner.hardware.as_ref().map(|it| it.rating)),
            ("turnbuckle", corner.turnbuckle.as_ref().map(|it| it.rating)),
            ("post", post.map(|it| it.must_hold)),
            ("footing", post.and_then(|it| it.footing_depth)),
        ];
        // Where nothing is enough, no advice is heavier.
        figures.map(|(name, figure)| (corner.mark, name, figure.unwrap_or(f32::MAX)))
    };
    let [first, worse] = [first, worse].map(|plan| plan.corners.iter().flat_map(advice));
    let shares = first.zip(worse).map(|(before, (mark, name, now))| (now / before.2, mark, name));
    let (share, mark, name) = shares.filter(|it| it.0 < 1.0).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(format!("the {name} at {mark} is {:.2}% lighter", 100.0 * (1.0 - share)))
}
