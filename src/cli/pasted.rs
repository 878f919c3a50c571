//! Telling pasted code from typed lines, on a terminal that hands both over a line at a time.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::{lines, output};
use crate::languages::snippet;

/// The lines of a paste come closer together than this, and nobody types so fast.
const PAUSE: Duration = Duration::from_millis(60);

/// The lines of standard input. From a person, pasted code comes whole, as on the full screen.
pub fn lines(is_typed: bool) -> Box<dyn Iterator<Item = String>> {
    if !is_typed {
        return Box::new(lines::typed());
    }
    let (sender, arriving) = channel();
    std::thread::spawn(move || lines::typed().try_for_each(|line| sender.send(line)));
    let mut waiting = VecDeque::new();
    Box::new(std::iter::from_fn(move || {
        if waiting.is_empty() {
            waiting = gather(&arriving).into();
        }
        waiting.pop_front()
    }))
}

/// The next line, with any that follow it at once. Empty at the end of the input.
fn burst(arriving: &Receiver<String>) -> Vec<String> {
    std::iter::successors(arriving.recv().ok(), |_| arriving.recv_timeout(PAUSE).ok()).collect()
}

fn gather(arriving: &Receiver<String>) -> Vec<String> {
    let mut lines = burst(arriving);
    // After `paste`, lines are code already, up to a full stop.
    let is_command = |line: &String| line.split(' ').next() == Some("paste");
    if lines.len() < 2 || lines.iter().any(is_command) || !snippet::is_code(&lines.join("\n")) {
        return lines;
    }
    let stop = |lines: &[String]| lines.iter().position(|line| line.trim() == ".");
    // The terminal holds back a last line that has no line end, and nothing shows that it does.
    if stop(&lines).is_none() {
        output::note("\nPress Enter to end the pasted code.");
    }
    while stop(&lines).is_none() {
        let more = burst(arriving);
        let is_last = more.len() < 2;
        lines.extend(more);
        if is_last {
            break;
        }
    }
    let after = lines.split_off(stop(&lines).map_or(lines.len(), |place| place + 1));
    [vec![lines.join("\n")], after].concat()
}
