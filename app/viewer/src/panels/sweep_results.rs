//! What a sweep found: the win rate, a chart of its runs, the weak corner and the best rigs.

use egui::{Grid, Label, ProgressBar, RichText, ScrollArea, Ui};
use egui_plot::{AxisHints, HLine, LineStyle, MarkerShape, Points};
use shades_contracts::game::Scenario;
use shades_contracts::sail::Rig;
use shades_lab::sweep::{SweepRow, Tally, Variant, WinRate};

use super::PanelContext;
use super::chart::{fixed_plot, labelled, round_values, value_axis};
use crate::action::Action;
use crate::model::rigging::{corner_name, corner_names};
use crate::model::sweep::SweepJob;
use crate::theme;
use crate::wording::{fine_clock, percent, percent_toward};

/// How many of the best variants are shown.
const BEST: usize = 5;
/// The chart draws about this many runs, evenly chosen.
const MOST_DOTS: usize = 2000;
/// How near the mouse must be to a dot, in points.
const SLACK: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, job: &SweepJob, context: &mut PanelContext<'_>) {
    let overall = job.summary.overall();
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.heading(format!("Won {} of {}", overall.wins, overall.runs));
        ui.label(format!(
            "  {}. On average {} of the garden lives.",
            rate(&overall),
            percent(overall.mean_garden())
        ))
        .on_hover_text("The true rate lies in that range with 95% confidence (Wilson's interval).");
    });
    let mut chosen = chart(ui, job);
    ui.columns_const(|[left, right]| {
        first_to_go(left, job);
        by_group(left, "By bot", job, |variant| variant.bot.name().into());
        by_group(left, "By tension", job, |variant| tensions(&variant.rig));
        chosen = runs(right, job).or(chosen);
    });
    best_rigs(ui, job, context);
    if let Some(row) = chosen {
        let variants = job.sweep.variants();
        let Variant { rig, bot } = variants[row.run.variant].clone();
        let rig = variants.iter().any(|it| it.rig != job.scenario.rig).then(|| rig.into());
        context.actions.push(Action::OpenRun { seed: row.run.seed, rig, bot });
    }
}

fn rate(tally: &Tally) -> String {
    let WinRate { rate, low, high } = tally.win_rate();
    format!("{} (95% interval: {:.0} to {})", percent(rate), 100.0 * low, percent(high))
}

fn about(row: &SweepRow) -> String {
    let SweepRow { run, outcome } = row;
    let first = outcome.failures.first().map(|first| {
        let anchor = &outcome.corner_names()[usize::from(first.corner)];
        format!(", {anchor} at {}", fine_clock(first.t))
    });
    let verdict = if outcome.won { "won" } else { "lost" };
    let lives = percent_toward(outcome.garden, 1.0);
    format!("Seed {}: {verdict}, {lives}{}", run.seed, first.unwrap_or_default())
}

/// Gives the run that was clicked.
fn chart<'a>(ui: &mut Ui, job: &'a SweepJob) -> Option<&'a SweepRow> {
    ui.label(theme::caption(
        "Garden alive (%) against peak wind. Dots won and crosses lost; click one to open it.",
    ));
    let rows = job.rows.iter().step_by(job.rows.len().div_ceil(MOST_DOTS));
    let dot =
        |row: &SweepRow| [f64::from(row.outcome.peak_wind), 100.0 * f64::from(row.outcome.garden)];
    let winds = rows.clone().map(|row| dot(row)[0]);
    let [least, most] =
        [winds.clone().fold(f64::MAX, f64::min) - 0.5, winds.fold(0.0, f64::max) + 0.5];
    let plot = fixed_plot("runs", 150.0)
        .show_x(false)
        .show_y(false)
        .x_grid_spacer(move |_| round_values(most, 8.0 * most / (most - least)))
        .y_grid_spacer(|_| round_values(100.0, 5.0))
        .custom_x_axes(vec![labelled(AxisHints::new_x(), move |mark| {
            // The labels at the two ends would be cut in half.
            let fits = (0.04..0.96).contains(&((mark.value - least) / (most - least)));
            if fits { format!("{} m/s", mark.value as f32) } else { String::new() }
        })])
        .custom_y_axes(vec![value_axis()]);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(least..=most);
        plot.set_plot_bounds_y(-4.0..=108.0);
        let needed = 100.0 * job.scenario.tuning.garden.win_at;
        plot.hline(HLine::new("", needed).color(theme::MUTED).style(LineStyle::dashed_dense()));
        let marks = [
            (true, MarkerShape::Circle, theme::GOOD, 2.5),
            (false, MarkerShape::Cross, theme::DANGER, 4.5),
        ];
        for (won, shape, colour, radius) in marks {
            let dots: Vec<_> = rows.clone().filter(|row| row.outcome.won == won).map(dot).collect();
            plot.points(Points::new("", dots).shape(shape).color(colour).radius(radius));
        }
    });
    let mouse = shown.response.hover_pos()?;
    let miss =
        |row: &SweepRow| shown.transform.position_from_point(&dot(row).into()).distance(mouse);
    let nearest =
        rows.min_by(|a, b| miss(a).total_cmp(&miss(b))).filter(|row| miss(row) <= SLACK)?;
    let response = shown.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.on_hover_text_at_pointer(about(nearest)).clicked().then_some(nearest)
}

fn first_to_go(ui: &mut Ui, job: &SweepJob) {
    theme::section(ui, "The first corner to go");
    let (breaks, runs) = (job.summary.first_breaks(), job.rows.len() as u64);
    let held = runs - breaks.iter().map(|breaks| breaks.runs).sum::<u64>();
    let each = breaks.iter().map(|it| {
        let name = corner_name(&job.scenario.rig, it.sail, &it.anchor);
        (name, it.runs, format!(", at about {:.0} s", it.mean_time), theme::DANGER)
    });
    Grid::new("first to go").min_row_height(16.0).show(ui, |ui| {
        for (name, count, when, colour) in
            each.chain([("all held".into(), held, String::new(), theme::GOOD)])
        {
            let share = count as f32 / runs as f32;
            ui.label(name);
            ui.add(ProgressBar::new(share).desired_width(70.0).desired_height(6.0).fill(colour));
            ui.label(format!("{}{when}", percent(share)));
            ui.end_row();
        }
    });
}

fn by_group(ui: &mut Ui, title: &str, job: &SweepJob, group_of: fn(&Variant) -> String) {
    let groups = job.summary.grouped(&job.sweep, group_of);
    if groups.len() > 1 {
        theme::section(ui, title);
        for (name, tally) in &groups {
            ui.label(format!("{name}: won {}", rate(tally)));
        }
    }
}

/// Gives the run that was clicked.
fn runs<'a>(ui: &mut Ui, job: &'a SweepJob) -> Option<&'a SweepRow> {
    theme::section(ui, "Every run");
    ui.spacing_mut().item_spacing.y = 0.0;
    let (height, mut chosen) = (ui.spacing().interact_size.y, None);
    let list = ScrollArea::vertical().id_salt("runs").max_height(147.0).min_scrolled_height(147.0);
    list.auto_shrink([false, true]).show_rows(ui, height, job.rows.len(), |ui, shown| {
        for row in &job.rows[shown] {
            let ink = if row.outcome.won { theme::TEXT } else { theme::DANGER };
            let button = theme::list_line(ui, false, RichText::new(about(row)).color(ink));
            let played = &job.sweep.variants()[row.run.variant];
            let help = format!("Open it. {}", variant(played, &job.scenario));
            chosen = button.on_hover_text(help).clicked().then_some(row).or(chosen);
        }
    });
    chosen
}

fn variant(Variant { rig, bot }: &Variant, scenario: &Scenario) -> String {
    let corners: Vec<_> = rig
        .all_corners()
        .zip(corner_names(rig))
        .map(|(it, at)| format!("{} on {at}", it.hardware.name))
        .collect();
    let cost = rig.cost(&scenario.tuning.prices);
    format!(
        "${cost}, spares {}, tension {}, {} bot: {}",
        rig.spares,
        tensions(rig),
        bot.name(),
        corners.join(", ")
    )
}

/// One figure, unless the sails differ.
fn tensions(rig: &Rig) -> String {
    match rig.tensions().all(|tension| tension == rig.most_tension()) {
        true => rig.most_tension().to_string(),
        false => rig.tensions().map(|it| it.to_string()).collect::<Vec<_>>().join(" / "),
    }
}

fn best_rigs(ui: &mut Ui, job: &SweepJob, context: &mut PanelContext<'_>) {
    if job.sweep.variants().len() < 2 {
        return;
    }
    theme::section(ui, &format!("The best of {} ways", job.sweep.variants().len()));
    for (place, tally) in job.summary.ranking().into_iter().take(BEST) {
        let chosen = &job.sweep.variants()[place];
        ui.horizontal(|ui| {
            if ui.button("Use this rig").clicked() {
                context.actions.push(Action::UseRig(chosen.rig.clone().into()));
            }
            let alive = percent(tally.mean_garden());
            ui.label(format!("Won {}, with {alive} of the garden alive", rate(&tally)));
        });
        ui.add(Label::new(theme::caption(variant(chosen, &job.scenario))).wrap());
    }
    ui.label(theme::caption("The best of many has also been lucky, so confirm it on fresh seeds."));
}
