//! A plan for programs.

use serde::Serialize;

use crate::report::blocks::Remark;
use crate::report::words::basis::assumptions;
use crate::report::words::shopping::{Purchase, purchases};
use crate::report::words::{NOTICE, report};
use crate::sizing::{CATALOGUE, Plan, Source};

#[derive(Serialize)]
struct Json<'a> {
    notice: &'static str,
    site: &'a str,
    gust: f32,
    misclosure: Option<f32>,
    findings: Vec<Remark>,
    #[serde(flatten)]
    plan: &'a Plan,
    shopping: Vec<Purchase>,
    assumptions: Vec<Assumption>,
    sources: &'static [Source],
}

#[derive(Serialize)]
struct Assumption {
    subject: String,
    text: String,
}

/// The plan's figures, with the words that must go with them.
pub fn json(plan: &Plan) -> impl Serialize {
    let assumption = |(subject, text)| Assumption { subject, text };
    Json {
        notice: NOTICE,
        site: &plan.layout.scenario.site.name,
        gust: plan.conditions.gust.speed,
        misclosure: plan.layout.misclosure,
        findings: report(plan).findings,
        plan,
        shopping: purchases(plan),
        assumptions: assumptions(plan).into_iter().map(assumption).collect(),
        sources: &CATALOGUE.sources,
    }
}
