//! Results to standard output; notes and errors to standard error.

use std::io::{self, IsTerminal, Write};

use clap::ColorChoice;

use super::{Context, Status};
use crate::view::round::dashboard::remark;
use crate::view::{Page, Tone, harmless};

/// Whoever was reading standard output has gone, which is no error.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
pub struct ClosedPipe;

pub fn choose_colour(choice: ColorChoice) {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    // A Windows console obeys escape sequences only once it is asked to.
    anstyle_query::windows::enable_ansi_colors();
    colored::control::set_override(match choice {
        ColorChoice::Auto => io::stdout().is_terminal() && !is_set("NO_COLOR") && !is_dumb,
        choice => choice == ColorChoice::Always,
    });
}

/// The width to wrap prose at: 80, or less on a narrower terminal.
pub fn width() -> usize {
    match io::stdout().is_terminal().then(ratatui_crossterm::crossterm::terminal::size) {
        Some(Ok((columns @ 30.., _))) => usize::from(columns).min(80),
        _ => 80,
    }
}

/// Text that is already safe to show, exactly as it is.
pub fn write(text: &str) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => anyhow::anyhow!("cannot write the result ({error}); check where the output is going"),
    })
}

pub fn print(page: &Page) -> anyhow::Result<()> {
    write(&page.render(width()))
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    write(&(serde_json::to_string(value)? + "\n"))
}

/// Prints a result in the form asked for.
pub fn present<J: serde::Serialize>(
    context: &Context,
    json: impl FnOnce() -> J,
    page: impl FnOnce() -> Page,
) -> anyhow::Result<()> {
    if context.json { print_json(&json()) } else { print(&page()) }
}

/// Presents a command's last result. The status survives a closed pipe.
pub fn conclude<J: serde::Serialize>(
    context: &Context,
    status: Status,
    json: impl FnOnce() -> J,
    page: impl FnOnce() -> Page,
) -> anyhow::Result<Status> {
    keep_status(status, present(context, json, page))
}

pub fn keep_status(status: Status, shown: anyhow::Result<()>) -> anyhow::Result<Status> {
    match shown {
        Err(error) if !error.is::<ClosedPipe>() => Err(error),
        _ => Ok(status),
    }
}

pub fn note(text: &str) {
    // With nowhere to write a note, there is nowhere to report that either.
    let _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// A log keeps it on one line, where it can be searched for.
pub fn wrapped_note(text: &str) {
    match io::stderr().is_terminal() {
        true => note(remark(Tone::Plain, text).plain(width()).trim_end()),
        false => note(text),
    }
}

pub fn fail(error: &anyhow::Error) -> Status {
    if error.is::<ClosedPipe>() {
        return Status::Done;
    }
    note(&format!("error: {error:#}"));
    Status::Failed
}

/// Prints help, the version or a usage error.
pub fn usage(error: &clap::Error) -> Status {
    if error.use_stderr() {
        // The message quotes the user's arguments.
        let message = error.to_string();
        note(message.trim_end());
        if error.kind() == clap::error::ErrorKind::UnknownArgument && message.contains("GRID") {
            note("A grid with spaces in it needs quotes, as in '1 2 / 4 3'.");
            note("One that starts with a minus sign needs brackets, as in '[[-1,2],[4,3]]'.");
        }
        return Status::Failed;
    }
    let _ = error.print();
    Status::Done
}
