//! Recomputing everything that a bank file states.

use toml::Spanned;

use super::Mistake;
use super::defect::OnDefect;
use super::entry::*;
use super::file::BankFile;
use crate::grid::{Answer, Cell, Cost, Grid, Matrix};
use crate::problems::models::{self, Claim};
use crate::problems::{self, MistakeId, Oracle, PathProblem, Problem};
use crate::search::{self, Entry, Run};

/// How far a file is checked beyond its form. Each does all that the one before does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CheckLevel {
    Trusted,
    /// What takes no time: its names and its examples.
    Quick,
    /// Its rule and every claim, except those that only its reference can confirm.
    Thorough,
    /// Its reference is run.
    Audit,
}

/// Checks what `file` says about `entry`, the problem that it is about to be laid over.
pub fn claims(
    file: &BankFile,
    entry: &BankEntry,
    entries: &[BankEntry],
    level: CheckLevel,
    report: &mut OnDefect,
) {
    for name in [&file.id].into_iter().chain(&file.slug).chain(&file.aliases) {
        let text = name.get_ref().to_lowercase();
        let is_word = text.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '-');
        if text.is_empty() || text.starts_with('-') || !is_word {
            let cause =
                "a name is letters, digits and hyphens; write it like \"warehouse-robot\"".into();
            report(name.span(), cause);
        } else if let Some(other) =
            entries.iter().find(|other| other.id != entry.id && other.is_named(&text))
        {
            let cause = format!("'{text}' already names problem {}; choose another name", other.id);
            report(name.span(), cause);
        }
    }
    let can_answer = match entry.problem.oracle() {
        Oracle::Search(_) | Oracle::Direct(_) => true,
        Oracle::Reference(_) => level == CheckLevel::Audit,
        Oracle::Nobody => false,
    };
    let mut checker = Checker { problem: entry.problem, can_answer, report };
    for example in file.examples.iter().filter(|_| entry.has_grid) {
        checker.stated(&example.grid, &example.answer);
    }
    if level < CheckLevel::Thorough {
        return;
    }
    for case in &file.cases {
        checker.case_study(case);
    }
    for plan in &file.plans {
        plan.mistake.iter().for_each(|id| _ = checker.is_modelled(id));
    }
    file.questions.iter().for_each(|question| checker.question(question));
    file.mistakes.iter().for_each(|mistake| checker.mistake(mistake));
    for contrast in &file.contrasts {
        let id = MistakeId::parse(contrast.mistake.get_ref());
        if id.is_some_and(|id| !models::family(entry.problem, id).is_empty()) {
            let cause = "this is a mistake on this problem, so it cannot be a contrast; remove it";
            checker.fault(&contrast.mistake, cause);
        }
    }
}

/// Checks that a finished entry has all that the commands rely on.
pub fn coverage(entry: &BankEntry, report: &mut OnDefect) {
    let is_built_in = problems::built_in(entry.problem.id())
        .is_some_and(|it| std::ptr::addr_eq(it, entry.problem));
    let parts = [
        ("a title", entry.title.trim().is_empty()),
        ("a statement", entry.statement.trim().is_empty()),
        ("an example", is_built_in && entry.examples.is_empty()),
        ("a case study", is_built_in && entry.cases.is_empty()),
    ];
    for (part, _) in parts.into_iter().filter(|&(_, missing)| missing) {
        report(0..0, format!("problem {} is left without {part}; add one", entry.id));
    }
    if !is_built_in {
        return;
    }
    let modelled = models::representatives(entry.problem, 1).into_iter().map(|model| model.mistake);
    let is_unexplained = |id: &MistakeId| entry.own_mistakes.iter().all(|own| own.id() != *id);
    for id in modelled
        .chain(entry.problem.paths().map(|_| MistakeId::StateBetweenCalls))
        .filter(is_unexplained)
    {
        report(0..0, format!("the mistake '{id}' is not explained; add it under [[mistakes]]"));
    }
}

struct Checker<'a, 'r> {
    problem: &'static dyn Problem,
    can_answer: bool,
    report: &'a mut OnDefect<'r>,
}

impl Checker<'_, '_> {
    fn fault<T>(&mut self, at: &Spanned<T>, cause: impl Into<String>) {
        (self.report)(at.span(), cause.into());
    }

    /// The true answer, if the grid is legal and that can be had.
    fn stated(&mut self, spanned: &Spanned<Grid>, answer: &Spanned<Answer>) -> Option<Answer> {
        let grid = spanned.get_ref();
        if !self.problem.is_legal(grid) {
            let size = grid.size();
            let too_large =
                format!("a {size} grid is larger than this problem allows; use a smaller one");
            self.fault(spanned, self.problem.violation(grid).map_or(too_large, |it| it.cause));
            return None;
        }
        let returns = self.problem.returns();
        let Some(stated) = returns.normal(answer.get_ref().clone()) else {
            let (noun, example) = (returns.noun(), returns.example());
            let or_else = if self.problem.direct().is_some() || self.problem.paths().is_some() {
                ""
            } else {
                ", or say in returns what the method gives"
            };
            self.fault(
                answer,
                format!("this problem's answer is {noun}; write it like {example}{or_else}"),
            );
            return None;
        };
        let truth = self.can_answer.then(|| self.problem.expected(grid))?;
        // One such error says all that the rest would.
        self.can_answer = truth.is_ok();
        let truth = truth.map_err(|error| self.fault(spanned, format!("{error:#}"))).ok()?;
        if truth != stated {
            self.fault(answer, match self.problem.oracle() {
                Oracle::Reference(_) => format!("the reference answers {truth} for this grid, not {stated}; correct one or the other"),
                _ => format!("the answer for this grid is {truth}, not {stated}; correct it"),
            });
        }
        Some(truth)
    }

    fn case_study(&mut self, case: &CaseStudy) {
        let matrices = case.matrix.iter().chain(&case.wrong_matrix).map(Spanned::span);
        let mut of_a_search = matrices.chain(case.steps.iter().map(Spanned::span));
        if let Some(span) = of_a_search.next().filter(|_| self.problem.paths().is_none()) {
            let cause = "this follows a cost matrix, and this problem has none; remove it";
            return (self.report)(span, cause.into());
        }
        if self.stated(&case.grid, &case.answer).is_none() {
            return;
        }
        self.problem.paths().inspect(|problem| self.matrix(*problem, case));
        let (answer, matrix) = (case.wrong_answer.as_ref(), case.wrong_matrix.as_ref());
        if let Some(mistake) = &case.mistake {
            self.exposes(mistake, &case.grid, answer, matrix);
        } else if let Some(span) = answer.map(Spanned::span).or(matrix.map(Spanned::span)) {
            let cause = "a wrong result needs the mistake that gives it; add mistake = \"...\"";
            (self.report)(span, cause.into());
        }
        self.problem.paths().inspect(|problem| self.steps(*problem, case));
    }

    fn matrix(&mut self, problem: &dyn PathProblem, case: &CaseStudy) {
        let costs = problem.solve(case.grid.get_ref()).costs;
        if let Some(matrix) = case.matrix.as_ref().filter(|matrix| *matrix.get_ref() != costs) {
            let right =
                serde_json::to_string(&costs.map(|cost| cost.unwrap_or(-1))).unwrap_or_default();
            let stated = matrix.get_ref();
            let (own, size) = (stated.size(), costs.size());
            let cause = match costs.cells().find(|&at| own == size && stated[at] != costs[at]) {
                Some(cell) => {
                    format!("cell {cell} is wrong: the true matrix is {right}; correct it")
                }
                None => format!(
                    "the matrix is {own}, but the grid is {size}; the true matrix is {right}"
                ),
            };
            self.fault(matrix, cause);
        }
    }

    fn steps(&mut self, problem: &dyn PathProblem, case: &CaseStudy) {
        let (grid, usual) = (case.grid.get_ref(), problem.directions());
        if let Some(algorithm) =
            case.algorithm.as_ref().filter(|named| !problem.algorithms().contains(named.get_ref()))
        {
            let cause =
                format!("that does not solve this problem; use {}", problem.algorithms()[0].name());
            return self.fault(algorithm, cause);
        }
        let is_complete = |order: &[_]| {
            order.len() == usual.len() && usual.iter().all(|direction| order.contains(direction))
        };
        if let Some(order) = case.order.as_ref().filter(|order| !is_complete(order.get_ref())) {
            let names: Vec<&str> = usual.iter().map(|direction| direction.name()).collect();
            return self
                .fault(order, format!("an order lists each direction once; rearrange {names:?}"));
        }
        let (algorithm, order) = (case.algorithm(problem), case.order(problem));
        let (run, _) =
            Run::record(|tracer| search::search(grid, problem, algorithm, order, tracer));
        for stated in &case.steps {
            let cause = difference(stated.get_ref(), &run);
            cause.into_iter().for_each(|cause| self.fault(stated, cause));
        }
    }

    fn question(&mut self, spanned: &Spanned<Question>) {
        let Question { choices, points, wordings, .. } = spanned.get_ref();
        let (choices, lists) = (choices.len(), wordings.len());
        let wanted = if choices > 0 { choices } else { points.len() };
        if lists > 0 && lists != wanted {
            let cause = format!(
                "wordings needs one list for each choice or point, so {wanted}, and has {lists}; write [] for one that has none"
            );
            self.fault(spanned, cause);
        }
        match &spanned.get_ref().correct {
            None if choices > 0 => self.fault(
                spanned,
                "a question with choices needs the right one; add correct = N, from 1",
            ),
            Some(correct) if !(1..=choices).contains(correct.get_ref()) => {
                let cause =
                    format!("there are {choices} choices, counted from 1; name one of them");
                self.fault(correct, cause);
            }
            _ => {}
        }
    }

    fn mistake(&mut self, mistake: &Mistake) {
        match &mistake.witness {
            Some(_) if models::of(self.problem).is_empty() => _ = self.is_modelled(&mistake.id),
            Some(witness) if self.stated(&witness.grid, &witness.right).is_some() => {
                self.exposes(&mistake.id, &witness.grid, witness.wrong.as_ref(), None);
            }
            None if !super::general::has_no_model(mistake.id()) => {
                self.is_modelled(&mistake.id);
            }
            _ => {}
        }
    }

    fn is_modelled(&mut self, mistake: &Spanned<MistakeId>) -> bool {
        let known: Vec<MistakeId> =
            models::representatives(self.problem, 1).iter().map(|model| model.mistake).collect();
        let found = known.contains(mistake.get_ref());
        if self.problem.paths().is_none() && self.problem.direct().is_none() {
            self.fault(mistake, "only a built-in problem, or one with a cost matrix, has mistakes that grids can show; make this a hint or a question");
        } else if !found {
            let (id, known) = (mistake.get_ref(), itertools::join(known, ", "));
            self.fault(mistake, format!("'{id}' is not a mistake that a grid of this problem can show; use one of {known}"));
        }
        found
    }

    /// Some form of the mistake must go wrong on the grid, in just the way that is stated.
    fn exposes(
        &mut self,
        mistake: &Spanned<MistakeId>,
        spanned: &Spanned<Grid>,
        answer: Option<&Spanned<Answer>>,
        matrix: Option<&Spanned<Matrix>>,
    ) {
        if !self.is_modelled(mistake) {
            return;
        }
        let (id, grid) = (*mistake.get_ref(), spanned.get_ref());
        let Ok(expected) = self.problem.expected(grid) else { return };
        let mut attempts: Vec<_> =
            models::family(self.problem, id).iter().map(|model| model.run(grid)).collect();
        attempts.retain(|attempt| attempt.claim.is_wrong(&expected));
        let Some(usual) = attempts.first().map(|attempt| attempt.claim.clone()) else {
            return self.fault(spanned, format!("{id} gets this grid right; `gridcoach gen {} --exposes {id}` finds one that it fails", self.problem.id()));
        };
        if let Some(answer) = answer {
            let stated = self.problem.returns().normal(answer.get_ref().clone()).map(Claim::Answer);
            attempts.retain(|attempt| Some(&attempt.claim) == stated.as_ref());
            if attempts.is_empty() {
                let instead = match usual {
                    Claim::Answer(usual) => format!("answers {usual}"),
                    _ => "gives no answer".into(),
                };
                let cause =
                    format!("{id} {instead} on this grid, not {}; correct it", answer.get_ref());
                return self.fault(answer, cause);
            }
        }
        if let Some(matrix) = matrix.filter(|matrix| {
            attempts.iter().all(|attempt| attempt.matrix.as_ref() != Some(matrix.get_ref()))
        }) {
            self.fault(matrix, format!("{id} does not leave this matrix; `gridcoach trace` with --mistake {id} shows what it leaves"));
        }
    }
}

fn difference(step: &CaseStep, run: &Run) -> Option<String> {
    let number = step.step;
    if !(1..=run.len()).contains(&number) {
        return Some(format!("the search has no step {number}; steps count from 1"));
    }
    let popped = run.step(number).popped?.cell;
    let stated = Cell::from(step.popped);
    if popped != stated {
        return Some(format!("step {number} pops {popped}, not {stated}; correct it"));
    }
    for Entry { cost, cell } in step.costs.iter().copied().map(Entry::from) {
        let held = run.cost(cell, number);
        if held != Some(cost) {
            let held = held.map_or("has no cost".into(), |cost| format!("costs {cost}"));
            return Some(format!("after step {number}, {cell} {held}, not {cost}; correct it"));
        }
    }
    let frontier: Vec<(Cost, usize, usize)> = run.frontier(number).map(Into::into).collect();
    let listed = serde_json::to_string(&frontier).unwrap_or_default();
    let differs = step.frontier.as_ref().is_some_and(|stated| *stated != frontier);
    differs.then(|| format!("after step {number}, the frontier is {listed}; correct it"))
}
