//! Standard output and standard error. `println!` is never used, since it panics on a closed pipe.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::quiet::aloud;

/// Writes a line to standard error.
pub(crate) fn warn(text: &str) {
    // There is nowhere left to report a failure of this.
    aloud(|| _ = writeln!(io::stderr(), "{text}"));
}

/// Whether standard error is a terminal whose user has not turned colour off.
pub(crate) fn has_colour() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A bar on standard error that shows only on a terminal, and clears itself when it is dropped.
pub(crate) fn progress(what: &'static str, steps: u64) -> ProgressBar {
    styled(ProgressBar::new(steps), what, "{msg} {bar:32} {percent}%, {eta} left")
}

/// [`progress`] for a job whose length is not known.
pub(crate) fn spinner(what: &'static str) -> ProgressBar {
    styled(ProgressBar::new_spinner(), what, "{spinner} {msg} {elapsed}")
}

fn styled(bar: ProgressBar, what: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let bar = bar.with_style(style).with_message(what).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
