//! The bank as it is read: the list, a statement, case studies, questions and mistakes.

use super::panels::{self, Panel, side_by_side};
use super::{Line, Page, Spell, Tone, one_line, only_if, series, working};
use crate::bank::general::has_no_model;
use crate::bank::{BankEntry, CaseStudy, Mistake, Question};
use crate::grid::Cell;
use crate::judge::Mutant;
use crate::problems::{MistakeId, Oracle, models};
use crate::search::Entry;

/// Each problem with its twists, under its family's title. They come in the order of their families.
pub fn list(listed: &[(&BankEntry, Vec<&BankEntry>)]) -> Page {
    let mut page = Page::default();
    page.aside("* marks the core problems. A number, a title or a slug names a problem.");
    for family in listed.chunk_by(|one, other| one.0.family == other.0.family) {
        let id_width = family.iter().map(|(it, _)| Line::from(&it.id).width()).fold(4, usize::max);
        page.say(Line::of(Tone::Strong, family[0].0.family.title()));
        for (entry, _) in family {
            let mut line =
                Line::from(if entry.core { "* " } else { "  " }).with(Tone::Accent, &entry.id);
            line.pad_to(id_width + 3);
            line.push(Tone::Faint, format!("{:<7}", one_line(&entry.difficulty) + " "));
            line.push(Tone::Plain, one_line(&entry.title));
            // What it teaches gives way, so that a problem takes one line.
            let taught = line.clone().with(Tone::Faint, format!(" ({})", one_line(&entry.teaches)));
            page.fixed(if taught.width() <= 80 && !entry.teaches.is_empty() {
                taught
            } else {
                line
            });
        }
        let twists = itertools::join(family.iter().flat_map(|(_, all)| all).map(|it| &it.id), ", ");
        if !twists.is_empty() {
            page.item("  Twists: ", Line::of(Tone::Accent, twists));
        }
    }
    page
}

/// What a twist does to the methods; empty for any other problem.
pub fn changed(entry: &BankEntry) -> Page {
    let mut page = Page::default();
    if !entry.changed.is_empty() {
        page.heading("What the twist changes").prose("", &entry.changed).gap();
    }
    page
}

/// How a bank's new problem is judged, and what was worked out about it.
pub fn judging(entry: &BankEntry) -> Page {
    let text = match entry.problem.oracle() {
        Oracle::Search(problem) => {
            let methods = series(problem.method_names(), "and");
            let ids = entry.mistakes().map(|it| it.id()).filter(|&id| !has_no_model(id));
            let ids = series(ids, "and");
            let mistakes = only_if(!ids.is_empty(), format!(" Mistakes that apply: {ids}."));
            format!("judged by its rule. Right methods include {methods}.{mistakes}")
        }
        Oracle::Reference(reference) => {
            format!("judged by {}, which answered a whole suite.", reference.path.display())
        }
        Oracle::Direct(_) => "built in.".into(),
        Oracle::Nobody => "not judged.".into(),
    };
    let line = Line::of(Tone::Accent, &entry.id).with(Tone::Plain, format!(" is {text}"));
    Page::default().item("- ", line).clone()
}

pub fn title(entry: &BankEntry) -> Page {
    let name = Line::of(Tone::Strong, format!("{}. {}", entry.id, one_line(&entry.title)));
    Page::saying(name.with(Tone::Faint, format!("  {}", entry.difficulty)))
}

/// The line under a title that names the problem.
pub fn subtitle(entry: &BankEntry) -> Line {
    Line::of(Tone::Faint, one_line(&format!("{}. {}", entry.id, entry.title)))
}

pub fn statement(entry: &BankEntry) -> Page {
    let mut page = title(entry);
    page.gap().prose("", &entry.statement);
    page.gap().append(constraints(entry)).gap().append(examples(entry));
    page
}

pub fn constraints(entry: &BankEntry) -> Page {
    let mut page = Page::default();
    if !entry.constraints.is_empty() {
        page.heading("Constraints");
    }
    for constraint in &entry.constraints {
        page.prose("  - ", constraint);
    }
    page
}

pub fn examples(entry: &BankEntry) -> Page {
    let mut page = Page::default();
    for (example, number) in entry.examples.iter().zip(1..) {
        let (grid, answer) = (example.grid.get_ref(), example.answer.get_ref());
        page.gap()
            .labelled(&format!("Example {number}:"), &format!("{} gives {answer}", grid.literal()));
        page.append(panels::grid(entry.problem, grid)).prose("  ", &example.explanation);
    }
    page
}

pub fn cases(entry: &BankEntry) -> Page {
    let mut page = Page::default();
    for (case, number) in entry.cases.iter().zip(1..) {
        page.heading(format!("Case study {number}: {}", case.title))
            .append(case_study(entry, case));
    }
    page
}

/// A case study with its solution, without its title.
fn case_study(entry: &BankEntry, case: &CaseStudy) -> Page {
    let mut page = Page::default();
    let grid = case.grid.get_ref();
    let (costs, working) =
        (entry.problem.paths().map(|it| it.solve(grid).costs), entry.problem.working(grid));
    let mut shown = vec![Panel::grid(entry.problem, grid)];
    shown.extend(costs.iter().map(|costs| Panel::costs("true costs", costs)));
    shown.extend(working.iter().map(|working| working::panel(grid, working)));
    shown.extend(case.wrong_matrix.iter().map(|it| Panel::costs("the mistake's", it.get_ref())));
    page.say(format!("{} gives {}", grid.literal(), case.answer.get_ref()));
    if let Some(id) = &case.mistake {
        let name = names(entry, std::slice::from_ref(id.get_ref()));
        let wrong = case.wrong_answer.as_ref().map(|wrong| wrong.get_ref());
        let answers = wrong.map_or(String::new(), |wrong| format!(", which answers {wrong}"));
        page.say(format!("It shows the mistake {name}{answers}."));
    }
    page.gap().append(side_by_side(&shown, grid.size(), Cell::TOP_LEFT));
    page.gap().prose("", &case.walkthrough).gap();
    for step in case.steps.iter().map(|step| step.get_ref()) {
        let mut text = format!("Step {} pops {}.", step.step, Cell::from(step.popped));
        if !step.note.is_empty() {
            text += &format!(" {}", one_line(&step.note));
        }
        if let Some(frontier) = step.frontier.as_ref().filter(|frontier| !frontier.is_empty()) {
            let entries = itertools::join(frontier.iter().map(|&it| Entry::from(it)), " ");
            text += &format!(" Waiting, as (cost,row,col): {entries}");
        }
        page.item("  > ", text);
    }
    page.gap();
    for lesson in &case.lessons {
        page.prose("  - ", lesson);
    }
    page
}

pub fn questions(entry: &BankEntry) -> Page {
    let mut page = Page::default();
    page.heading("What to ask the interviewer");
    for clarification in &entry.clarifications {
        page.gap().prose("  - ", &clarification.ask).prose("    ", &clarification.answer);
    }
    for (question, number) in entry.questions.iter().zip(1..) {
        page.heading(format!("Question {number}: {}", question.ask))
            .append(choices(&question.choices))
            .append(model_answer(question));
    }
    page
}

/// A numbered list of texts from a bank.
pub fn choices(choices: &[String]) -> Page {
    let mut page = Page::default();
    for (choice, number) in choices.iter().zip(1..) {
        page.prose(&format!("  {number}) "), choice);
    }
    page
}

pub fn model_answer(question: &Question) -> Page {
    let right = question.correct.as_ref().map(|it| format!("Choice {} is right.", it.get_ref()));
    let label = right.unwrap_or("Answer:".into());
    Page::default().prose("  ", &format!("{label} {}", question.answer.trim_start())).clone()
}

/// The names of some mistakes, for the middle of a sentence.
pub fn names(entry: &BankEntry, ids: &[MistakeId]) -> String {
    let quoted = |mistake: &Mistake| format!("\"{}\"", one_line(&mistake.name));
    series(ids.iter().filter_map(|&id| entry.mistake(id)).map(quoted), "or")
}

pub fn mistakes(entry: &BankEntry, spell: Spell) -> Page {
    let mut page = Page::default();
    for known in entry.all_mistakes() {
        page.gap().append(mistake(entry, known, spell));
    }
    for contrast in &entry.contrasts {
        page.heading(format!("Not a mistake here: {}", contrast.mistake.get_ref()))
            .prose("", &contrast.why);
    }
    page
}

fn mistake(entry: &BankEntry, mistake: &Mistake, spell: Spell) -> Page {
    let id = mistake.id();
    let name = Line::of(Tone::Strong, format!("Mistake: {}", one_line(&mistake.name)));
    let mut page = Page::saying(name.with(Tone::Accent, format!(" ({id})")));
    page.prose("", &mistake.explanation);
    page.labelled("Ask yourself:", &mistake.question).labelled("Fix:", &mistake.fix);
    if let Some(witness) = &mistake.witness {
        let (grid, right) = (witness.grid.get_ref().literal(), witness.right.get_ref());
        let wrong =
            witness.wrong.as_ref().map_or("no answer".into(), |it| it.get_ref().to_string());
        let shown = format!("{grid}, where the answer is {right} and the mistake gives {wrong}.");
        page.labelled("Shown by:", &shown);
    }
    let (grid, named) =
        (mistake.witness.as_ref().map(|it| it.grid.get_ref().literal()), id.to_string());
    let words: Vec<&str> = match (entry.problem.paths(), &grid) {
        _ if models::family(entry.problem, id).is_empty() => return page,
        (Some(_), Some(grid)) => vec!["trace", &entry.id, grid, "--mistake", &named],
        (Some(_), None) => vec!["trace", &entry.id, "--mistake", &named],
        (None, _) => vec!["gen", &entry.id, "--exposes", &named],
    };
    page.command("  ", spell(&words));
    page
}

/// The traps of one language for this problem.
pub fn language_notes(entry: &BankEntry, language: &str) -> Page {
    let mut page = Page::default();
    for note in entry.notes.iter().filter(|note| note.language == language) {
        page.gap().prose("", &note.text);
    }
    page
}

/// What the small cases make of slips in a reference.
pub fn survivors(mutants: &[Mutant]) -> Page {
    let (mut page, all) = (Page::default(), super::count(mutants.len(), "slip"));
    let left = Vec::from_iter(mutants.iter().filter(|it| !it.is_wrong));
    match left.len() {
        _ if mutants.is_empty() => return page,
        0 => page.item("  ", format!("Its cases caught all {all} made in the reference.")),
        some => page.item("  ", format!("Of {all} made in the reference, {some} passed its small cases. If one of these is wrong, add an example that shows it:")),
    };
    left.iter().for_each(|it| _ = page.item(&format!("    line {}: ", it.line), &*it.code));
    page
}
