//! A plan as one page that needs no other file, no network and no script. The template escapes all its
//! text. Only the style sheet and the pictures go in as they are, and neither holds a user's words.

use minijinja::{Environment, Value, context};

use crate::report::figures;
use crate::report::words::{NOTICE, report};
use crate::sizing::Plan;

/// The page.
pub fn html(plan: &Plan) -> String {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.add_filter("printable", shades_contracts::core::printable);
    templates.add_filter("shading", shading);
    let as_it_is = Value::from_safe_string;
    let contents = context! {
        report => report(plan),
        notice => NOTICE,
        version => env!("CARGO_PKG_VERSION"),
        style => as_it_is(include_str!("page.css").into()),
        figures => context! {
            from_above => as_it_is(figures::from_above(plan)),
            in_the_round => as_it_is(figures::in_the_round(plan)),
            loads => as_it_is(figures::loads(plan)),
            rose => as_it_is(figures::rose(plan)),
        },
    };
    // The name's ending is what turns escaping on.
    let page = templates.render_named_str("page.html", include_str!("page.html"), contents);
    page.expect("a test renders it")
}

fn shading(share: f32) -> String {
    let ([red, green, blue], is_dark) = shade_colour(share);
    format!("background:rgb({red},{green},{blue}){}", if is_dark { ";color:#fff" } else { "" })
}

/// The colour of a share of shade, from sunlit straw to deep teal, and whether it needs light type.
pub fn shade_colour(share: f32) -> ([u8; 3], bool) {
    let colour = glam::vec3(255.0, 244.0, 205.0).lerp(glam::vec3(14.0, 90.0, 102.0), share);
    (colour.to_array().map(|part| part.round() as u8), share > 0.7)
}
