//! Testing, submitting and the follow-up.

use super::*;
use crate::judge::Verdict;
use crate::problems::MistakeId;
use crate::problems::models;

fn wasteful(player: &mut Player<Practice>) {
    player.graded(Some(Submission { is_wasteful: true, ..submission(Verdict::Accepted) }));
}

#[test]
fn tests_count_for_less_after_submitting_and_examples_not_at_all() {
    let grid = "test [[3,1,3],[1,4,2]] expect 0";
    let rated =
        |player: &Player<Practice>| player.round.state().rating(arrows(), Dimension::Testing);
    let mut early = sit();
    assert_eq!(early.types("submit").round.prompt(), Prompt::Grid);
    early.types("[[1,2],[4,3]] = 1").judged(ACCEPTED, 0);
    assert!(early.round.state().own_grids.is_empty());
    early.types(grid).judged(WRONG, 0).types("submit").judged(WRONG, 0);
    assert_eq!((early.round.prompt(), rated(&early)), (Prompt::Code, Some(3)));

    let mut late = sit();
    late.types("submit; submit").judged(WRONG, 0).types(grid).judged(WRONG, 0);
    assert_eq!(rated(&late), Some(2));
}

#[test]
fn the_follow_up_is_a_twist_or_a_faster_version_and_leaves_the_verdict_alone() {
    let technical = |player: &Player<Practice>| {
        player.round.state().rating(arrows(), Dimension::TechnicalCompetency)
    };
    let mut twisted = sit();
    twisted.types("submit; submit").judged(ACCEPTED, 0);
    assert_eq!(
        (twisted.round.prompt(), &*twisted.round.current_problem().id),
        (Prompt::FollowUp, "1368-half-turn")
    );
    twisted.types("submit").judged(WRONG, 0);
    assert!(twisted.round.state().is_accepted() && technical(&twisted) == Some(3));
    let mut twisted = resume(&twisted);
    twisted.types("submit").judged(ACCEPTED, 0);
    assert!(twisted.round.prompt() != Prompt::FollowUp && technical(&twisted) == Some(4));

    let mut slow = sit();
    wasteful(slow.types("submit; submit"));
    assert_eq!(
        (slow.round.prompt(), &*slow.round.current_problem().id),
        (Prompt::FollowUp, "1368")
    );
    wasteful(slow.types("submit"));
    assert!(slow.says(|it| matches!(it, Message::StillWasteful)));
    let uncounted = Submission { is_uncounted: true, ..submission(Verdict::Accepted) };
    slow.types("submit").graded(Some(uncounted));
    assert!(
        slow.says(|it| matches!(it, Message::Uncounted)) && slow.round.prompt() == Prompt::FollowUp
    );
    assert!(
        slow.types("submit")
            .judged(ACCEPTED, 0)
            .says(|it| matches!(it, Message::FollowUpEnded(true)))
    );

    let mut late = sit();
    late.waits(2500).types("submit; submit").judged(ACCEPTED, 0);
    assert!(late.round.state().follow_up.is_none());
}

#[test]
fn a_puzzle_has_the_answer_of_the_naive_solver() {
    for entry in entries() {
        let puzzles = (0..6).filter_map(|seed| Puzzle::new(entry, seed)).collect_vec();
        assert!(puzzles.len() >= 2, "{}", entry.id);
        for puzzle in puzzles {
            match &puzzle {
                Puzzle::NextCell { grid, done, waiting } => {
                    let costs = naive(entry, grid).1;
                    let open = grid.cells().filter(|cell| !done.contains(cell));
                    let least = open.filter_map(|cell| costs[cell.row][cell.col]).min();
                    assert_eq!(Some(waiting[puzzle.right()].cost), least);
                }
                Puzzle::Breaker { mistake, grids, right, .. } => {
                    let form = models::family(entry.problem, *mistake)[0];
                    let fails = |(grid, _): &(Grid, _)| {
                        form.run(grid).claim.is_wrong(&naive(entry, grid).0.into())
                    };
                    assert_eq!(grids.iter().positions(fails).collect_vec(), [*right]);
                }
            }
        }
    }
}

#[test]
fn a_test_grid_catches_the_mistakes_that_get_it_wrong() {
    let coverage = |text| Coverage::of(arrows(), grid(text)).unwrap();
    assert!(coverage("[[3,1,3],[1,4,1]]").caught.contains(&MistakeId::TwoLoops));
    let straight = coverage("[[1,2]]");
    assert!(straight.caught.contains(&MistakeId::WrongCellArrow));
    assert!(![straight.caught, straight.partly].concat().contains(&MistakeId::TwoLoops));
}

#[test]
fn saving_runs_the_examples_only_while_code_is_wanted() {
    let mut player = sit();
    assert_eq!(player.send(RoundEvent::Saved).grading(), None);
    assert_eq!(player.types("code").send(RoundEvent::Saved).grading(), Some(&Purpose::Examples));
}

#[test]
#[ignore = "run by .ci/full"]
fn ten_rounds_on_one_seed_repeat_no_grid_and_no_puzzle() {
    for entry in ["1368", "1631", "778"].map(|id| BANK.find(id).unwrap()) {
        let mut past = PastRounds::default();
        for round in 0..10 {
            let mut player = open(entry, &[], past.clone());
            player.types(if round % 2 == 0 { "plan two loops" } else { "next; skip" });
            let set = &player.types("follow-up; quiz").round.state().set_grids;
            assert_eq!(set.len(), 2, "{}", entry.id);
            past.set_grids.extend(set.clone());
        }
        assert!(past.set_grids.iter().all_unique(), "{}", entry.id);
    }
}

#[test]
fn a_free_run_meets_the_grid_that_the_last_submission_failed_on() {
    let (mut player, failed) = (sit(), grid("[[1,2],[2,1]]"));
    player.types("submit; submit").graded(Some(failure(&failed))).types("run");
    assert_eq!(player.grading(), Some(&Purpose::Examples));
    assert_eq!(player.request().unwrap().first, [failed]);
}
