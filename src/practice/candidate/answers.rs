//! A candidate's answer to the present prompt, or their wish to skip it.

use super::state::QuestionRecord;
use super::{AnswerRecord, CostVerdict, Given, Message, PlanStep, Practice, Prompt};
use crate::practice::listening::{StatedPlan, is_on_topic, points_made};

impl Practice<'_> {
    pub(super) fn answer(&mut self, given: Given) {
        match (given, self.prompt()) {
            (Given::Confirmation(is_meant), _) => match self.offer.take() {
                Some(guess) if is_meant => self.take_up(guess),
                Some(guess) => self.say(Message::Declined(guess)),
                None => self.does_not_fit(),
            },
            (Given::KeepPlan, Prompt::Rethink | Prompt::Better) => self.keep_plan(),
            (Given::Holds(holds), Prompt::FollowUp) => self.weigh_holding(holds),
            (Given::Case, _) => self.say(Message::GridWanted),
            (Given::Choice(index), Prompt::Choice(question)) => self.choose(question, index + 1),
            (Given::Choice(index), Prompt::Puzzle) => self.solve_puzzle(index),
            (Given::Words(text), Prompt::FreeAnswer(question)) => self.explain(question, text),
            (Given::Words(text), Prompt::Points(question)) => self.elaborate(question, &text),
            (Given::Mark(mark), Prompt::Mark(question)) => self.self_mark(question, Some(mark)),
            (Given::Points(ticked), _) => self.correct(ticked),
            (Given::Row(row), Prompt::Row(_)) => self.add_row(row),
            (Given::Matrix(matrix), _) => self.check_matrix(&matrix),
            (Given::HandAnswer(answer), _) => self.check_hand_answer(answer),
            (Given::Expectation(answer), Prompt::Expectation) => self.expect(Some(answer)),
            _ => self.does_not_fit(),
        }
    }

    /// Passes over the present question or, where there is none, the phase.
    pub(super) fn skip(&mut self) {
        match self.prompt() {
            Prompt::Plan => {
                self.state.planning.step = PlanStep::Settled;
                self.proceed();
            }
            Prompt::Complexity => {
                self.conclude_cost(self.state.planning.latest().cloned(), CostVerdict::Skipped)
            }
            Prompt::Rethink | Prompt::Better => self.keep_plan(),
            Prompt::Faster => self.name_faster(StatedPlan::default()),
            Prompt::Choice(question) | Prompt::FreeAnswer(question) => {
                self.say(Message::Chose { question, right: None });
                self.reply(question, AnswerRecord::Skipped)
            }
            Prompt::Mark(question) => self.self_mark(question, None),
            Prompt::Points(question) => self.conclude_answer(question, true),
            Prompt::Row(_) | Prompt::HandAnswer => self.skip_hand(),
            Prompt::Expectation => self.expect(None),
            Prompt::FollowUp => self.give_up_follow_up(),
            Prompt::Puzzle => {
                self.say(Message::PuzzleSolved(None));
                self.close_puzzle(AnswerRecord::Skipped)
            }
            _ => self.move_on(),
        }
    }

    /// The choice is counted from 1.
    fn choose(&mut self, question: usize, choice: usize) {
        let correct = self.entry.questions[question].correct.as_ref();
        let right = correct.is_some_and(|correct| *correct.get_ref() == choice);
        self.say(Message::Chose { question, right: Some(right) });
        self.reply(question, AnswerRecord::Chosen { choice, right });
    }

    fn reply(&mut self, question: usize, answer: AnswerRecord) {
        self.state.replies.push(QuestionRecord { question, answer, heard: Vec::new() });
        self.proceed();
    }

    /// Matches a free answer against its key points. They are asked for more, unless it made them all,
    /// or was about something else altogether.
    fn explain(&mut self, place: usize, text: String) {
        let question = &self.entry.questions[place];
        let (heard, all) = (points_made(question, &text), question.points.len());
        let is_settled = all > 0 && (heard.len() == all || !is_on_topic(question, &text));
        let answer = AnswerRecord::Written(text);
        self.state.replies.push(QuestionRecord { question: place, answer, heard });
        if is_settled { self.conclude_answer(place, false) } else { self.proceed() }
    }

    /// What they add is heard together with what they said first.
    fn elaborate(&mut self, place: usize, more: &str) {
        for reply in self.state.replies.iter_mut().filter(|reply| reply.question == place) {
            if let AnswerRecord::Written(text) = &mut reply.answer {
                *text = format!("{text} {more}");
                reply.heard = points_made(&self.entry.questions[place], text);
            }
        }
        self.conclude_answer(place, true);
    }

    fn conclude_answer(&mut self, place: usize, is_on_topic: bool) {
        let heard = self.heard_points(place).to_vec();
        let is_disputable = is_on_topic && heard.len() < self.entry.questions[place].points.len();
        self.disputable = is_disputable.then_some(place);
        self.say(Message::Compared(place, is_disputable));
        self.tick(place, heard);
        self.proceed();
    }

    /// The question of the free answer whose key points the candidate may still set.
    pub(super) fn open_answer(&self) -> Option<usize> {
        match self.awaited() {
            Prompt::Points(question) => Some(question),
            _ => self.disputable,
        }
    }

    pub fn heard_points(&self, question: usize) -> &[usize] {
        let reply = self.state.replies.iter().find(|reply| reply.question == question);
        reply.map_or(&[], |reply| &reply.heard)
    }

    fn correct(&mut self, ticked: Vec<usize>) {
        let Some(question) = self.open_answer() else { return self.does_not_fit() };
        let was_awaited = self.disputable.take() != Some(question);
        self.say(Message::Corrected(ticked.len()));
        self.tick(question, ticked);
        if was_awaited {
            self.proceed();
        }
    }

    fn self_mark(&mut self, question: usize, mark: Option<u8>) {
        self.mark(question, mark, None);
        self.proceed();
    }

    /// Marks a free answer by its key points.
    fn tick(&mut self, question: usize, ticked: Vec<usize>) {
        let points = self.entry.questions[question].points.len();
        let mark = 1 + (3 * ticked.len() + (points - 1) / 2) / points;
        self.mark(question, Some(mark as u8), Some(ticked));
    }

    fn mark(&mut self, question: usize, mark: Option<u8>, ticked: Option<Vec<usize>>) {
        for reply in self.state.replies.iter_mut().filter(|reply| reply.question == question) {
            if let AnswerRecord::Written(text) | AnswerRecord::Rated { text, .. } = &reply.answer {
                reply.answer =
                    AnswerRecord::Rated { text: text.clone(), mark, ticked: ticked.clone() };
            }
        }
    }
}
