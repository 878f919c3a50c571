//! A candidate's clarifying questions.

use super::{About, Asked, Guess, HintPage, Message, Practice, Prompt, State};
use crate::bank::{BankEntry, Topic};
use crate::judge::Verdict;
use crate::practice::listening::Subject;
use crate::practice::round::Round;

impl State {
    /// The places of the listed clarifications on which nothing was asked.
    pub fn unasked(&self, entry: &BankEntry) -> Vec<usize> {
        let is_told = |topic| {
            self.topics.contains(&topic)
                || (self.saw_constraints && matches!(topic, Topic::Size | Topic::Values))
        };
        let is_unasked = |place: &usize| {
            let first = entry.clarifications[*place].topics.first();
            !self.clarified.contains(place)
                && !first.and_then(|id| Topic::find(id)).is_some_and(is_told)
        };
        (0..entry.clarifications.len()).filter(is_unasked).collect()
    }
}

impl Practice<'_> {
    pub(super) fn clarify(&mut self, text: String, about: About) {
        let entry = self.current_problem();
        match about {
            // Or the numbers would be the menu, at no cost.
            About::Listed(_) if !self.state.hint_pages.contains(&HintPage::Menu) => {
                self.does_not_fit()
            }
            About::Listed(place) => {
                let topic = entry.clarifications[place].topics.first().cloned();
                let topic = topic.or_else(|| Subject::Own(place).id(entry));
                self.state.asked.push(Asked { text, topic });
                self.note(Subject::Own(place));
                self.say(Message::Clarified(place));
            }
            about => {
                self.state.asked.push(Asked { text, topic: None });
                self.reply_to(about);
            }
        }
    }

    fn reply_to(&mut self, about: About) {
        match about {
            About::Listed(_) => {}
            About::Sure(subjects) => self.tell_each(subjects),
            About::Perhaps(subject) => self.offer(Guess::Question(subject)),
            About::Example { is_new } => self.give_example(is_new),
            About::Grid(grid) => {
                let is_theirs_to_work = grid == self.state.agenda.grid && !self.state.hand.done;
                let answer = self.unless_refused(self.current_problem().problem.expected(&grid));
                let told =
                    answer.map(|it| Message::Solved(grid, (!is_theirs_to_work).then_some(it)));
                told.into_iter().for_each(|message| self.say(message));
            }
            About::Again => match self.prompt() {
                Prompt::Clarification | Prompt::Plan | Prompt::Code => self.say(Message::Problem),
                Prompt::Points(place) => self.say(Message::Put(Prompt::FreeAnswer(place))),
                prompt => self.say(Message::Put(prompt)),
            },
            About::Language => self.say(Message::Languages),
            About::Progress => self.say(Message::Progress),
            About::Failure => self.say(match self.failure().filter(|it| it.0.grid.is_some()) {
                Some((failure, _)) => Message::Failure(Box::new(failure.clone())),
                None => {
                    let verdict = self.failure().map(|it| it.0.verdict);
                    Message::NothingToExplain {
                        did_not_build: verdict == Some(Verdict::CompileError),
                    }
                }
            }),
        }
    }

    fn give_example(&mut self, is_new: bool) {
        let all = self.current_problem().examples.len();
        let place = self.state.more_examples + usize::from(is_new);
        self.state.more_examples = place.min(all.saturating_sub(1));
        self.say(Message::Example((place < all).then_some(place)));
    }

    /// One answer may cover two questions, and is then given once.
    fn tell_each(&mut self, subjects: Vec<Subject>) {
        let mut told = Vec::new();
        for subject in subjects {
            let entry = self.current_problem();
            let answer = match subject {
                Subject::Shared(topic) => entry.answer(topic),
                Subject::Own(place) => entry.all_clarifications().nth(place).map(|it| &it.answer),
                _ => None,
            };
            if answer.is_some_and(|answer| told.contains(answer)) {
                self.note(subject);
            } else {
                told.extend(answer.cloned());
                self.tell(subject);
            }
        }
    }

    /// Answers the latest question.
    pub(super) fn tell(&mut self, subject: Subject) {
        let id = subject.id(self.current_problem());
        if let Some(last) = self.state.asked.last_mut() {
            last.topic = last.topic.take().or(id);
        }
        self.note(subject);
        match subject {
            Subject::Example => self.give_example(true),
            _ => self.say(Message::Answered(subject)),
        }
    }

    /// Keeps what has been told of the round's own problem.
    fn note(&mut self, subject: Subject) {
        let state = &mut self.state;
        match subject {
            Subject::Constraints => state.saw_constraints = true,
            _ if state.follow_up.is_some() => {}
            Subject::Shared(topic) => _ = state.topics.insert(topic),
            Subject::Own(place) => _ = state.clarified.insert(place),
            Subject::Example | Subject::Method | Subject::Other => {}
        }
    }
}
