//! Questions and plans by a writer who had not seen the wordings. Keep them out of the wordings.

use itertools::Itertools;

use super::{Listener, StatedPlan, Understood, points_made};
use crate::bank::{Bank, Method};

/// Each line has a problem, the labels that will do with `-` for none, and the text.
fn lines(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    file.lines().map(|line| line.split('\t').collect_tuple().unwrap())
}

/// The bounds are in hundredths: the least that is understood, and the most that is taken for another.
fn assert_mostly_understood(heard: &[(&str, Option<String>)], [least, most]: [usize; 2]) {
    let is_right = |(labels, id): &&(&str, Option<String>)| {
        labels.split(',').contains(&id.as_deref().unwrap_or("-"))
    };
    let (all, right) = (heard.len(), heard.iter().filter(is_right).count());
    let wrong = heard.iter().filter(|it| it.1.is_some() && !is_right(it)).count();
    println!("{right} of {all} understood, {wrong} taken for another");
    assert!(all >= 50 && 100 * right >= least * all && 100 * wrong <= most * all);
}

fn questions_heard(file: &str) -> Vec<(&str, Option<String>)> {
    let (bank, mut heard) = (Bank::load(None).unwrap(), Vec::new());
    for (problem, own) in lines(file).into_group_map_by(|it| it.0) {
        let entry = bank.find(problem).unwrap();
        let listener = Listener::new(entry);
        heard.extend(own.into_iter().map(|(_, labels, text)| match listener.understand(text) {
            Understood::Sure(subject) => (labels, subject.id(entry)),
            Understood::Near(_) => (labels, None),
        }));
    }
    heard
}

#[test]
fn unseen_questions() {
    let file = include_str!("../../../tests/fixtures/own-words/questions.tsv");
    assert_mostly_understood(&questions_heard(file), [85, 3]);
}

#[test]
fn unseen_questions_on_the_other_families() {
    let file = include_str!("../../../tests/fixtures/own-words/family-questions.tsv");
    assert_mostly_understood(&questions_heard(file), [75, 8]);
}

#[test]
fn unseen_plans() {
    let id = |method: Method| serde_json::json!(method).as_str().map(String::from);
    let plans = lines(include_str!("../../../tests/fixtures/own-words/plans.tsv"));
    let bank = Bank::originals();
    let entry = bank.find("1631").unwrap();
    let heard =
        plans.map(|(_, labels, text)| (labels, StatedPlan::read(text, entry).method.and_then(id)));
    assert_mostly_understood(&heard.collect_vec(), [85, 3]);
}

#[test]
fn unseen_plans_on_their_own_problems() {
    let id = |method: Method| serde_json::json!(method).as_str().map(String::from);
    let plans = lines(include_str!("../../../tests/fixtures/own-words/family-plans.tsv"));
    let bank = Bank::load(None).unwrap();
    let hear =
        |problem, text| StatedPlan::read(text, bank.find(problem).unwrap()).method.and_then(id);
    let heard = plans.map(|(problem, labels, text)| (labels, hear(problem, text)));
    assert_mostly_understood(&heard.collect_vec(), [80, 5]);
}

/// A model answer makes its own points in other words, and seldom those of another question.
#[test]
fn key_points_are_heard_in_their_own_model_answer_and_seldom_in_another() {
    let bank = Bank::load(None).unwrap();
    let all = bank.entries().iter().flat_map(|entry| &entry.questions);
    let free = all.filter(|it| !it.points.is_empty()).unique_by(|it| &it.ask).collect_vec();
    let heard = |shift| -> usize {
        let answers = free.iter().cycle().skip(shift);
        free.iter().zip(answers).map(|(it, other)| points_made(it, &other.answer).len()).sum()
    };
    let (points, own, others) =
        (free.iter().map(|it| it.points.len()).sum::<usize>(), heard(0), heard(37));
    println!("of {points} points, {own} are heard in their own answer and {others} in another");
    assert!(100 * own >= 90 * points && 100 * others <= 10 * points);
}

#[test]
fn key_points_are_heard_in_a_candidates_own_words() {
    let (bank, mut counts) = (Bank::load(None).unwrap(), [[0; 2]; 2]);
    for line in include_str!("../../../tests/fixtures/own-words/explanations.tsv").lines() {
        let (problem, ask, made, text) = line.split('\t').collect_tuple().unwrap();
        let question = bank
            .find(problem)
            .unwrap()
            .questions
            .iter()
            .find(|it| it.ask.starts_with(ask))
            .unwrap();
        let heard = points_made(question, text);
        for point in 0..question.points.len() {
            let (is_made, is_heard) =
                (made.contains(&(point + 1).to_string()), heard.contains(&point));
            counts[usize::from(is_made)][usize::from(is_heard)] += 1;
            if is_made != is_heard {
                println!("{} {} in {line}", if is_made { "missed" } else { "imagined" }, point + 1);
            }
        }
    }
    let [[absent, imagined], [missed, heard]] = counts;
    println!(
        "{heard} of {} points heard, and {imagined} of {} imagined",
        heard + missed,
        absent + imagined
    );
    assert!(heard >= 2 * missed && 5 * imagined <= absent);
}
