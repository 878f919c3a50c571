//! Where a round is shown and heard: the full screen, or line by line.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use crate::cli::output::{self, ClosedPipe};
use crate::tui::{Conversation, Heard, Screen};
use crate::view::round::dashboard::{self, remark};
use crate::view::round::{Dashboard, Passage};
use crate::view::{Line, Page, Tone};

/// How often progress is drawn.
const FRAME: Duration = Duration::from_millis(50);

pub enum Console {
    Full(Box<Conversation>),
    Plain(Plain),
}

pub struct Plain {
    /// With --json, standard output is kept for the one object.
    to_stderr: bool,
    is_typed_at: bool,
    /// A line is read only on request, so that no keys are taken from an editor.
    requests: Sender<()>,
    lines: Receiver<Option<String>>,
    is_reading: bool,
    /// Whether the prompt is the last thing written.
    is_prompting: bool,
    /// The instruction last given, which is not repeated.
    told: Line,
    /// What is held back while an editor has the terminal.
    held: Option<String>,
    /// Whether whoever was reading has gone, which ends the input too.
    is_unread: bool,
}

impl Console {
    pub fn open(plain: bool, json: bool) -> io::Result<Console> {
        Console::open_with(plain, json, |_| Box::new(crate::cli::lines::typed()))
    }

    /// `read` gives the lines where there is no full screen, and is told if a person types them.
    pub fn open_with(
        plain: bool,
        json: bool,
        read: fn(bool) -> Box<dyn Iterator<Item = String>>,
    ) -> io::Result<Console> {
        if !plain && !json && Screen::is_available() {
            return Ok(Console::Full(Box::new(Conversation::enter()?)));
        }
        let ((requests, requested), (sender, lines)) = (channel(), channel());
        let is_seen = if json { io::stderr().is_terminal() } else { io::stdout().is_terminal() };
        let is_typed_at = io::stdin().is_terminal() && is_seen;
        std::thread::spawn(move || {
            let mut typed = read(is_typed_at);
            requested.iter().try_for_each(|()| sender.send(typed.next()))
        });
        Ok(Console::Plain(Plain {
            to_stderr: json,
            is_typed_at,
            requests,
            lines,
            is_reading: false,
            is_prompting: false,
            told: Line::default(),
            held: None,
            is_unread: false,
        }))
    }

    pub fn set_aside(&mut self, aside: Vec<Page>) {
        if let Console::Full(full) = self {
            full.aside = aside;
        }
    }

    /// A plain terminal has shown the line already.
    pub fn echo(&mut self, line: &str) {
        if let Console::Full(full) = self
            && !full.aside.is_empty()
            && !line.trim().is_empty()
        {
            full.transcript.echo(dashboard::spoken(line));
        }
    }

    pub fn is_terminal(&self) -> bool {
        !matches!(self, Console::Plain(plain) if !plain.is_typed_at)
    }

    /// Whether progress can go on a line of its own, where it would spoil no screen.
    pub fn can_draw_a_bar(&self) -> bool {
        matches!(self, Console::Plain(plain) if plain.held.is_none())
    }

    /// Shows for a moment that the round is busy, and says whether the user pressed Esc.
    pub fn hears_cancel(&mut self, dashboard: &Dashboard) -> io::Result<bool> {
        match self {
            Console::Full(full) if !full.screen.is_lent() => full.attend(dashboard, FRAME),
            _ => {
                std::thread::sleep(FRAME);
                Ok(false)
            }
        }
    }

    pub fn show(&mut self, passage: impl Into<Passage>) -> anyhow::Result<()> {
        let passage = passage.into();
        match self {
            _ if passage.page == Page::default() => {}
            Console::Full(full) => full.transcript.add(passage),
            Console::Plain(plain) => plain.print(&passage.page)?,
        }
        Ok(())
    }

    /// A note or an error, which does not stop the round.
    pub fn warn(&mut self, text: &str) {
        match self {
            Console::Full(full) => full.transcript.add(remark(Tone::Notice, text).into()),
            Console::Plain(_) => output::wrapped_note(text),
        }
    }

    pub fn listen(&mut self, dashboard: &Dashboard, patience: Duration) -> anyhow::Result<Heard> {
        match self {
            Console::Full(full) => Ok(full.listen(dashboard, patience)?),
            Console::Plain(plain) => plain.listen(dashboard, patience),
        }
    }

    /// Marks what comes next as news that nobody asked for.
    pub fn interrupt(&mut self) {
        if let Console::Full(full) = self {
            full.transcript.change_subject();
        }
    }

    pub fn lend(&mut self) {
        match self {
            Console::Full(full) => full.screen.lend(),
            Console::Plain(plain) => plain.held = Some(String::new()),
        }
    }

    pub fn reclaim(&mut self) -> anyhow::Result<()> {
        match self {
            Console::Full(full) => Ok(full.screen.reclaim()?),
            Console::Plain(plain) => plain.held.take().map_or(Ok(()), |held| plain.write(&held)),
        }
    }
}

impl Plain {
    fn write(&mut self, text: &str) -> anyhow::Result<()> {
        let written = match &mut self.held {
            Some(held) => {
                held.push_str(text);
                Ok(())
            }
            None if self.to_stderr => {
                // As with any note, there is nowhere to report that it could not be written.
                let _ = io::Write::write_all(&mut io::stderr(), text.as_bytes());
                Ok(())
            }
            None => output::write(text),
        };
        self.is_unread |= written.as_ref().is_err_and(|error| error.is::<ClosedPipe>());
        if self.is_unread { Ok(()) } else { written }
    }

    fn render(&self, page: &Page) -> String {
        if self.to_stderr { page.plain(output::width()) } else { page.render(output::width()) }
    }

    fn print(&mut self, page: &Page) -> anyhow::Result<()> {
        let after_prompt =
            if std::mem::take(&mut self.is_prompting) && self.is_typed_at { "\n\n" } else { "" };
        self.write(&format!("{after_prompt}{}\n\n", self.render(page).trim_matches('\n')))
    }

    fn prompt(&mut self, dashboard: &Dashboard) -> anyhow::Result<()> {
        let mut page = Page::default();
        if self.told != dashboard.prompt {
            self.told = dashboard.prompt.clone();
            page.say(dashboard.prompt.clone()).say(dashboard.commands.clone());
        }
        let mut text = self.render(&page);
        if self.is_typed_at {
            text += self.render(&Plain::cue(dashboard, "")).trim_end_matches('\n');
            text.push(' ');
        }
        self.is_prompting = true;
        self.write(&text)
    }

    fn cue(dashboard: &Dashboard, typed: &str) -> Page {
        let (mut page, line) = (Page::default(), dashboard.clock.clone());
        let arrow = if line.width() == 0 { "> " } else { " > " };
        page.fixed(line.with(Tone::Accent, arrow).with(Tone::Plain, typed));
        page
    }

    fn listen(&mut self, dashboard: &Dashboard, patience: Duration) -> anyhow::Result<Heard> {
        if !self.is_prompting {
            self.prompt(dashboard)?;
        }
        if self.is_unread {
            return Ok(Heard::End);
        }
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(())?;
        }
        let line = match self.lines.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => return Ok(Heard::Nothing),
            read => read.ok().flatten(),
        };
        (self.is_reading, self.is_prompting) = (false, false);
        // A transcript shows what a script typed, as a terminal would have.
        let scripted = line.as_ref().filter(|_| !self.is_typed_at);
        let echo = scripted.map(|line| self.render(&Plain::cue(dashboard, line)));
        self.write(&(echo.unwrap_or_default() + "\n"))?;
        Ok(line.map_or(Heard::End, Heard::Line))
    }
}
