//! The `practice` command.

use anyhow::{Context as _, bail};
use serde_json::{Value, json};

use super::round::console::Console;
use super::round::language::{self, Choice};
use super::round::runner::RoundRunner;
use super::round::side::Side;
use super::round::workspace::Workspace;
use super::round::{RoundOptions, resume};
use super::{Context, Status, output, past};
use crate::bank::{BankEntry, Scope, Set};
use crate::practice::candidate::{Agenda, Message, NextStep, PastRounds, Practice, State};
use crate::practice::history::{Activity, Advice, Ratings};
use crate::practice::round::{Round, RunKind};
use crate::practice::{listening, schedule};
use crate::store::Settings;
use crate::store::history::{Attempt, HistoryFile};
use crate::store::rounds::{self, SavedRound};
use crate::view::candidate as words;
use crate::view::round::{Dashboard, Passage, task};
use crate::view::{Page, illustrated};

const EXAMPLES: &str = "\
In a round, talk in your own words; help lists its commands. Piped in, lines
meet the same round as they would on a terminal, and the end of the input
ends it.
The exit status is 1 if the last verdict on your code was not accepted.
edit opens your file in $VISUAL or $EDITOR.

Examples:
  gridcoach practice                            Whatever is due, in 45 minutes
  gridcoach practice 1631 --lang rust --code-only --minutes 20
  gridcoach practice --set blind75
  gridcoach practice --resume
  printf 'hint\\nfinish\\n' | gridcoach practice 1368 --solution ./a.out --json";

/// Sit a timed mock interview
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A number such as 1368, a title or a slug [default: whatever is due, or else the next]
    problem: Option<String>,
    /// The language to write in; it is remembered
    #[arg(long, value_name = "NAME", alias = "language")]
    lang: Option<String>,
    /// A plain timed solve, without the other phases
    #[arg(long)]
    code_only: bool,
    /// This time, pick from a known list
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["problem", "resume"])]
    set: Option<Set>,
    /// From now on, pick only from the two core problems
    #[arg(long)]
    no_ladder: bool,
    /// Take back --no-ladder
    #[arg(long, conflicts_with = "no_ladder")]
    ladder: bool,
    #[command(flatten)]
    round: RoundOptions,
}

impl Side for Practice<'_> {
    fn dashboard(&self) -> Dashboard {
        words::dashboard_of(self)
    }

    fn passage(&self, message: &Message, workspace: &Workspace) -> Passage {
        workspace.with_surroundings(|surroundings| words::passage(self, message, surroundings))
    }

    fn aside(&self, workspace: &Workspace) -> Vec<Page> {
        let solution = workspace.record.current();
        let saved = solution.version().code;
        // A free run is of the code as it was last saved.
        let fault = match self.failure() {
            Some((_, RunKind::Free)) => saved.as_deref().zip(solution.free_run.faulty_line),
            _ => solution.code.as_deref().zip(solution.report.faulty_line),
        };
        words::aside::pages(self, saved.as_deref(), fault)
    }

    fn describe(&self, attempt: &mut Attempt, workspace: &Workspace) {
        attempt.hints = self.state().all_hints() as u32;
        attempt.set_grids = self.state().set_grids.clone();
        // A round that is to be resumed has had no debrief.
        if self.is_over() {
            let (state, entry) = (self.state(), workspace.entry);
            attempt.ratings = Ratings::of(|dimension| state.rating(entry, dimension));
            let is_drill_next = matches!(state.next_step(entry), NextStep::Drill);
            attempt.advice =
                Advice::after(entry, self.submissions(), state.hand.mistake, is_drill_next);
        }
        let mut debrief = self.passage(&Message::Debrief, workspace).page;
        if let Some(follow_up) = &workspace.record.follow_up {
            debrief
                .append(illustrated::follow_up(self.current_problem(), &follow_up.solution.report));
        }
        (attempt.debrief, attempt.report) =
            (debrief.plain(80), crate::view::stored::keep(&debrief));
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let mut notes = Vec::new();
        let past = past::read_or_warn(|note| notes.push(note.to_owned()));
        let settings = Settings::read()
            .map_err(|error| notes.push(format!("warning: {error:#}")))
            .unwrap_or_default();
        let language = self.lang.as_deref().map(language::usable).transpose()?;

        let (SavedRound { mut record, state }, entry, context) = match self.round.resume {
            true => resume(Activity::Practice, self.problem.as_deref(), context)?,
            false => self.begin(context, &past, settings.core_only, &mut notes)?,
        };
        if self.ladder || self.no_ladder {
            notes.extend(Settings::change(|settings| settings.core_only = self.no_ladder).err());
        }
        self.round.amend(&mut record);
        if let Some(file) = &self.round.solution {
            if let (Some(given), Some(implied)) = (language, crate::languages::of_file(file))
                && given.name != implied.name
            {
                let (file, implied, given) = (file.display(), &implied.title, &given.title);
                bail!("{file} is {implied}, but --lang says {given}; leave one of them out");
            }
            let starter = |language: &_| task::starter(&entry, language);
            notes.extend(record.current_mut().adopt(file, starter)?);
        }

        let twists = Vec::from_iter(twist(&context, &entry, &state)?);

        let runner = RoundRunner::new();
        let mut console = Console::open(self.round.plain, context.json)?;
        if console.is_terminal() {
            listening::prepare();
        }
        notes.iter().for_each(|note| console.warn(note));
        language.inspect(|language| language::remember(&mut console, language));
        if record.solution.file.is_none() && !self.round.resume {
            let usual = settings.language.as_deref();
            let choice = match language {
                Some(language) => Choice::Language(language),
                None => language::choose(&mut console, usual, self.round.minutes)?,
            };
            let stamp = record.stamp();
            let started = match choice {
                Choice::Language(language) => {
                    record.solution.start(&task::starter(&entry, language), language, &stamp)
                }
                Choice::NoneHere => Err(anyhow::anyhow!(
                    "no toolchain was found, so only an executable can be graded; see gridcoach doctor"
                )),
                Choice::Quit => return Ok(Status::Done),
            };
            started.unwrap_or_else(|error| console.warn(&format!("warning: {error:#}")));
        }

        let mut practice = Practice::new(&entry, &twists, state, past_rounds(&past, &entry))?;
        let mut workspace = Workspace::new(&context, &entry, console, record);
        let conclusion = runner.run(&mut practice, &mut workspace, self.round.resume)?;
        let json = || conclusion.json(&practice, &workspace, own_keys(&practice, &workspace));
        output::conclude(&context, conclusion.status(), json, || {
            let mut page = Page::default();
            if conclusion.is_over && conclusion.has_vanished {
                page.append(practice.passage(&Message::Debrief, &workspace).page).gap();
            }
            if conclusion.is_over {
                page.append(pointers(&workspace));
            }
            page
        })
    }

    /// Picks the problem, and plans a round that aims at the user's recurring mistakes.
    fn begin(
        &self,
        context: &Context,
        past: &HistoryFile,
        core_only: bool,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<(SavedRound<State>, BankEntry, Context)> {
        let history = &past.history;
        let core_only = (core_only || self.no_ladder) && !self.ladder;
        let set = self.set.unwrap_or(if core_only { Set::Core } else { Set::All });
        let entry = &match &self.problem {
            Some(name) => context.entry(name)?,
            None => {
                let bank = context.load_bank_quietly(Scope::Catalogue)?;
                let now = jiff::ZonedDateTime::now();
                let pick = schedule::pick(bank.entries(), history, Activity::Practice, set, &now)
                    .context("the bank has no problems")?;
                if history.own().next().is_some() {
                    notes.push(format!("This problem was picked because {}.", pick.reason));
                }
                context.entry(&pick.entry.id)?
            }
        };

        if rounds::is_waiting(Activity::Practice) {
            notes.push(
                "note: an earlier round is unfinished; practice --resume carries on with it".into(),
            );
        }
        let record = self.round.record(Activity::Practice, entry, context)?;
        let agenda = Agenda::new(entry, &past_rounds(past, entry), record.seed);
        let state = State::new(agenda, self.round.minutes, self.code_only);
        Ok((SavedRound { record, state }, entry.clone(), context.clone()))
    }
}

fn past_rounds(past: &HistoryFile, entry: &BankEntry) -> PastRounds {
    let (id, history) = (entry.id.as_str(), &past.history);
    let rounds = history.own().filter(|it| it.problem == id && it.kind == Activity::Practice);
    // A habit formed on one problem is worth testing on another.
    let mistakes = [Some(id), None].map(|problem| history.recurring_mistakes(problem)).concat();
    PastRounds {
        count: rounds.filter(|it| it.is_evidence()).count(),
        recurring: mistakes.iter().filter(|it| !it.is_fixed()).map(|it| it.id).collect(),
        set_grids: past.set_grids(id),
        failing_grids: past.failing_grids(id),
    }
}

/// The one problem that this round may set as its follow-up: a twist, or else the next in its family.
fn twist(context: &Context, entry: &BankEntry, state: &State) -> anyhow::Result<Option<BankEntry>> {
    let family = context.load_bank_quietly(Scope::Family(&entry.id))?;
    let twists = family.entries().iter().filter(|it| it.twist_of.as_ref() == Some(&entry.id));
    let twist = state.twist_among(twists).map(|twist| &twist.id);
    let Some(id) = twist.or(entry.next.as_ref()) else { return Ok(None) };
    let bank = context.load_bank_quietly(Scope::Problem(id))?;
    Ok(bank
        .find(id)
        .ok()
        .filter(|it| it.id != entry.id && (twist.is_some() || it.problem.is_judged()))
        .cloned())
}

/// The JSON that only a candidate's round has.
fn own_keys(practice: &Practice, workspace: &Workspace) -> Value {
    let state = practice.state();
    let plan = state.planning.latest();
    let complexity = state.planning.complexity.as_ref();
    let complexity = complexity
        .map(|it| json!({ "text": it.text, "right": state.planning.is_complexity_right }));
    let follow_up = state.follow_up.as_ref().map(|follow_up| {
        let file = workspace.record.current().file.as_ref();
        json!({
            "problem": practice.current_problem().id,
            "solved": follow_up.is_solved(),
            "verdict": follow_up.submissions.last().map(|last| last.verdict),
            "submissions": follow_up.submissions.len(),
            "solution": file.map(|file| file.to_string_lossy()),
        })
    });
    json!({
        "ratings": Ratings::of(|dimension| state.rating(practice.entry, dimension)),
        "asked": state.asked,
        "plan": plan.map(|plan| json!({ "text": plan.text, "method": plan.method })),
        "complexity": complexity,
        "follow_up": follow_up,
        "turns": state.turns,
    })
}

/// Where to find things once the round has gone.
fn pointers(workspace: &Workspace) -> Page {
    let (mut page, solution) = (Page::default(), &workspace.record.solution);
    let mut point = |label: &str, text: &str| _ = page.command(label, text);
    if let Some(file) = solution.file.as_ref().filter(|_| solution.draft().is_some()) {
        point("Your code: ", &file.to_string_lossy());
    }
    let current = workspace.record.current().file.as_ref();
    if let Some(file) = current.filter(|&it| Some(it) != solution.file.as_ref()) {
        point("Your follow-up: ", &file.to_string_lossy());
    }
    if !workspace.entry.solutions.is_empty() {
        let mut words = vec!["show", &workspace.entry.id, "--solution"];
        let is_offered =
            |name: &&str| workspace.entry.solutions.iter().any(|model| model.language == *name);
        let language = solution.language().map(|language| language.name).filter(is_offered);
        words.extend(language.into_iter().flat_map(|name| ["--lang", name]));
        point("The model solution: ", &workspace.context.command(&words));
    }
    if std::env::var_os("CARGO").is_some() && which::which("gridcoach").is_err() {
        point("Until gridcoach is installed, write in its place: ", "cargo run --");
    }
    page
}
