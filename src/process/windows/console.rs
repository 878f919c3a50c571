//! The console's events that end gridcoach.

use std::convert::Infallible;

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT};
use windows_sys::core::BOOL;

use super::os;
use crate::process::interrupt::{INTERRUPTED, is_keyboard_lent, wind_up};

pub fn await_interrupts() {
    os::handle_console_events(on_event);
}

/// Windows calls it on a thread of its own, for a closing window too.
extern "system" fn on_event(event: u32) -> BOOL {
    if !(is_keyboard_lent() && [CTRL_C_EVENT, CTRL_BREAK_EVENT].contains(&event)) {
        let _ = raise_interrupt();
    }
    true.into()
}

/// Ends the program as Ctrl-C does, for a terminal that delivers that as a key.
pub fn raise_interrupt() -> std::io::Result<Infallible> {
    wind_up();
    std::process::exit(INTERRUPTED)
}
