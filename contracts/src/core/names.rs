//! How the names that people type are compared, and what to suggest for one that is unknown.

/// A list of choices is spelled out when it is no longer than this.
const MOST_LISTED: usize = 12;
/// Only this much of a name is compared or shown, so that a huge one costs no time.
const MOST_CHARACTERS: usize = 60;

/// A name without its letter case and stray spaces. Two names that fold alike are the same name.
pub fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// A name in quotes, with anything unprintable escaped and a long one cut short.
pub fn quoted(name: &str) -> String {
    let start = start_of(name);
    format!("{start:?}{}", if start.len() < name.len() { "..." } else { "" })
}

/// The name among `known` that is most like `typed`, and how alike they are, from 0 to 1.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<(&'a str, f64)> {
    let typed = folded(start_of(typed));
    let likeness = |name| strsim::normalized_damerau_levenshtein(&typed, &folded(start_of(name)));
    // Reversed, so that the first of equals wins.
    known.iter().rev().map(|&name| (name, likeness(name))).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Advice for someone who typed a name that is not among `known`.
pub fn suggestion(typed: &str, known: &[&str]) -> Option<String> {
    let guess = format!("did you mean {}?", quoted(nearest(typed, known)?.0));
    if known.len() == 1 || known.len() > MOST_LISTED {
        return Some(guess);
    }
    let choices: Vec<_> = known.iter().map(|name| quoted(name)).collect();
    Some(format!("{guess} The choices are {}", choices.join(", ")))
}

fn start_of(name: &str) -> &str {
    name.char_indices().nth(MOST_CHARACTERS).map_or(name, |(end, _)| &name[..end])
}

/// `text` with each character that could steer a terminal, or reorder what it shows, replaced.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(steers, "\u{fffd}")
}
