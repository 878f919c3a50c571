//! Which toolchains were found.

use super::{Line, Page, Tone};
use crate::languages::{Language, Missing, Toolchain};

pub fn page(findings: &[(&Language, Result<Toolchain, Missing>)]) -> Page {
    let mut page = Page::default();
    let width = findings.iter().map(|(language, _)| language.title.len()).max().unwrap_or(0);
    for (language, found) in findings {
        let line = Line::from(format!("{:width$}  ", language.title));
        page.fixed(match found {
            Ok(toolchain) => {
                let tool = format!("{} {}", toolchain.name(), toolchain.version());
                line.with(Tone::Good, "ready    ")
                    .with(Tone::Plain, format!("{tool:18} "))
                    .with(Tone::Faint, toolchain.program())
            }
            Err(_) => line.with(Tone::Notice, "missing"),
        });
    }
    for (language, found) in findings {
        if let Err(missing) = found {
            page.gap().labelled(
                &format!("{}:", language.title),
                &format!("{}. {}", missing.cause, missing.install),
            );
        }
    }
    let ready = findings.iter().filter(|(_, found)| found.is_ok()).count();
    page.gap().say(format!(
        "{ready} of {} languages are ready. You need only the one that you write in.",
        findings.len()
    ));
    page
}
