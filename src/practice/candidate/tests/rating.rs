//! What each rating goes by.

use super::lines::situated;
use super::*;

fn rated(player: &Player<Practice>, dimension: Dimension) -> Option<u8> {
    player.round.state().rating(player.round.entry, dimension)
}

#[test]
fn a_solved_follow_up_does_not_make_up_for_a_failure_or_for_being_shown_the_edit() {
    for (help, mark) in [("", 3), ("line", 3), ("fix", 2)] {
        let mut player = situated("1368", "failed deque");
        player.types(help).types("submit").judged(ACCEPTED, 0).types("submit").judged(ACCEPTED, 0);
        assert!(player.round.state().follow_up.as_ref().unwrap().is_solved());
        assert_eq!(rated(&player, Dimension::TechnicalCompetency), Some(mark), "{help}");
    }
}

#[test]
fn the_edit_counts_against_code_that_was_then_accepted_at_once() {
    let (mut player, failing) = (situated("1368", "code deque"), grid("[[1,2]]"));
    player
        .types("run")
        .graded(Some(failure(&failing)))
        .types("fix")
        .graded(Some(failure(&failing)));
    player.types("submit mine").judged(ACCEPTED, 0);
    assert_eq!(rated(&player, Dimension::TechnicalCompetency), Some(2));
}

#[test]
fn communication_goes_by_asking_planning_costing_and_testing_unasked() {
    let test = "test [[3,1,3],[1,4,2]] expect 0";
    for (before, invitation, mark) in [
        ("how big is it?; I'd use a deque; O(mn); code", "", 4),
        ("how big is it?; I'd use a deque; O(mn); code", "let me test it", 4),
        ("how big is it?; I'd use a deque; O(mn); code", "submit", 3),
        ("what is for lunch?; I'd use a deque; O(mn); code", "submit", 2),
        ("I'd use a deque; skip; code", "submit", 1),
    ] {
        let mut player = sit();
        player.types(before).types(invitation).types(test);
        assert_eq!(rated(&player, Dimension::Communication), Some(mark), "{before}; {invitation}");
    }
    assert_eq!(rated(&sit(), Dimension::Communication), None);
}

#[test]
fn a_free_answer_earns_the_key_points_that_are_heard_in_it_or_that_a_correction_adds() {
    let half = "I would keep a union find";
    for (lines, made) in [
        ("yes sure, bananas; yes sure, bananas; that is what I meant".to_owned(), 0),
        (half.into(), 1),
        (format!("{half}; no"), 1),
        (format!("{half}; nothing to add; fair enough"), 1),
        (format!("{half}; the count goes up for the new land, and down with every merge"), 2),
        (format!("{half}; that's all; well, that is what I meant"), 2),
        (format!("{half}; skip; tick none"), 0),
        (format!("{half}; tick 1 2"), 2),
        ("a disjoint set: add 1 for the new cell, and subtract 1 whenever two different sets merge".into(), 2),
    ] {
        let mut player = situated("200", "question Land now appears");
        let round = &player.types(&lines).round;
        assert_eq!(round.state().explanations(round.entry), [(made, 2)], "{lines}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_not_marked_and_reveals_nothing() {
    for (situation, line) in [
        ("planned heap", "quite fast"),
        ("question You reach a cell", "0 1 1"),
        ("question Why is it safe", "yes sure, bananas"),
    ] {
        let mut player = situated("1631", situation);
        let but_for_the_clock = |player: &Player<Practice>| {
            let mut state = serde_json::json!(player.round.state());
            state["clock"].take();
            state
        };
        let before = but_for_the_clock(&player);
        player.means(player.round.understand(line));
        assert!(matches!(player.effects[..], [Effect::Say(Message::NotUnderstood(_))]), "{line}");
        assert_eq!(but_for_the_clock(&player), before);
    }
}

#[test]
fn what_a_follow_up_shows_is_not_asked_after_it() {
    for entry in BANK.entries() {
        let shown = entry.questions.iter().enumerate();
        for (place, id) in
            shown.flat_map(|(place, it)| it.shown_by.iter().map(move |id| (place, id)))
        {
            let follow_up = BANK.find(id).unwrap();
            assert!(
                follow_up.twist_of.as_ref() == Some(&entry.id) || entry.next.as_ref() == Some(id)
            );
            let mut player = open(entry, std::slice::from_ref(follow_up), PastRounds::default());
            player.round.state.agenda.questions = vec![place];
            player.types("submit mine").judged(ACCEPTED, 0);
            assert!(!player.round.state.agenda.questions.contains(&place), "{id}");
        }
    }
}

#[test]
fn a_bound_is_held_against_the_steps_that_the_code_took() {
    let accepted = |lines: &str, is_linear| {
        let growth = crate::practice::round::MeasuredGrowth {
            cells: [64, 1024],
            steps: [500, 90_000],
            is_linear,
        };
        let mut player = situated("542", "plan");
        let submission = Submission { growth: Some(growth), ..submission(ACCEPTED.unwrap()) };
        player.types(lines).types("submit mine").graded(Some(submission));
        let earned = player.round.state().score(player.round.entry).unwrap().earned;
        (player.says(|it| matches!(it, Message::Measured(..))), earned)
    };
    let (is_told, earned) = accepted("multi-source bfs; O(mn)", true);
    assert!(is_told);
    assert_eq!(accepted("multi-source bfs; O(mn)", false), (true, earned - 1));
    for lines in ["multi-source bfs; O((mn)^2)", "multi-source bfs; skip"] {
        assert_eq!(accepted(lines, false), accepted(lines, true));
        assert!(!accepted(lines, false).0);
    }
}
