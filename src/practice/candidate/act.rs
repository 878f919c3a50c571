//! Acting on a candidate's intent.

use super::{Command, Given, Guess, Help, Intent, Message, Practice, Prompt, Remark, Stage};
use crate::practice::round::{CodeSource, Effect, NotUnderstood, Phase, Purpose};

impl Practice<'_> {
    /// What can be done at any stage, and what each stage allows.
    pub(super) fn act(&mut self, intent: Intent) {
        use Command::*;
        use Intent::Command as Do;
        if !matches!(intent, Intent::Answer(Given::Confirmation(_)) | Intent::Remark(Remark::Blank))
        {
            self.offer = None;
        }
        if !matches!(
            intent,
            Intent::Answer(Given::Points(_) | Given::Confirmation(_))
                | Intent::Remark(_)
                | Intent::Perhaps(_)
                | Intent::Unclear(_)
        ) {
            self.disputable = None;
        }
        match (intent, self.state.stage.clone()) {
            (Do(Quit), _) | (Do(Finish | Next), Stage::Over) => self.quit(),
            (Do(ListCommands), _) => self.say(Message::Help),
            (Do(Time), _) => self.say(Message::Time),
            (Do(Problem), _) => self.say(Message::Problem),
            (Do(Solution), Stage::Over) => self.say(Message::Solution),
            (Do(Solution), _) => self.say(Message::NotYetTheSolution),
            (Intent::Remark(Remark::Blank), Stage::Working) if self.state.clock.paused => {
                self.unpause()
            }
            (Intent::Remark(Remark::Blank), _) => {}
            (Intent::Unclear(why), _) => self.say(Message::NotUnderstood(why)),

            (Intent::Help(Help::LanguageNotes), Stage::Over) => self.say(Message::LanguageNotes),
            (Do(Debrief), Stage::Over) => self.say(Message::Debrief),
            (Intent::Remark(_), Stage::Over) => self.say(Message::GoOn),
            (_, Stage::Over) => self.does_not_fit(),

            (Do(Finish | Debrief), Stage::TimeUp) => self.debrief(),
            (Do(Resume), Stage::TimeUp) => {
                self.begin_overtime();
                self.proceed();
            }
            (intent, Stage::TimeUp) => {
                self.begin_overtime();
                self.work(intent);
            }
            (intent, _) => {
                let was_paused = self.state.clock.paused;
                if was_paused && !matches!(intent, Do(Pause)) {
                    self.unpause();
                }
                if !(was_paused && matches!(intent, Do(Resume))) {
                    self.work(intent);
                }
            }
        }
    }

    /// With the clock running.
    fn work(&mut self, intent: Intent) {
        match intent {
            Intent::Command(command) => self.obey(command),
            Intent::Question { text, about } => self.clarify(text, about),
            Intent::Plan(plan) if self.prompt() == Prompt::Faster => self.name_faster(plan),
            Intent::Plan(plan) => self.propose(plan),
            Intent::Complexity(cost) => self.hear_cost(cost),
            Intent::Answer(given) => self.answer(given),
            Intent::Help(help) => self.help(help),
            Intent::Skip => self.skip(),
            Intent::Remark(Remark::Insight(subject)) => self.say(Message::Insight(subject)),
            Intent::Remark(Remark::Diagnosis) => self.say(Message::WorthTrying),
            Intent::Remark(_) => {
                // At the end, the reply asks whether to finish.
                self.offer = (self.prompt() == Prompt::WrapUp).then_some(Guess::Finish);
                self.say(Message::GoOn)
            }
            Intent::Perhaps(guess) => self.offer(guess),
            Intent::Unclear(why) => self.say(Message::NotUnderstood(why)),
        }
    }

    pub(super) fn offer(&mut self, guess: Guess) {
        self.offer = Some(guess);
        self.say(Message::Offered(guess));
    }

    pub(super) fn take_up(&mut self, guess: Guess) {
        match guess {
            Guess::Question(subject) => self.tell(subject),
            Guess::Choice(index) => self.answer(Given::Choice(index)),
            Guess::Hint => self.help(Help::Hint),
            Guess::Skip => self.skip(),
            Guess::Next => self.move_on(),
            Guess::Submit => self.submit(CodeSource::Current),
            Guess::Finish => self.close(),
            // A yes to this is understood as the line that was in doubt.
            Guess::Meant(..) => self.does_not_fit(),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Next => self.move_on(),
            Command::Enter(phase) => {
                let testing = &mut self.state.testing;
                testing.was_volunteered |= phase == Phase::Test && !testing.was_invited;
                self.enter(phase);
            }
            Command::StartCoding => self.start_coding(),
            Command::Resume => self.say(Message::GoOn),
            Command::Undo => {
                self.state.hand.rows.pop();
                self.proceed();
            }
            Command::Restart => {
                self.state.hand.rows.clear();
                self.proceed();
            }
            Command::Edit => {
                self.reach_code();
                self.effects.push(Effect::Edit);
            }
            Command::Language(language) => self.effects.push(Effect::Start(language)),
            Command::Run(source) => {
                self.reach_code();
                self.grade(Purpose::Examples, source);
            }
            Command::Test(grid, expected) => self.test(grid, expected),
            Command::Submit(source) => self.submit(source),
            Command::Twist => self.ask_for_follow_up(),
            Command::Quiz => self.ask_for_puzzle(),
            Command::Pause => {
                self.state.clock.paused = true;
                self.say(Message::Time);
            }
            Command::Finish | Command::Debrief => self.close(),
            // `act` has dealt with the rest, which are the same at every stage.
            _ => {}
        }
    }

    /// What has been asked is passed over only if they say so again.
    fn start_coding(&mut self) {
        match self.state.clock.phase {
            Phase::Clarify => self.enter(Phase::Approach),
            Phase::Approach if !std::mem::replace(&mut self.was_held_back, true) => {
                self.say(Message::OneThingFirst)
            }
            Phase::Approach => self.enter(Phase::Code),
            _ => self.say(Message::GoOn),
        }
    }

    /// Working on the code is the Code phase, whether or not the user said so.
    pub(super) fn reach_code(&mut self) {
        if self.state.clock.phase < Phase::Code {
            self.enter(Phase::Code);
        }
    }

    fn unpause(&mut self) {
        self.state.clock.paused = false;
        self.say(Message::Time);
    }

    fn begin_overtime(&mut self) {
        (self.state.stage, self.state.overtime) = (Stage::Working, true);
        self.say(Message::Overtime);
    }

    pub(super) fn quit(&mut self) {
        if self.state.stage == Stage::TimeUp {
            self.stop_clock();
        }
        self.effects.push(Effect::Leave);
    }

    pub(super) fn does_not_fit(&mut self) {
        self.say(Message::NotUnderstood(NotUnderstood::Unknown));
    }
}
