//! Which intent a line is taken for.

use super::*;
use crate::practice::listening::Act;
use crate::practice::round::NotUnderstood;

#[test]
fn what_was_just_asked_tips_what_a_line_means() {
    type Check = fn(&Intent) -> bool;
    let (plan, code, words) = ("next", "next; a heap; skip; code", "follow-up; skip");
    let cases: [(&str, &str, Check); 17] = [
        (
            "",
            "how big can it be? can it be empty?",
            |it| matches!(it, Intent::Question { about: About::Sure(both), .. } if both.len() == 2),
        ),
        ("", "no more questions", |it| matches!(it, Intent::Command(Command::Next))),
        ("", "ok, thanks", |it| matches!(it, Intent::Remark(Remark::Thanks))),
        ("", "hnit", |it| matches!(it, Intent::Unclear(NotUnderstood::Typo("hint")))),
        (plan, "run a BFS from the corner", |it| matches!(it, Intent::Plan(_))),
        (plan, "may I modify the input?", |it| matches!(it, Intent::Question { .. })),
        (
            "a heap",
            "O(mn)",
            |it| matches!(it, Intent::Complexity(it) if it.time.unwrap().growth() == Growth::Linear),
        ),
        ("next; plain BFS", "the top row is 0, 1 and 1", |it| {
            matches!(it, Intent::Answer(Given::Row(_)))
        }),
        ("next; two loops; skip", "I will stick with it", |it| {
            matches!(it, Intent::Answer(Given::KeepPlan))
        }),
        ("0-1 BFS; O(mn)", "answer 3", |it| matches!(it, Intent::Answer(Given::Choice(2)))),
        ("0-1 BFS; O(mn); pause", "3", |it| matches!(it, Intent::Answer(Given::Choice(2)))),
        (code, "now I push it on the heap", |it| {
            matches!(it, Intent::Remark(Remark::ThinkingAloud))
        }),
        (code, "a deque would do better", |it| matches!(it, Intent::Plan(_))),
        (code, "test [[1,7]]", |it| matches!(it, Intent::Unclear(NotUnderstood::Unreadable(_)))),
        (code, "lang cobol", |it| matches!(it, Intent::Unclear(NotUnderstood::Unreadable(_)))),
        (words, "test every neighbour", |it| matches!(it, Intent::Answer(Given::Words(_)))),
        (words, "heap", |it| matches!(it, Intent::Answer(Given::Words(_)))),
    ];
    for (before, line, is_meant) in cases {
        assert!(is_meant(&sit().types(before).round.understand(line)), "{line} after {before}");
    }
}

#[test]
fn a_test_grid_is_read_as_code_or_from_a_sentence() {
    let (player, wanted) = (sit(), grid("[[1,1],[2,2]]"));
    for line in [
        "int[][] grid = {{1,1},{2,2}}; expect 1",
        "1 1 / 2 2 expect 1",
        "[[1,1],[2,2]] -> 1",
        "[[1,1],[2,2]] = 1",
        "Let's try [[1,1],[2,2]], that should give 1 since no arrow points down.",
        "I'd try [[1,1],[2,2]], which should give 1.",
    ] {
        let intent = player.round.understand(&format!("test {line}"));
        assert!(
            matches!(intent, Intent::Command(Command::Test(it, Some(one))) if it == wanted && one == 1.into()),
            "{line}"
        );
    }
}

#[test]
fn a_line_in_doubt_changes_nothing_until_yes_says_what_it_was() {
    let mut player = sit();
    player.types("next; skip; code").round.hear("how long is left?");
    player.means(Intent::Perhaps(Guess::Meant(Act::Time, IntentKind::Command)));
    assert!(matches!(player.effects[..], [Effect::Say(Message::Offered(_))]));
    assert!(matches!(player.round.understand("no"), Intent::Answer(Given::Confirmation(false))));
    assert!(player.types("; yes").says(|it| matches!(it, Message::Time)));
}

#[test]
fn an_answer_to_what_was_not_asked_changes_nothing() {
    let mut player = sit();
    let before = format!("{:?}", player.round.state());
    for given in [Given::Choice(0), Given::Mark(4), Given::Confirmation(true), Given::KeepPlan] {
        assert!(player.means(given).says(|it| matches!(it, Message::NotUnderstood(_))));
        assert_eq!(format!("{:?}", player.round.state()), before);
    }
}
