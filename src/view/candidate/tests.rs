//! What a round says, with the judge's replies made up.

use super::*;
use crate::judge::Verdict;
use crate::practice::candidate::tests::lines::situated;
use crate::practice::candidate::tests::{BANK, failure, play, sit};
use crate::practice::interview::{self, Interview};
use crate::practice::round::tests::{ACCEPTED, LIMIT, Player, arrows};
use crate::practice::round::{Effect, RoundEvent, Submission};

/// All that is said in reply to some lines, unwrapped. Whatever is graded is accepted.
fn reply<R: Round>(
    player: &mut Player<R>,
    lines: &str,
    word: impl Fn(&R, &R::Message) -> Passage,
) -> String {
    let mut said = String::new();
    for line in lines.split("; ") {
        player.types(line);
        loop {
            for effect in &player.effects {
                if let Effect::Say(message) = effect {
                    said += &word(&player.round, message).page.plain(80);
                }
            }
            match player.request() {
                Some(_) if player.round.clock().paused => player.send(RoundEvent::Graded(None)),
                Some(_) => player.judged(ACCEPTED, 0),
                None => break,
            };
        }
    }
    one_line(&said)
}

fn said(player: &mut Player<Practice>, lines: &str) -> String {
    let surroundings = Surroundings {
        file: Some("mine.rs".into()),
        first_file: Some("mine.rs".into()),
        language: crate::languages::find("rust").ok(),
        editor: None,
        report: None,
        command: &|words| words.join(" "),
        trace: &|_, _| Page::default(),
    };
    reply(player, lines, |round, message| passage(round, message, &surroundings))
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in {text}");
    }
}

#[test]
fn a_round_gives_nothing_away_before_its_time() {
    let mut player = sit();
    let mut hear = |lines, wanted: &[&str], hidden: &[&str]| {
        let text = said(&mut player, lines);
        assert_has(&text, wanted);
        for phrase in hidden.iter().chain(&["Minimum Cost", "Hard"]) {
            assert!(!text.contains(phrase), "{phrase:?} in {text}");
        }
    };
    hear("problem; help", &["A walker starts", "submit [FILE]"], &["100 rows", "How large"]);
    hear("constraints", &["1 to 100 rows"], &[]);
    hear("I'd fill in a table with two nested loops", &["Before you code it"], &["true costs"]);
    hear("0 1 1; 0 0 1", &["Look again at (0,1)"], &["true costs"]);
    hear("0 0 0; 0 0 0", &["one pass of two loops gives 1"], &[]);
    hear("Then Dijkstra; O(mn log mn)", &["That works", "Agreed."], &[]);
    hear("3", &["Choice 3 is right.", "mine.rs"], &["eque"]);
    hear(
        "submit; [[3,1,3],[1,4,1]] expect 0",
        &["Before you submit", "as you expected"],
        &["two loops"],
    );
    hear(
        "submit; 0-1 BFS",
        &["Is there a faster way", "free steps go to the front", "Now I change the rules"],
        &[],
    );
    hear(
        "would the deque still work?; submit",
        &["a deque that trusts", "That solves the follow-up"],
        &[],
    );
    hear(
        "a sweep only looks above and to the left",
        &["anything that you would add?"],
        &["put it"],
    );
    hear("nothing more", &["Here is how I would put it.", "If that is what you meant"], &[]);
    assert_has(
        &said(&mut player, "finish"),
        &[
            "Minimum Cost",
            "and changed to a search with a heap",
            "You solved the follow-up",
            "Communication: 3. You asked 1 clarifying question, gave a plan and gave a complexity",
            "Can an arrow point",
        ],
    );
}

/// Each of these was once taken for something else.
#[test]
fn a_line_gets_the_reply_that_it_calls_for() {
    let brute_force = "brute force would be try every path with backtracking, exponential obviously. but let me think if theres something better";
    let then_better = format!(
        "{brute_force}; i could binary search on the answer and bfs to check if reachable with that limit"
    );
    let cases = [
        (
            "1368",
            "clarify",
            "and i can change same cell twice or no",
            "You set each arrow once at most",
        ),
        (
            "1368",
            "planned two-loops",
            "oh wait. you can go up. so thats free",
            "may move right, left, down or up",
        ),
        (
            "1368",
            "planned deque",
            "each cell goes in at most twice so linear, m times n. space same",
            "Agreed.",
        ),
        ("1368", "planned deque", "at most twice so m*n", "Agreed."),
        ("1368", "planned deque", "m times n. space same", "Agreed."),
        ("1368", "failed deque", "huh why is it 1", "follow your code on it"),
        (
            "1368-half-turn",
            "follow-up deque",
            "so now weights are 0 1 2, deque breaks, i would switch to a priority queue",
            "A search with a heap. Yes, that works.",
        ),
        (
            "1368-half-turn",
            "follow-up deque",
            "deque breaks, use a priority queue",
            "A search with a heap. Yes, that works.",
        ),
        ("1368-half-turn", "follow-up deque", "yes it does", "I am afraid not."),
        (
            "1368-half-turn",
            "follow-up deque",
            "no",
            "Agreed. In its usual form, a search with a deque fails now.",
        ),
        ("1631", "clarify", "can you give me another example", "Example 2:"),
        ("1631", "clarify", "what would [[1,5]] give?", "That gives 4."),
        (
            "1631",
            "plan",
            brute_force,
            "a fair start. It will not finish on a large grid. Agreed. Its time is exponential",
        ),
        ("1631", "plan", &then_better, "Can you do better? A binary search. Yes, that works."),
        ("1631", "question You reach a cell", "0 1 1", "I did not hear one of the choices"),
        ("1631", "code heap", "im stuck", "Would you like a hint?"),
        ("1631", "code heap", "can i get a hint", "Hint 1 of 5"),
        (
            "1631-free-descent",
            "follow-up binary-search",
            "yeah still holds, feasibility is still monotonic, just drop the abs",
            "Agreed. You can still use a binary search",
        ),
        (
            "1631",
            "question If H is the range",
            "dont know",
            "Then I will tell you. Choice 4 is right.",
        ),
        (
            "64",
            "plan",
            "recursion with a memo; O(n*m) time and O(n*m) space, could get to O(n) with one row",
            "Agreed.",
        ),
        ("64", "question Which cells must be finished", "the second one", "Right."),
        ("1091", "planned queue", "n squared since its n by n", "Agreed."),
        ("1091-digging", "follow-up queue", "can i dig the start cell too?", "in 10 minutes"),
        ("1091-digging", "follow-up queue", "what if the first cell is blocked", "in 10 minutes"),
    ];
    let replies = cases
        .map(|(id, situation, lines, wanted)| (said(&mut situated(id, situation), lines), wanted));
    let missed = Vec::from_iter(replies.iter().filter(|(reply, wanted)| !reply.contains(wanted)));
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn why_it_is_slow_is_answered_from_the_run_that_was_too_slow() {
    let mut player = situated("64", "code dfs");
    let large = serde_json::from_value(serde_json::json!(vec![vec![1; 60]; 60])).unwrap();
    let slow = Submission { verdict: Verdict::TimeLimit, ..failure(&large) };
    player.types("submit mine").graded(Some(slow));
    assert_has(&said(&mut player, "why is it slow, i have a memo"), &["passed by value"]);
}

#[test]
fn the_failing_grid_is_shown_again_for_nothing() {
    let mut player = situated("1368", "failed deque");
    assert_has(&said(&mut player, "which input was it that failed?"), &["That is the grid."]);
    assert_eq!(player.round.state().all_hints(), 0);
}

#[test]
fn no_answer_is_given_twice_in_a_row() {
    for (lines, answer) in [
        ("how big can the grid be? can I modify it?", "300 rows"),
        ("how big can the grid be?; can I modify it?", "300 rows"),
        ("what values can a cell hold? are they strings or ints?", "not numbers"),
    ] {
        let text = said(&mut situated("200", "clarify"), lines);
        assert_eq!(text.matches(answer).count(), 1, "{text}");
    }
}

#[test]
fn an_interviewer_is_told_the_solution_and_what_to_make_of_a_note() {
    let entry = BANK.find("1631").unwrap();
    let state = interview::State::new(serde_json::from_str("[[1,2],[3,8]]").unwrap(), LIMIT, None);
    let mut player = Player::open(Interview::new(entry, state).unwrap(), false);
    let mut hear = |lines| {
        reply(&mut player, lines, |round, message| {
            crate::view::interview::passage(round, message, &Default::default)
        })
    };
    assert!(!hear("never asked about the heights; I asked about overflow").contains("Ticked"));
    assert_has(
        &hear("he asked about diagonals and grid size"),
        &["Noted (private)", "Ticked 1:", "Ticked 3:"],
    );
    assert_has(&hear("next"), &["Intended solution: a search with a heap."]);
    assert_has(
        &hear("wants to do dp from top left"),
        &["is wrong here", "Have them work this by hand"],
    );
    assert_has(&hear("now she is going with dijkstra"), &["a search with a heap, works here"]);
    let state = player.round.state();
    let two_loops = crate::problems::models::family(entry.problem, MistakeId::TwoLoops)[0];
    assert!(
        two_loops.run(&state.grid).claim.is_wrong(&entry.problem.expected(&state.grid).unwrap())
    );
    assert_eq!(
        (Vec::from_iter(state.clarified.clone()), state.private_notes().count()),
        (vec![0, 2], 5)
    );
}

#[test]
fn a_grid_tried_after_acceptance_names_what_it_would_have_caught() {
    let text = said(&mut play(arrows()), "submit; submit; test [[3,1,3],[1,4,1]] expect 0");
    assert_has(&text, &["It would have caught: \"two loops\""]);
}

#[test]
fn language_notes_wait_for_the_debrief_and_skipped_phases_are_the_next_step() {
    let text = said(&mut play(arrows()), "how big is it?; code; submit mine.rs; finish");
    assert!(text.find("VecDeque") > text.find("Time by phase"), "{text}");
    assert_has(
        &text,
        &[
            "You asked 1 clarifying question",
            "Problem solving: 2. You earned 2 of 4 points, and a 3 needs 3. You skipped the hand trace",
            "Testing: 1. A higher mark needs a grid of your own. Test was skipped",
            "Next step: do the round again, and this time go through Approach and Test.",
        ],
    );
}

#[test]
#[ignore = "run by .ci/full"]
fn every_problem_goes_through_every_phase_from_both_sides() {
    for entry in BANK.entries() {
        let example = entry.examples[0].grid.get_ref().literal();
        let lines = format!(
            "ask; 1; problem; next; skip; answer -1; hint; code; test {example}; follow-up; skip; finish"
        );
        assert_has(
            &said(&mut play(entry), &lines),
            &["Work this grid by hand", "The answer is", "Debrief"],
        );

        let state =
            interview::State::new(crate::practice::candidate::case_study(entry), LIMIT, None);
        let mut player = Player::open(Interview::new(entry, state).unwrap(), false);
        let lines = "next; ask 1; next; suspect 1; answer -1; next; next; hints; solution";
        let text = reply(&mut player, lines, |round, message| {
            crate::view::interview::passage(round, message, &Default::default)
        });
        assert_has(&text, &["Worded so that you can read it out", "Model solution"]);
        assert!(matches!(player.round.checks()[..], [Some(_)]), "{}", entry.id);
    }
}
