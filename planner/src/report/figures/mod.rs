//! The page's pictures, as SVG. Their colours are in the page's style sheet.
//!
//! Nothing here is escaped, so no label may be a user's text: corners go by their letters.

mod charts;
mod drawings;

use glam::Vec2;

pub(crate) use charts::{loads, rose};
pub(crate) use drawings::{from_above, in_the_round};

/// A picture that is being drawn.
struct Svg(String);

impl Svg {
    fn new(size: Vec2, described: &str) -> Self {
        Self(format!(
            r#"<svg viewBox="0 0 {} {}" role="img" aria-label="{described}">"#,
            size.x, size.y
        ))
    }

    fn finish(self) -> String {
        self.0 + "</svg>"
    }

    fn through(&mut self, element: &str, class: &str, points: impl IntoIterator<Item = Vec2>) {
        let points: String =
            points.into_iter().map(|at| format!("{:.1},{:.1} ", at.x, at.y)).collect();
        self.0 += &format!(r#"<{element} class="{class}" points="{points}"/>"#);
    }

    fn polygon(&mut self, class: &str, points: impl IntoIterator<Item = Vec2>) {
        self.through("polygon", class, points);
    }

    fn line(&mut self, class: &str, points: impl IntoIterator<Item = Vec2>) {
        self.through("polyline", class, points);
    }

    fn circle(&mut self, class: &str, Vec2 { x, y }: Vec2, radius: f32) {
        self.0 += &format!(r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#);
    }

    /// Text whose middle is level with `at`.
    fn label(&mut self, class: &str, at: Vec2, text: &str) {
        self.0 += &format!(
            r#"<text class="{class}" x="{:.1}" y="{:.1}">{text}</text>"#,
            at.x,
            at.y + 4.2
        );
    }

    fn arrow(&mut self, from: Vec2, to: Vec2) {
        let back = (from - to).normalize_or_zero() * 7.0;
        self.line("pull", [from, to + back]);
        self.polygon("pull", [to, to + back + back.perp() * 0.4, to + back - back.perp() * 0.4]);
    }
}
