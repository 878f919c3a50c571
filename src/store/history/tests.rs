//! The store under damage and contention, and what is read from it: grids, mistakes, the schedule.

use std::fs;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::json;

use super::*;
use crate::bank::{Bank, Set};
use crate::grid::{Grid, Size};
use crate::judge::Verdict;
use crate::practice::history::Activity;
use crate::practice::schedule::{self, Reason};
use crate::problems::MistakeId;

fn noon(day: i64) -> Timestamp {
    Timestamp::from_second((20_000 + day) * 86_400 + 43_200).unwrap()
}

fn today(day: i64) -> ZonedDateTime {
    noon(day).to_zoned_datetime(TimeZone::UTC)
}

fn solved(problem: &str, day: i64) -> Attempt {
    let code = Some("x = '{\"version\":1}' # é\n".into());
    Attempt {
        verdict: Verdict::Accepted.into(),
        submissions: 1,
        code,
        ..Attempt::new(Activity::Practice, problem, noon(day))
    }
}

fn failed(problem: &str, day: i64, mistake: &str) -> Attempt {
    let failing_grids = vec![Grid::filled(Size::new(1, 2), day)];
    Attempt {
        verdict: Verdict::WrongAnswer.into(),
        mistakes: vec![mistake.into()],
        failing_grids,
        ..solved(problem, day)
    }
}

fn stored(attempts: &[Attempt]) -> (tempfile::TempDir, HistoryFile) {
    let folder = tempfile::tempdir().unwrap();
    attempts.iter().for_each(|attempt| append(folder.path(), attempt).unwrap());
    let file = HistoryFile::read(folder.path()).unwrap();
    (folder, file)
}

fn whole(file: &HistoryFile) -> Vec<Attempt> {
    file.history.all.iter().map(|summary| file.attempt(summary).unwrap()).collect()
}

#[test]
fn a_write_cut_at_any_byte_costs_no_other_attempt() {
    let (before, torn, after) =
        (solved("1368", 0), failed("1368", 1, "two-loops"), solved("1631", 2));
    let [first, second, third] = [&before, &torn, &after].map(|it| serde_json::to_vec(it).unwrap());
    let (folder, file) = stored(&[]);
    for cut in 1..second.len() {
        let damaged = [&first, &b"\n"[..], &second[..cut]].concat();
        // The next writer may have looked at the end of the file before the tear, or after it.
        if cut % 8 == 0 {
            fs::write(&file.path, damaged).unwrap();
            append(folder.path(), &after).unwrap();
        } else {
            fs::write(&file.path, [&damaged, &third, &b"\n"[..]].concat()).unwrap();
        }
        let read = HistoryFile::read(folder.path()).unwrap();
        assert_eq!(
            (whole(&read), read.damaged),
            (vec![before.clone(), after.clone()], vec![2]),
            "{cut}"
        );
    }
}

/// These words come from types of `practice` and `judge`, where a rename would change the format.
#[test]
fn every_word_that_a_record_can_hold_is_written_as_it_was_read() {
    let verdicts = "unfinished unjudged accepted wrong-answer time-limit memory-limit output-limit \
                    runtime-error bad-output compile-error";
    let advice = |cue| json!({ "cue": cue, "mistake": "two-loops" });
    let ratings = json!({
        "communication": 1, "problem-solving": 2, "technical-competency": 3, "testing": 4,
    });
    let grids = json!([[[1, 2]], { "grid": [["a", "b"]], "parameters": { "k": 1 } }]);
    let cases = itertools::chain!(
        verdicts.split(' ').map(|verdict| ("verdict", json!(verdict))),
        ["practice", "drill", "interview"].map(|kind| ("kind", json!(kind))),
        ["submission", "hand-trace", "next-step"].map(|cue| ("advice", advice(cue))),
        [("ratings", ratings), ("failing_grids", grids)],
    );
    for (key, value) in cases {
        let mut record = json!(solved("1368", 0));
        record[key] = value;
        assert_eq!(json!(serde_json::from_value::<Attempt>(record.clone()).unwrap()), record);
    }
}

#[test]
fn long_records_written_at_once_are_all_kept() {
    let (folder, _) = stored(&[]);
    let write = || {
        for day in 0..5 {
            append(
                folder.path(),
                &Attempt { debrief: "word ".repeat(40_000), ..solved("1368", day) },
            )
            .unwrap();
        }
    };
    std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(write)));
    let file = HistoryFile::read(folder.path()).unwrap();
    assert_eq!((whole(&file).len(), file.warnings()), (40, vec![]));
    let text = std::fs::read_to_string(folder.path().join(HISTORY)).unwrap();
    assert_eq!(text.lines().count(), 40, "a script that reads a record a line meets no blank one");
}

#[test]
fn a_resumed_round_counts_once_and_keeps_its_number() {
    let (left, other) = (Attempt::new(Activity::Practice, "1368", noon(0)), solved("1631", 1));
    let finished = Attempt { id: left.id.clone(), ..solved("1368", 0) };
    let (_folder, file) = stored(&[left, other.clone(), finished.clone()]);
    assert_eq!(whole(&file), [finished, other]);
}

#[test]
fn failing_grids_are_the_users_own_newest_first_and_each_once() {
    let theirs = Attempt { kind: Activity::Interview, ..failed("1368", 4, "max-heap") };
    let days = [1, 2, 1].map(|day| failed("1368", day, "two-loops"));
    let (_folder, file) = stored(&[&days[..], &[failed("1631", 3, "two-loops"), theirs]].concat());
    assert_eq!(
        file.failing_grids("1368").iter().map(Grid::literal).collect::<Vec<_>>(),
        ["[[1,1]]", "[[2,2]]"]
    );
    let counts = |problem| {
        file.history
            .recurring_mistakes(problem)
            .iter()
            .map(|it| (it.id, it.count))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (counts(None), counts(Some("1631"))),
        (vec![(MistakeId::TwoLoops, 4)], vec![(MistakeId::TwoLoops, 1)])
    );
}

#[test]
fn a_mistake_that_has_stayed_away_is_fixed_and_gives_way() {
    let mut attempts = vec![failed("1368", 0, "two-loops"), failed("1368", 1, "two-loops")];
    attempts.extend((2..6).map(|day| solved("1368", day)).chain([failed("1368", 6, "max-heap")]));
    let (_folder, file) = stored(&attempts);
    let found: Vec<_> =
        file.history.recurring_mistakes(None).iter().map(|it| (it.id, it.is_fixed())).collect();
    assert_eq!(found, [(MistakeId::MaxHeap, false), (MistakeId::TwoLoops, true)]);
    let elsewhere = [&[failed("1631", 0, "two-loops")], &attempts[..]].concat();
    assert!(stored(&elsewhere).1.history.recurring_mistakes(None).iter().all(|it| !it.is_fixed()));
    assert_eq!([6, 7, 8].map(|day| file.history.streak(&today(day))), [7, 7, 0]);
}

#[test]
fn success_spaces_a_problem_out_help_less_so_and_failure_brings_it_back() {
    let due_in = |attempts: &[Attempt], day| {
        schedule::cards(&stored(attempts).1.history, &today(day))[0].due_in
    };
    let (first, second) = (solved("1368", 0), solved("1368", 2));
    let hinted = Attempt { hints: 2, ..second.clone() };
    // FSRS-6 gives a first "good" review a stability of 2.3 days.
    assert_eq!(due_in(std::slice::from_ref(&first), 0), 2);
    let [clean, helped] = [&second, &hinted].map(|next| due_in(&[first.clone(), next.clone()], 2));
    assert!(clean > helped && helped > 2, "{clean} {helped}");
    assert_eq!(due_in(&[first, second, failed("1368", 40, "two-loops")], 40), 1);
}

#[test]
fn the_pick_is_what_is_due_then_the_core_then_the_most_asked() {
    let bank = Bank::load(None).unwrap();
    let core = |id| bank.find(id).unwrap().clone();
    let beyond = |id: &str, companies| {
        let mut entry = core("1368");
        (entry.id, entry.core, entry.companies) = (id.into(), false, companies);
        entry
    };
    let entries = [beyond("a", 5), core("1368"), core("1631"), beyond("b", 50)];
    let picked = |attempts: &[Attempt], set, day| {
        let pick = schedule::pick(
            &entries,
            &stored(attempts).1.history,
            Activity::Practice,
            set,
            &today(day),
        )
        .unwrap();
        (pick.entry.id.as_str(), pick.reason)
    };
    let both = [solved("1368", 0), failed("1631", 0, "max-heap")];
    let given = Attempt { kind: Activity::Interview, ..solved("b", 0) };
    assert_eq!(picked(&[], Set::Core, 0), ("1368", Reason::New));
    assert_eq!(picked(&[given], Set::Core, 0), ("1368", Reason::New));
    assert_eq!(picked(&both[..1], Set::Core, 0), ("1631", Reason::New));
    assert_eq!(picked(&both[..1], Set::Core, 9), ("1368", Reason::Due));
    assert_eq!(picked(&both, Set::Core, 0), ("1631", Reason::Unsolved));
    assert_eq!(picked(&both, Set::Core, 9), ("1631", Reason::Due));
    assert_eq!(
        picked(&[solved("1368", 1), solved("1631", 0)], Set::Core, 1),
        ("1631", Reason::Soonest)
    );
    assert_eq!(picked(&[], Set::All, 0), ("1368", Reason::New));
    assert_eq!(picked(&both, Set::All, 0), ("b", Reason::New));
    assert_eq!(picked(&[&both[..], &[solved("b", 0)]].concat(), Set::All, 0), ("a", Reason::New));
}
