//! Silencing what C libraries write to standard error, without silencing SHADES.

use std::panic;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use gag::Gag;

/// It covers the whole process, so any thread that has something to say takes it off.
static GAG: Mutex<Option<Gag>> = Mutex::new(None);

fn gag() -> MutexGuard<'static, Option<Gag>> {
    GAG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` with standard error discarded, until it ends or any thread panics or speaks [`aloud`].
pub(crate) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| aloud(|| report(panic))));
    });
    if let quiet @ None = &mut *gag() {
        *quiet = Gag::stderr().ok();
    }
    let result = work();
    *gag() = None;
    result
}

/// Runs `speak` with standard error as the user set it up.
pub(crate) fn aloud(speak: impl FnOnce()) {
    let mut gag = gag();
    *gag = None;
    speak();
}

#[cfg(test)]
mod tests {
    use std::io::{self, Write};
    use std::process::Command;
    use std::{env, thread};

    use super::*;

    /// Standard error belongs to the process, so the test runs itself again to read it.
    #[test]
    fn a_librarys_noise_is_hidden_but_a_panic_or_an_error_is_not() {
        if env::var_os("SHADES_TEST_NOISE").is_some() {
            quietly(|| io::stderr().write_all(b"no such card")).unwrap();
            quietly(|| thread::spawn(|| panic!("on another thread")).join()).unwrap_err();
            quietly(|| crate::terminal::warn("no graphics adapter"));
            quietly(|| panic!("on this thread"));
        }
        let mut again = Command::new(env::current_exe().unwrap());
        again.args(["quiet::", "--nocapture"]).env("SHADES_TEST_NOISE", "1");
        let said = String::from_utf8(again.output().unwrap().stderr).unwrap();
        for heard in ["on another thread", "no graphics adapter", "on this thread"] {
            assert!(said.contains(heard), "{said}");
        }
        assert!(!said.contains("no such card"), "{said}");
    }
}
