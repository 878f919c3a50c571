//! Settling on a language before the clock starts.

use std::time::Duration;

use super::console::Console;
use crate::languages::{self, Language};
use crate::store::Settings;
use crate::tui::Heard;
use crate::view::candidate::welcome;
use crate::view::round::{Dashboard, Passage};

/// The language to start a file in; `None` when no toolchain is here. Only the full screen asks,
/// and only once: elsewhere the first that works is taken, and `lang` changes it.
pub fn choose(
    console: &mut Console,
    remembered: Option<&str>,
    minutes: Duration,
) -> anyhow::Result<Choice> {
    match remembered.map(usable) {
        Some(Ok(language)) => return Ok(Choice::Language(language)),
        Some(Err(error)) => {
            console.warn(&format!("warning: your usual language cannot be used: {error}"))
        }
        None => {}
    }
    if !matches!(console, Console::Full(_)) {
        let first = languages::all().iter().find(|language| language.toolchain().is_ok());
        return Ok(first.map_or(Choice::NoneHere, Choice::Language));
    }
    let ready = languages::survey().into_iter().filter(|(_, toolchain)| toolchain.is_ok());
    let found: Vec<&'static Language> = ready.map(|(language, _)| language).collect();
    match found[..] {
        [] => Ok(Choice::NoneHere),
        [only] => Ok(Choice::Language(only)),
        _ => ask(console, &found, minutes),
    }
}

pub enum Choice {
    Language(&'static Language),
    NoneHere,
    Quit,
}

fn ask(
    console: &mut Console,
    found: &[&'static Language],
    minutes: Duration,
) -> anyhow::Result<Choice> {
    console.show(Passage { page: welcome::page(found, minutes), is_fresh: true })?;
    let dashboard: Dashboard = welcome::dashboard(found);
    loop {
        let line = match console.listen(&dashboard, Duration::from_secs(1))? {
            Heard::Line(line) => line.trim().to_owned(),
            Heard::Nothing => continue,
            Heard::End => return Ok(Choice::Quit),
        };
        let by_number =
            line.parse::<usize>().ok().and_then(|number| found.get(number.checked_sub(1)?));
        let chosen = match (line.as_str(), by_number) {
            ("quit" | "q" | "exit", _) => return Ok(Choice::Quit),
            ("", _) => Ok(found[0]),
            (_, Some(&language)) => Ok(language),
            (words, None) => {
                let mut named =
                    words.split_whitespace().filter(|word| languages::find(word).is_ok());
                usable(named.next().unwrap_or(words))
            }
        };
        match chosen {
            Ok(language) => {
                console.interrupt();
                remember(console, language);
                return Ok(Choice::Language(language));
            }
            Err(error) => console.warn(&error.to_string()),
        }
    }
}

/// The language of this name, if its toolchain is here.
pub fn usable(name: &str) -> anyhow::Result<&'static Language> {
    let language = languages::find(name)?;
    language.toolchain()?;
    Ok(language)
}

pub fn remember(console: &mut Console, language: &Language) {
    if let Err(warning) =
        Settings::change(|settings| settings.language = Some(language.name.into()))
    {
        console.warn(&warning);
    }
}
