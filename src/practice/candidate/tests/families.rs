//! Rounds on the problems that have no cost matrix.

use super::*;
use crate::bank::Method;
use crate::grid::Answer;

fn direct() -> impl Iterator<Item = &'static BankEntry> {
    BANK.entries().iter().filter(|entry| entry.problem.direct().is_some())
}

#[test]
fn every_problem_has_all_that_a_round_needs() {
    assert_eq!(direct().count(), 24);
    for entry in direct() {
        let has_solution = |language| entry.solutions.iter().any(|it| it.language == language);
        let phases = entry.questions.iter().map(|it| it.phase as u8).unique().count();
        let parts = [
            ("hints", entry.hints.len() >= 3),
            ("examples", entry.examples.len() >= 2),
            ("clarifications", entry.clarifications.len() >= 3),
            ("questions", phases == 3),
            (
                "key points",
                entry.questions.iter().all(|it| it.choices.is_empty() != it.points.is_empty()),
            ),
            ("mistakes", catchable(entry).len() >= 3),
            ("solutions", has_solution("python") && has_solution("csharp")),
            ("a best plan", entry.plans.iter().any(|it| it.standing == Soundness::Best)),
            ("a follow-up", entry.next.as_ref().is_none_or(|id| BANK.find(id).is_ok())),
        ];
        parts.iter().for_each(|(part, is_there)| assert!(is_there, "{} lacks {part}", entry.id));
    }
}

#[test]
fn every_flawed_plan_meets_a_grid_that_breaks_it() {
    for entry in direct() {
        for rated in entry.plans.iter().filter(|plan| plan.standing == Soundness::Flawed) {
            let (mut player, method) = (play(entry), Some(rated.method));
            player
                .types("next")
                .means(Intent::Plan(StatedPlan { method, ..StatedPlan::default() }));
            assert_eq!(player.round.prompt(), Prompt::HandAnswer, "{} {method:?}", entry.id);
            let right = entry.problem.known_answer(&player.round.state.agenda.grid).unwrap();
            player.types(&right.to_string());
            assert!(player.says(|it| matches!(it, Message::Traced(true))), "{} {right}", entry.id);
            assert!(
                player.says(|it| matches!(it, Message::Refuted(it) if it.claim.is_wrong(&right)))
            );
        }
    }
}

#[test]
fn a_method_is_heard_in_the_light_of_the_problem() {
    let cases = [
        ("200", "flood fill each island I meet and count them", Method::FloodFill),
        ("542", "multi-source BFS from all the zeros", Method::ManySources),
        ("994", "multi-source BFS from all the rotten ones", Method::Queue),
        ("79", "DFS with backtracking", Method::Backtracking),
        ("1631", "DFS with backtracking", Method::Dfs),
        ("212", "put the words in a trie and backtrack", Method::Trie),
        ("240", "flatten it and do one binary search", Method::OneList),
        ("240", "start at the top right and drop a row or a column", Method::Staircase),
        ("48", "transpose, then reverse each row", Method::Transpose),
    ];
    for (id, text, method) in cases {
        assert_eq!(StatedPlan::read(text, BANK.find(id).unwrap()).method, Some(method), "{text}");
    }
}

#[test]
fn a_test_takes_the_arguments_and_the_answer_of_its_problem() {
    let cases = [
        ("79", "test AB / CD, word = ABD expect yes", "true"),
        ("48", "test 1 2 / 3 4 gives 3 1 / 4 2", "[[3,1],[4,2]]"),
        ("417", "test [[1,1]] expect (0,1) (0,0)", "[[0,0],[0,1]]"),
        ("212", r#"test [["a","b"]], words = ["ba","c"] expect ba"#, r#"["ba"]"#),
        ("286", "test 0 INF expect 0 1", "[[0,1]]"),
    ];
    for (id, line, right) in cases {
        let right: Answer = serde_json::from_str(right).unwrap();
        let mut player = play(BANK.find(id).unwrap());
        player.types(line);
        let is_as_expected = |it: &Message| matches!(it, Message::Tested { coverage, expected, .. } if coverage.answer == right && expected.as_ref() == Some(&right));
        assert!(player.says(is_as_expected), "{line}");
    }
}

#[test]
fn the_next_problem_in_the_family_is_the_follow_up() {
    let (first, next) = (BANK.find("200").unwrap(), BANK.find("695").unwrap());
    assert_eq!(first.next.as_ref(), Some(&next.id));
    let mut player = open(first, std::slice::from_ref(next), PastRounds::default());
    player.types("submit mine.py").judged(ACCEPTED, 1);
    assert_eq!(
        (player.round.prompt(), &player.round.current_problem().id),
        (Prompt::FollowUp, &next.id)
    );
    assert_eq!(resume(&player).round.current_problem().id, next.id);
}
