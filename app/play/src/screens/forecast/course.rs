//! How a storm will go, in spells and turns. It knows the mean wind and what falls, and nothing of the gusts.

use shades_contracts::core::bearing_from_dir;
use shades_contracts::game::GameView;
use shades_ui::wording::clock;

/// The storm is looked at in this many steps.
const STEPS: u16 = 240;
/// Spells that are nearer than this share of the storm are told as one.
const NO_BREAK: f64 = 0.04;
/// More spells of one kind than this are told as coming on and off.
const MOST_TOLD: usize = 3;
/// The wind is at its hardest above this share of the way from its least to its most.
const HARDEST: f32 = 0.65;
/// One that stays above this share of its most is steady.
const STEADY: f32 = 0.7;
/// The least swing that is told, and one that goes right round, degrees.
const SWING: f32 = 30.0;
const RIGHT_ROUND: f32 = 240.0;

/// The weather at one time.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) t: f64,
    /// m/s.
    pub(super) wind: f32,
    /// The radians that it blows toward.
    pub(super) dir: f32,
    /// mm/h.
    pub(super) rain: f32,
    pub(super) hail: f32,
}

/// From when to when, s.
type Spell = [f64; 2];

pub(crate) struct Course {
    pub(super) steps: Vec<Step>,
    pub(super) length: f64,
    /// When each piece of debris comes, s.
    pub(super) debris: Vec<f64>,
    /// The rate above which rain does harm, mm/h.
    hard_rain: f32,
}

impl Course {
    pub(crate) fn of(view: &GameView<'_>) -> Self {
        let (storm, sky) = (&view.scenario.storm, view.wind);
        let step = |nth| {
            let t = storm.length * f64::from(nth) / f64::from(STEPS);
            let wind = sky.prevailing(t);
            Step {
                t,
                wind: wind.mean,
                dir: wind.dir,
                rain: sky.rain_rate(t),
                hail: sky.hail_rate(t),
            }
        };
        let debris = storm.spawns().iter().map(|it| it.t).filter(|&t| t < storm.length).collect();
        let (length, hard_rain) = (storm.length, view.scenario.tuning.garden.hard_rain);
        Self { steps: (0..=STEPS).map(step).collect(), length, debris, hard_rain }
    }

    pub(super) fn at(&self, t: f64) -> Step {
        self.steps[((t / self.length * f64::from(STEPS)).round() as usize).min(STEPS.into())]
    }

    pub(super) fn most(&self, of: impl Fn(&Step) -> f32) -> f32 {
        self.steps.iter().map(of).fold(0.0, f32::max)
    }

    /// The radians that the wind blows toward when it first blows hardest.
    pub(crate) fn hardest_wind(&self) -> f32 {
        let most = self.most(|it| it.wind);
        self.steps.iter().find(|it| it.wind >= most).map_or(0.0, |it| it.dir)
    }

    /// The same when half of the debris has come.
    pub(crate) fn debris_wind(&self) -> f32 {
        let middle = self.debris.get(self.debris.len() / 2);
        middle.map_or_else(|| self.hardest_wind(), |&t| self.at(t).dir)
    }

    /// What happens and when, in order.
    pub(super) fn in_words(&self) -> Vec<String> {
        let mut told = Vec::new();
        let most = self.most(|it| it.wind);
        let least = self.steps.iter().map(|it| it.wind).fold(most, f32::min);
        let from = side(self.steps[0].dir);
        let hardest = self.spells(|it| it.wind > least + HARDEST * (most - least));
        if least >= STEADY * most {
            told.push((0.0, format!("Steady wind from the {from}")));
        } else {
            told.push((0.0, format!("Wind from the {from}")));
            self.tell(&mut told, "Blows hard", &hardest);
        }
        self.tell_swings(&mut told);
        match self.spells(|it| it.rain > self.hard_rain).as_slice() {
            [] => self.tell(&mut told, "Light rain", &self.spells(|it| it.rain > 0.0)),
            hard => self.tell(&mut told, "Pelting rain", hard),
        }
        self.tell(&mut told, "Hail", &self.spells(|it| it.hail > 0.0));
        told.extend(self.debris.first().map(|&t| (t, "Things start to fly".into())));
        told.sort_by(|a, b| a.0.total_cmp(&b.0));
        told.into_iter().map(|(t, what)| format!("{}  {what}", clock(t.round()))).collect()
    }

    /// Whether the wind comes from every side, or nearly.
    pub(super) fn goes_right_round(&self) -> bool {
        let turned = self.steps.windows(2).scan(0.0, |turned, pair| {
            *turned += turn(pair[0], pair[1]);
            Some(*turned)
        });
        let [least, most] = turned.fold([0.0f32; 2], |[a, b], it| [a.min(it), b.max(it)]);
        most - least >= RIGHT_ROUND
    }

    /// Whether it ever comes from well off the side that it starts on.
    pub(super) fn swings(&self) -> bool {
        self.steps.iter().any(|it| turn(self.steps[0], *it).abs() >= SWING)
    }

    fn tell_swings(&self, told: &mut Vec<(f64, String)>) {
        let is_turning = |step: &Step| {
            turn(*step, self.at(step.t + self.length / f64::from(STEPS))).abs() > 0.01
        };
        let mut swings = self.spells(is_turning);
        let swing = |&[from, to]: &Spell| {
            let within = self.steps.windows(2).filter(|it| (from..=to).contains(&it[0].t));
            within.map(|pair| turn(pair[0], pair[1])).sum::<f32>().abs()
        };
        swings.retain(|it| swing(it) >= SWING);
        if swings.len() > MOST_TOLD {
            let how = if self.goes_right_round() { "Swings right round" } else { "Keeps swinging" };
            return told.push((swings[0][0], how.into()));
        }
        for spell @ [from, to] in swings {
            let ends = side(self.at(to + self.length / f64::from(STEPS)).dir);
            told.push(match swing(&spell) >= RIGHT_ROUND {
                true => (from, format!("Swings right round{}", self.until(to))),
                false => (from, format!("Swings to the {ends}")),
            });
        }
    }

    fn tell(&self, told: &mut Vec<(f64, String)>, what: &str, spells: &[Spell]) {
        match *spells {
            [[from, _], .., [_, to]] if spells.len() > MOST_TOLD => {
                told.push((from, format!("{what} on and off{}", self.until(to))));
            }
            _ => told.extend(spells.iter().enumerate().map(|(nth, &[from, to])| {
                (from, format!("{what}{}{}", if nth > 0 { " again" } else { "" }, self.until(to)))
            })),
        }
    }

    fn until(&self, t: f64) -> String {
        match t > (1.0 - NO_BREAK) * self.length {
            true => " to the end".into(),
            false => format!(" until {}", clock(t.round())),
        }
    }

    fn spells(&self, holds: impl Fn(&Step) -> bool) -> Vec<Spell> {
        let mut spells: Vec<Spell> = Vec::new();
        for step in self.steps.iter().filter(|step| holds(step)) {
            match spells.last_mut() {
                Some([_, to]) if step.t - *to < NO_BREAK * self.length => *to = step.t,
                _ => spells.push([step.t; 2]),
            }
        }
        spells
    }
}

/// How far the wind turns between two steps, the short way round, degrees.
fn turn(from: Step, to: Step) -> f32 {
    ((to.dir - from.dir).to_degrees() + 180.0).rem_euclid(360.0) - 180.0
}

/// Where a wind that blows toward `dir` comes from, such as "south-west".
pub(crate) fn side(dir: f32) -> &'static str {
    const SIDES: [&str; 8] =
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
    SIDES[(bearing_from_dir(dir) / 45.0).round() as usize % SIDES.len()]
}
