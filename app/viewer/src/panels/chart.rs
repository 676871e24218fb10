//! Curves against the storm's clock, and the stretch of that clock that is on show.

use egui::{Color32, Ui, vec2};
use egui_plot::{AxisHints, GridMark, HoverPosition, Line, LineStyle, Plot, VLine};

use super::PanelContext;
use crate::model::story::{Reading, Story};
use crate::theme;
use crate::wording::{clock, fine_clock};

/// What the time axis takes, in points.
pub(super) const AXIS_HEIGHT: f32 = 16.0;
/// A curve is thinned to about this many points, each keeping the peak since the last.
const MOST_POINTS: usize = 360;
/// The shortest stretch that can be zoomed in on, s.
const LEAST_SPAN: f64 = 1.0;

/// A stretch of the storm's clock, s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub(super) from: f64,
    pub(super) to: f64,
}

impl Span {
    pub(super) fn length(self) -> f64 {
        self.to - self.from
    }

    /// Round times within it, with no more than `most` gaps between them.
    pub(super) fn round_times(self, most: f64) -> Vec<GridMark> {
        const STEPS: [f64; 12] =
            [0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 900.0];
        let step = STEPS.into_iter().find(|step| self.length() / step <= most);
        marks(self.from, self.to, step.unwrap_or(1800.0))
    }
}

/// A time on an axis.
pub(super) fn time_label(mark: &GridMark) -> String {
    if mark.step_size < 1.0 { fine_clock(mark.value) } else { clock(mark.value) }
}

/// The part of the storm that the timeline and the plots show. With none, it is the whole.
#[derive(Default)]
pub(super) struct Zoom(pub(super) Option<Span>);

impl Zoom {
    /// What is on show. It turns the page when the cursor leaves it.
    pub(super) fn span(&mut self, context: &PanelContext<'_>) -> Span {
        let (whole, now) = (context.playback.story().scenario.storm.length, context.now());
        self.0.take_if(|span| span.length() >= whole);
        if let Some(span) = &mut self.0 {
            let length = span.length();
            let has_left = now < span.from - 0.05 || now > span.to + 0.05;
            let from =
                if has_left { now - length / 4.0 } else { span.from }.clamp(0.0, whole - length);
            *span = Span { from, to: from + length };
        }
        self.0.unwrap_or(Span { from: 0.0, to: whole })
    }

    /// Magnifies `span` by `factor`, about the cursor at `now`.
    pub(super) fn magnify(&mut self, span: Span, factor: f64, now: f64) {
        let length = (span.length() / factor).clamp(LEAST_SPAN, 1e6);
        let from = now - (now - span.from) * length / span.length();
        self.0 = Some(Span { from, to: from + length });
    }
}

/// The points of one figure of a story, thinned.
pub(super) fn points(story: &Story, span: Span, figure: impl Fn(&Reading) -> f32) -> Vec<[f64; 2]> {
    let readings = story.between(span.from, span.to);
    // By the span and not the readings so far, so that a curve does not shiver as it grows.
    let gap = readings.get(1).map_or(1.0, |second| second.sample.t - readings[0].sample.t);
    let each = (span.length() / gap.max(1e-3) / MOST_POINTS as f64).max(1.0) as usize;
    let peak = |chunk: &[Reading]| {
        let each = chunk.iter().map(|reading| [reading.sample.t, f64::from(figure(reading))]);
        each.max_by(|a, b| a[1].total_cmp(&b[1]))
    };
    readings.chunks(each).filter_map(peak).collect()
}

/// A figure that changes in jumps, as the corners of its steps. Dashes need such long strokes.
pub(super) fn steps(mut points: Vec<[f64; 2]>, until: f64) -> Vec<[f64; 2]> {
    points.dedup_by_key(|point| point[1]);
    points.extend(points.last().map(|last| [until, last[1]]));
    points.windows(2).flat_map(|step| [step[0], [step[1][0], step[0][1]]]).collect()
}

#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Filled,
    Thin,
    Dashed,
}

pub(super) struct Curve {
    name: &'static str,
    points: Vec<[f64; 2]>,
    colour: Color32,
    stroke: Stroke,
}

impl Stroke {
    /// A curve that is drawn in this way.
    pub(super) fn curve(self, name: &'static str, colour: Color32, points: Vec<[f64; 2]>) -> Curve {
        Curve { name, points, colour, stroke: self }
    }
}

pub(super) struct Chart {
    pub(super) unit: &'static str,
    pub(super) span: Span,
    pub(super) now: f64,
    pub(super) height: f32,
    pub(super) has_time_axis: bool,
    /// The least that the top of the chart stands for, so that a flat curve still has a scale.
    pub(super) least_top: f64,
}

impl Chart {
    /// Gives the time that the mouse is pressing on.
    pub(super) fn show(self, ui: &mut Ui, name: &str, curves: Vec<Curve>) -> Option<f64> {
        let Self { unit, span, now, height, has_time_axis, least_top } = self;
        let values = curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]);
        let top = values.filter(|value| value.is_finite()).fold(least_top, f64::max) * 1.15;
        let plot = fixed_plot(name, height + if has_time_axis { AXIS_HEIGHT } else { 0.0 })
            .show_axes([has_time_axis, true])
            .label_formatter(move |hover| {
                let (name, position) = match hover {
                    HoverPosition::NearDataPoint { plot_name, position, .. } => {
                        (*plot_name, position)
                    }
                    HoverPosition::Elsewhere { position } => ("", position),
                };
                Some(format!("{name} {:.2} {unit} at {}", position.y, fine_clock(position.x)))
            })
            .x_grid_spacer(move |_| span.round_times(6.0))
            .y_grid_spacer(move |_| round_values(top, (f64::from(height) / 16.0).clamp(2.5, 5.0)))
            .custom_x_axes(vec![labelled(AxisHints::new_x(), move |mark| {
                // The labels at the two ends would be cut in half.
                let margin = span.length() / 25.0;
                let fits = mark.value > span.from + margin && mark.value < span.to - margin;
                if fits { time_label(&mark) } else { String::new() }
            })])
            .custom_y_axes(vec![value_axis()]);
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds_x(span.from..=span.to);
            plot.set_plot_bounds_y(0.0..=top);
            for Curve { name, points, colour, stroke } in curves {
                let line = Line::new(name, points).color(colour);
                plot.line(match stroke {
                    Stroke::Filled => line.width(1.5).fill(0.0).fill_alpha(0.14),
                    Stroke::Thin => line.width(1.0),
                    Stroke::Dashed => line.style(LineStyle::dashed_dense()),
                });
            }
            plot.vline(VLine::new("", now).color(theme::ACCENT).allow_hover(false));
        });
        let is_pressed = shown.response.is_pointer_button_down_on() || shown.response.clicked();
        let at = shown.response.interact_pointer_pos().filter(|_| is_pressed)?;
        Some(shown.transform.value_from_position(at).x.clamp(span.from, span.to))
    }
}

/// A plot that the mouse does not move.
pub(super) fn fixed_plot<'a>(name: &str, height: f32) -> Plot<'a> {
    Plot::new(name)
        .height(height)
        .min_size(vec2(24.0, 24.0))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_crosshair(false)
        .grid_color(theme::RAISED)
        .grid_spacing(4.0..=12.0)
}

/// An upright axis that labels every grid line but the one at 0, where its neighbour's label would be.
pub(super) fn value_axis() -> AxisHints<'static> {
    let text = |mark: GridMark| {
        if mark.value > 0.0 { (mark.value as f32).to_string() } else { String::new() }
    };
    labelled(AxisHints::new_y(), text).min_thickness(28.0)
}

pub(super) fn labelled<'a>(
    axis: AxisHints<'a>,
    text: impl Fn(GridMark) -> String + 'a,
) -> AxisHints<'a> {
    axis.label_spacing(8.0..=10.0)
        .tick_label_color(theme::MUTED)
        .tick_label_font(egui::FontId::proportional(10.5))
        .formatter(move |mark, _| text(mark))
}

/// Round values from 0 to `top`, with no more than `most` gaps between them.
pub(super) fn round_values(top: f64, most: f64) -> Vec<GridMark> {
    let decade = 10f64.powf((top / most).log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|step| top / (step * decade) <= most);
    marks(0.0, top, step.unwrap_or(10.0) * decade)
}

fn marks(from: f64, to: f64, step_size: f64) -> Vec<GridMark> {
    let counts = (from / step_size).ceil() as u32..=(to / step_size) as u32;
    counts.map(|count| GridMark { value: f64::from(count) * step_size, step_size }).collect()
}
