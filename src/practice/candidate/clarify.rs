//! A candidate's clarifying questions.

use serde::{Deserialize, Serialize};

use super::{Aid, Message, Practice, State};
use crate::bank::{BankEntry, Topic};
use crate::practice::listening::{Listener, Subject, Understood};
use crate::practice::round::typed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub text: String,
    /// `None` if it was not answered.
    pub topic: Option<String>,
}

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
    pub(super) fn understand(&mut self, question: &str) -> Understood {
        let entry = self.in_hand();
        self.listener.get_or_insert_with(|| Listener::new(entry)).understand(question)
    }

    pub(super) fn show_menu(&mut self) {
        if self.state.is_live && !self.in_hand().clarifications.is_empty() {
            self.state.aids.insert(Aid::Menu);
        }
        self.say(Message::Menu);
    }

    pub(super) fn clarify(&mut self, question: &str) {
        let listed = &self.in_hand().clarifications;
        match typed::choice(question, listed.len()) {
            // Or the numbers would be the menu, at no cost.
            Some(_) if self.state.is_live && !self.state.aids.contains(&Aid::Menu) => {
                self.say(Message::NotUnderstood(None))
            }
            Some(place) => {
                let topic = listed[place].topics.first().cloned();
                let topic = topic.or_else(|| Subject::Own(place).id(self.in_hand()));
                self.state.asked.push(Asked { text: question.into(), topic });
                self.note(Subject::Own(place));
                self.say(Message::Clarified(place));
            }
            None if question.parse::<i64>().is_ok() => self.say(Message::NotUnderstood(None)),
            // Each of several questions on one line is answered.
            None => {
                let parts = question.split_inclusive("? ").map(str::trim);
                let heard: Vec<Understood> = parts.take(4).map(|it| self.understand(it)).collect();
                let sure = heard.iter().filter_map(|heard| match *heard {
                    Understood::Sure(subject) => subject.id(self.in_hand()).map(|_| subject),
                    Understood::Near(_) => None,
                });
                let mut sure: Vec<Subject> = sure.collect();
                sure.dedup();
                self.state.asked.push(Asked { text: question.into(), topic: None });
                match self.understand(question) {
                    _ if sure.len() > 1 => sure.into_iter().for_each(|it| self.tell(it)),
                    Understood::Sure(subject) => self.tell(subject),
                    Understood::Near(subject) => {
                        self.offer = Some(subject);
                        self.say(Message::Offered(subject));
                    }
                }
            }
        }
    }

    /// Answers the latest question.
    pub(super) fn tell(&mut self, subject: Subject) {
        let id = subject.id(self.in_hand());
        if let Some(last) = self.state.asked.last_mut() {
            last.topic = last.topic.take().or(id);
        }
        self.note(subject);
        self.say(Message::Answered(subject));
    }

    /// Keeps what has been told of the round's own problem.
    fn note(&mut self, subject: Subject) {
        let state = &mut self.state;
        match subject {
            Subject::Constraints => state.saw_constraints = true,
            _ if state.sequel.is_some() => {}
            Subject::Shared(topic) => _ = state.topics.insert(topic),
            Subject::Own(place) => _ = state.clarified.insert(place),
            Subject::Example | Subject::Method | Subject::Other => {}
        }
    }
}
