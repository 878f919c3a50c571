//! The signals that end gridcoach.

use std::convert::Infallible;
use std::io::{self, IsTerminal};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::os;
use crate::process::interrupt::{INTERRUPTED, is_keyboard_lent, wind_up};

pub fn await_interrupts() {
    let hang_up = Some(SIGHUP).filter(|&signal| !os::is_ignored(signal));
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up))
    else {
        return;
    };
    std::thread::spawn(move || {
        let is_ours = |signal: &i32| !(is_keyboard_lent() && [SIGINT, SIGQUIT].contains(signal));
        if let Some(signal) = signals.forever().find(is_ours) {
            wind_up();
            // A shell ends its loop only if the signal itself ended the program.
            if signal == SIGINT && (io::stdout().is_terminal() || io::stderr().is_terminal()) {
                let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
            }
            std::process::exit(INTERRUPTED);
        }
    });
}

/// Ends the program as Ctrl-C does, for a terminal that delivers that as a key.
pub fn raise_interrupt() -> io::Result<Infallible> {
    signal_hook::low_level::raise(SIGINT)?;
    loop {
        std::thread::park();
    }
}
