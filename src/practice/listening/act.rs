//! What a line is doing, whatever the problem: how likely it is to be each act, where it was said.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;

use super::regression::{Features, Regression};
use super::talk::Talk;
use super::words::{slip_of, stem};
use super::{method, question};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// To be shown the edit, the line, or the model solution.
    Fix,
    Line,
    Solution,
    Hint,
    /// To know why the last run went as it did.
    Why,
    Stuck,
    /// Not to know the answer.
    Unsure,
    Skip,
    /// To go on to whatever comes next.
    Next,
    /// To have nothing more to ask or to say.
    Ready,
    GiveUp,
    Finish,
    Pause,
    Time,
    /// To hear the task, or the last question, again.
    Repeat,
    /// To see the grid on which the last run failed.
    Failure,
    Edit,
    Run,
    Submit,
    Test,
    /// To start on the code.
    Code,
    Language,
    /// To be told whether all is well so far.
    Check,
    /// To keep the plan.
    Keep,
    /// To have meant what the model answer says.
    Claim,
    /// About the task.
    Question,
    /// It describes a case to test.
    Case,
    /// It says whether a method still holds.
    Holding,
    Plan,
    /// Another plan takes the place of the last.
    Change,
    Cost,
    /// It answers a question, or gives a reason.
    Explanation,
    /// It tells of the code as that is written or traced.
    Narration,
    /// It says what was wrong with the code.
    Diagnosis,
    /// It restates the task, or notices something about it.
    Gist,
    /// Small talk, feelings, and playing for time.
    Chat,
}

/// What was going on when a line was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    Clarify,
    Plan,
    Rethink,
    Cost,
    Hand,
    Answer,
    Code,
    Failed,
    Test,
    FollowUp,
    End,
}

#[derive(Deserialize)]
struct ActFile {
    expected: BTreeMap<Setting, BTreeMap<Act, f32>>,
    parts: BTreeMap<String, String>,
}

/// How often an act is expected in a setting that does not list it.
const RARE: f32 = 0.3;
/// The other files have so many questions and plans that only one in this many is taken.
const SAMPLED: usize = 3;

/// A stem, or a part that words play.
type Term = u32;
const EDGE: Term = 0;
const NUMBER: Term = 1;
const UNKNOWN: Term = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Term(Term),
    /// A word as it is spelt, since "run" is a wish and "running" is not.
    Spelling(u32),
    Pair(Term, Term),
    /// The first words of a clause, without its padding.
    Opening(Term, Term),
    /// The first without its lead too.
    Head(Term),
    Length(u32),
    QuestionMark,
    Asking,
    Symbols,
}

#[derive(Clone, Copy)]
struct Word {
    spelling: u32,
    stem: Term,
    /// Its stem, if it plays none.
    part: Term,
}

struct Lexicon(HashMap<String, Word>);

impl Lexicon {
    fn new<'a>(words: impl Iterator<Item = &'a str>, parts: &'a BTreeMap<String, String>) -> Self {
        let listed = parts.values().zip(UNKNOWN + 1..);
        let listed =
            listed.flat_map(|(all, part)| all.split_whitespace().map(move |it| (it, part)));
        let listed = listed.collect_vec();
        let played: HashMap<_, _> = listed.iter().rev().map(|it| (stem(it.0), it.1)).collect();
        let (mut stems, first) = (HashMap::new(), UNKNOWN + 1 + parts.len() as Term);
        let read = |(word, spelling): (&str, u32)| {
            let (own, next) = (stem(word), first + stems.len() as Term);
            let part = played.get(&own).copied().or(is_number(word).then_some(NUMBER));
            let stem = *stems.entry(own).or_insert(next);
            (word.to_owned(), Word { spelling, stem, part: part.unwrap_or(stem) })
        };
        Lexicon(words.chain(listed.iter().map(|it| it.0)).unique().zip(1..).map(read).collect())
    }

    /// An unknown word is read as another form of a known one, or as a slip.
    fn read(&self, word: &str) -> Word {
        let known = self.0.get(word).or_else(|| self.0.get(&stem(word)));
        let known = known.or_else(|| self.0.get(slip_of(word, self.0.keys())?));
        let part = if is_number(word) { NUMBER } else { UNKNOWN };
        known.copied().unwrap_or(Word { spelling: 0, stem: UNKNOWN, part })
    }

    fn features(&self, talk: &Talk) -> Features<Feature> {
        use Feature::*;
        let edge = Word { spelling: 0, stem: EDGE, part: EDGE };
        let mut features = Vec::new();
        for [said, clause, bare] in &talk.clauses {
            let words = said.split(' ').map(|word| self.read(word)).collect_vec();
            for word in &words {
                let spelling = (Spelling(word.spelling), 0.4);
                features.extend([(Term(word.stem), 1.0), (Term(word.part), 1.0), spelling]);
            }
            for (one, other) in [&edge].into_iter().chain(&words).chain([&edge]).tuple_windows() {
                let pairs = [Pair(one.stem, other.stem), Pair(one.part, other.part)];
                features.extend(pairs.map(|pair| (pair, 0.6)));
            }
            let at = |text: &str, at| text.split(' ').nth(at).map_or(edge, |it| self.read(it));
            let (first, second, head) = (at(clause, 0), at(clause, 1), at(bare, 0));
            let openings =
                [(first.stem, EDGE), (first.stem, second.stem), (first.part, second.part)];
            features.extend(openings.map(|(first, second)| (Opening(first, second), 0.6)));
            features.extend([(Head(head.stem), 0.6), (Head(head.part), 0.6)]);
        }
        features.push((Length(talk.words().clamp(1, 16).ilog2()), 0.6));
        features.extend(talk.has_question_mark.then_some((QuestionMark, 1.0)));
        features.extend(talk.asks().then_some((Asking, 2.0)));
        features.extend(talk.has_symbols.then_some((Symbols, 1.0)));
        features
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit())
}

struct Model {
    /// One for each class.
    acts: Vec<Act>,
    expected: BTreeMap<Setting, BTreeMap<Act, f32>>,
    lexicon: Lexicon,
    regression: Regression<Feature>,
}

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let text = include_str!("../../../problems/general/act-wordings.toml");
    let own: BTreeMap<Act, String> = toml::from_str(text).expect("the file is sound");
    let text = include_str!("../../../problems/general/acts.toml");
    let ActFile { expected, parts } = toml::from_str(text).expect("the file is sound");
    let acts = own.keys().copied().collect_vec();
    let lines = own.iter().flat_map(|(act, lines)| lines.lines().map(|line| (*act, line)));
    let questions = question::wordings().step_by(SAMPLED).map(|it| (Act::Question, it.as_str()));
    let plans = method::wordings().step_by(SAMPLED).map(|it| (Act::Plan, it.as_str()));
    let class = |act| acts.binary_search(&act).expect("every act has wordings");
    let all = lines.chain(questions).chain(plans).map(|(act, line)| (class(act), Talk::new(line)));
    let all = all.collect_vec();
    let clauses = all.iter().flat_map(|(_, talk)| &talk.clauses);
    let lexicon = Lexicon::new(clauses.flat_map(|[said, ..]| said.split(' ')), &parts);
    let examples = all.iter().map(|(class, talk)| (*class, lexicon.features(talk))).collect_vec();
    let regression = Regression::fit(&examples, acts.len());
    Model { acts, expected, lexicon, regression }
});

/// Fits the classifier on another thread, so that it is ready before a line has been typed.
pub fn prepare() {
    std::thread::spawn(|| _ = LazyLock::force(&MODEL));
}

impl Talk {
    /// Every act with its chance, the likeliest first. `favour` is how many times likelier than usual
    /// an act is, by what else is known of the line and the round.
    pub fn acts(&self, setting: Setting, favour: impl Fn(Act) -> f32) -> Vec<(Act, f32)> {
        let Model { acts, expected, lexicon, regression } = &*MODEL;
        let prior = |act: &Act| expected[&setting].get(act).unwrap_or(&RARE) * favour(*act);
        let prior = acts.iter().map(prior).collect_vec();
        let chances = regression.chances(&lexicon.features(self), &prior);
        acts.iter().copied().zip(chances).sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
    }

    /// Whether any of its words is in an example, without which its acts are a mere guess.
    pub fn is_familiar(&self) -> bool {
        let mut words = self.clauses.iter().flat_map(|[said, ..]| said.split(' '));
        words.any(|word| !is_number(word) && MODEL.lexicon.0.contains_key(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeliest(line: &str, setting: Setting) -> Act {
        Talk::new(line).acts(setting, |_| 1.0)[0].0
    }

    #[test]
    fn every_act_has_wordings_and_every_setting_its_expectations() {
        assert_eq!(MODEL.acts.len(), Act::Chat as usize + 1);
        assert_eq!(MODEL.expected.len(), Setting::End as usize + 1);
    }

    #[test]
    fn a_wish_is_heard_through_its_padding_and_not_inside_another_sentence() {
        let cases = [
            ("Ok, so... could I maybe get a hint, please?", Act::Hint),
            ("can I move on a diagonal", Act::Question),
            ("I AM STUCK", Act::Stuck),
            ("can the walker get stuck", Act::Question),
            ("then I skip the cells that are water", Act::Narration),
            ("pleese exeucte it", Act::Run),
        ];
        assert_eq!(cases.map(|(line, _)| (line, likeliest(line, Setting::Code))), cases);
    }

    #[test]
    fn the_setting_tips_what_a_line_is() {
        let settings = [Setting::Plan, Setting::Code, Setting::Answer];
        let chances = settings.map(|it| {
            let all = Talk::new("mark each cell and push its neighbours").acts(it, |_| 1.0);
            all.into_iter().find(|it| it.0 == Act::Narration).unwrap().1
        });
        assert!(chances[1] > 3.0 * chances[0].max(chances[2]), "{chances:?}");
    }
}
