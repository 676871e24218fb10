//! The report of a sweep.

use serde::Serialize;
use shades_contracts::core::Lane;
use shades_contracts::game::{Prices, Scenario, name_on_sail};
use shades_contracts::sail::{Rig, RigCorner};
use shades_lab::Bot;
use shades_lab::sweep::{FirstBreaks, Summary, Sweep, SweepPlan, Tally, Variant, WinRate};

use super::{Table, counted, percent, title};

/// How many of the best variants are shown.
const BEST: usize = 5;

#[derive(Serialize)]
pub(crate) struct SweepReport<'a> {
    #[serde(flatten)]
    overall: Score,
    /// How many combinations of rig, tension and bot each seed was run on.
    variants: usize,
    first_breaks: Vec<FirstBreaks>,
    bots: Vec<BotScore>,
    tensions: Vec<TensionScore>,
    best: Vec<RigScore<'a>>,
    #[serde(serialize_with = "super::by_name")]
    stand_ins: &'a [Lane],
}

#[derive(Serialize)]
struct Score {
    runs: u64,
    wins: u64,
    win_rate: WinRate,
    mean_garden: f64,
}

#[derive(Serialize)]
struct BotScore {
    bot: Bot,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct TensionScore {
    tension: f32,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct RigScore<'a> {
    #[serde(flatten)]
    score: Score,
    bot: Bot,
    cost: f32,
    rig: &'a Rig,
}

impl From<Tally> for Score {
    fn from(tally: Tally) -> Self {
        Self {
            runs: tally.runs,
            wins: tally.wins,
            win_rate: tally.win_rate(),
            mean_garden: tally.mean_garden(),
        }
    }
}

impl Score {
    const HEADINGS: [&str; 3] = [">Won", ">95% interval", ">Garden"];

    fn cells(&self) -> [String; 3] {
        let WinRate { rate, low, high } = self.win_rate;
        [
            percent(rate),
            format!("{:.0} to {}", 100.0 * low, percent(high)),
            percent(self.mean_garden),
        ]
    }
}

impl<'a> SweepReport<'a> {
    pub(crate) fn new(
        sweep: &'a Sweep,
        summary: &Summary,
        prices: &Prices,
        stand_ins: &'a [Lane],
    ) -> Self {
        let bots = summary.grouped(sweep, |variant| variant.bot).into_iter();
        let tensions = summary.grouped(sweep, |variant| variant.rig.most_tension()).into_iter();
        let best = summary.ranking().into_iter().take(BEST).map(|(place, tally)| {
            let Variant { rig, bot } = &sweep.variants()[place];
            RigScore { score: tally.into(), bot: *bot, cost: rig.cost(prices), rig }
        });
        Self {
            overall: summary.overall().into(),
            stand_ins,
            variants: sweep.variants().len(),
            first_breaks: summary.first_breaks(),
            bots: bots.map(|(bot, tally)| BotScore { bot, score: tally.into() }).collect(),
            tensions: tensions
                .map(|(tension, tally)| TensionScore { tension, score: tally.into() })
                .collect(),
            best: best.collect(),
        }
    }

    pub(crate) fn for_a_person(&self, scenario: &Scenario, plan: &SweepPlan) -> String {
        let rigs = (self.variants / (self.bots.len() * self.tensions.len())) as u64;
        let all = if rigs < plan.rigs.into() { " (no more were found)" } else { "" };
        let (first, last, rigs) = (plan.seeds.start(), plan.seeds.end(), counted(rigs, "rig"));
        let heading = format!("{} | seeds {first} to {last} | {rigs}{all}\n", title(scenario))
            + &super::stood_in(self.stand_ins);
        if self.overall.runs == 0 {
            return heading + "No run falls in this shard.\n";
        }
        let [won, interval, garden] = self.overall.cells();
        let (wins, runs) = (self.overall.wins, counted(self.overall.runs, "run"));
        let sections = [
            format!(
                "{heading}Won {wins} of {runs}: {won}, with a 95% interval of {interval}. On average {garden} of the garden lived.\n"
            ),
            self.first_to_go(&scenario.rig),
            scores("Bot", self.bots.iter().map(|each| (each.bot.name().into(), &each.score))),
            scores(
                "Tension",
                self.tensions.iter().map(|each| (each.tension.to_string(), &each.score)),
            ),
            self.best_rigs(),
        ];
        sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn first_to_go(&self, rig: &Rig) -> String {
        let mut table = Table::new(["Anchor", ">Runs", ">Share", ">Mean time"]);
        let mut row = |name: &str, runs: u64, time: String| {
            table.row([&name, &runs, &percent(runs as f64 / self.overall.runs as f64), &time]);
        };
        for breaks in &self.first_breaks {
            let name = match rig.sails.len() {
                0 | 1 => breaks.anchor.clone(),
                _ => name_on_sail(&breaks.anchor, breaks.sail),
            };
            row(&name, breaks.runs, format!("{:.1} s", breaks.mean_time));
        }
        let broken: u64 = self.first_breaks.iter().map(|breaks| breaks.runs).sum();
        row("(all held)", self.overall.runs - broken, String::new());
        format!("The first corner to go\n{table}")
    }

    fn best_rigs(&self) -> String {
        if self.variants == 1 {
            return String::new();
        }
        let [won, interval, garden] = Score::HEADINGS;
        let mut table =
            Table::new([won, interval, garden, "Bot", ">Tension", ">Cost", ">Spares", "Corners"]);
        for RigScore { score, bot, cost, rig } in &self.best {
            let [won, interval, garden] = score.cells();
            let (bot, cost, mut lines) = (bot.name(), format!("${cost}"), listed(rig).into_iter());
            let (tension, pair) = lines.next().unwrap_or_default();
            table.row([&won, &interval, &garden, &bot, &tension, &cost, &rig.spares, &pair]);
            for (tension, pair) in lines {
                table.row([&"", &"", &"", &"", &tension, &"", &"", &pair]);
            }
        }
        format!("The best of {} variants\n{table}", self.variants)
    }
}

/// A rig's corners, two to a line. Each sail starts a line, which has its tension.
fn listed(rig: &Rig) -> Vec<(String, String)> {
    let (sails, mut lines) = (rig.all_sails(), Vec::new());
    for (place, sail) in sails.iter().enumerate() {
        let fitted = |RigCorner { anchor, hardware }: &RigCorner| match sails.len() {
            1 => format!("{anchor}: {}", hardware.name),
            _ => format!("{}: {}", name_on_sail(anchor, place), hardware.name),
        };
        let mut tension = sail.tension.to_string();
        for pair in sail.corners.chunks(2) {
            let pair: Vec<_> = pair.iter().map(fitted).collect();
            lines.push((std::mem::take(&mut tension), pair.join(", ")));
        }
    }
    lines
}

/// A table of the scores for each value of `what`, or nothing when it was not varied.
fn scores<'a>(what: &str, each: impl ExactSizeIterator<Item = (String, &'a Score)>) -> String {
    if each.len() < 2 {
        return String::new();
    }
    let [won, interval, garden] = Score::HEADINGS;
    let mut table = Table::new([what, won, interval, garden]);
    for (name, score) in each {
        let [won, interval, garden] = score.cells();
        table.row([&name, &won, &interval, &garden]);
    }
    format!("By {}\n{table}", what.to_lowercase())
}
