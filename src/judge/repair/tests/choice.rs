//! The choice among edits that get anywhere.

use super::*;
use crate::judge::repair::reach::Gain;
use crate::judge::repair::waves::try_edits;

fn further(share: usize) -> Reach {
    Reach::Further(Gain { share, fixes_witness: true, breaks_none: true, is_sound: true })
}

/// The lines of the edits that get anywhere, best first. Each puts 9 for the number on its line.
fn ranked(trials: &mut Scripted, edits: &[(usize, i32, EditKind)]) -> Vec<usize> {
    let text = "def f(grid):\n a = 2\n b = 3\n c = 4\n return a + b + c\n";
    let code = Code::new(text.into(), crate::languages::find("python").unwrap(), false);
    let edit = |&(line, rarity, kind): &(usize, i32, EditKind)| {
        let number = code.all(Role::Number).find(|it| it.line() == line).unwrap();
        Edit { changes: vec![Revision::Replace(number.span(), "9".into())], kind, rarity }
    };
    let found = try_edits(trials, &code, edits.iter().map(edit).collect(), &[2, 2], 2);
    found.iter().map(|it| it.line).collect()
}

const THREE: [(usize, i32, EditKind); 3] =
    [(2, 10, EditKind::Slip), (3, 12, EditKind::Slip), (4, 14, EditKind::Slip)];

#[test]
fn the_likeliest_edit_leads_and_no_later_build_is_made_for_rarer_ones() {
    assert_eq!(ranked(&mut scripted(&|_| Reach::All), &THREE), [2, 3]);
    assert_eq!(ranked(&mut scripted(&|text| all_if(text.contains("c = 9"))), &THREE), [4]);
}

#[test]
fn an_edit_that_stops_code_from_running_is_refused() {
    let function = 1;
    let coverage = &|text: &str| if text.contains("a = 9") { Vec::new() } else { vec![function] };
    assert_eq!(ranked(&mut Scripted { coverage, ..scripted(&|_| Reach::All) }, &THREE), [3]);
}

#[test]
fn one_that_passes_is_taken_over_a_likelier_one_that_only_gets_further() {
    let reach = |text: &str| if text.contains("a = 9") { further(7) } else { Reach::All };
    assert_eq!(ranked(&mut scripted(&reach), &THREE), [3]);
}

#[test]
fn of_edits_that_cannot_be_woven_only_an_aimed_one_gets_its_own_build() {
    let mut trials = Scripted { can_be_woven: &|_| false, ..scripted(&|_| Reach::All) };
    assert_eq!(ranked(&mut trials, &[(2, 10, EditKind::Slip), (3, 20, EditKind::Enlarge)]), [3]);
}

#[test]
fn nothing_is_tried_once_the_clock_has_run_out() {
    assert_eq!(ranked(&mut Scripted { clock: 1.into(), ..scripted(&|_| Reach::All) }, &THREE), [2]);
}

#[test]
fn a_second_edit_is_tried_on_one_that_only_gets_further() {
    let right = recording("right").1.code;
    let one_left = right.text.replace("cost < dist", "cost <= dist");
    let both = right.with_text(one_left.replace("0 <= nc", "0 < nc"));
    let reach = |text: &str| if text == one_left { further(9) } else { all_if(text == right.text) };
    let found = repaired(&both, &mut scripted(&reach)).unwrap().fix.unwrap();
    assert_eq!((found.lines, &found.code), (vec![10, 12], &right.text));
}

#[test]
fn of_two_edits_the_one_that_gets_the_witness_right_gives_the_line() {
    let right = recording("right").1.code;
    let one_left = right.text.replace("cost < dist", "cost <= dist");
    let both = right.with_text(one_left.replace("0 <= nc", "0 < nc"));
    let line = |fixes_witness| {
        let first =
            Reach::Further(Gain { share: 40, fixes_witness, breaks_none: false, is_sound: false });
        let reach = |text: &str| if text == one_left { first } else { all_if(text == right.text) };
        let found = repaired(&both, &mut scripted(&reach)).unwrap();
        assert_eq!(found.fix.unwrap().code, right.text);
        (found.line, found.patch.text == one_left)
    };
    assert_eq!([true, false].map(line), [(10, true), (12, false)]);
}

#[test]
fn progress_on_two_lines_blames_neither() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let rival = slipped.text.replace("cost < dist", "cost <= dist");
    let reach = |text: &str| match text == right.text || text == rival {
        true => further(60),
        false => Reach::Nowhere,
    };
    assert!(repaired(&slipped, &mut scripted(&reach)).is_none());
}

#[test]
fn only_an_edit_that_passes_the_suite_is_offered_and_few_are_put_to_it() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let mut trials = Scripted { passes_suite: &|_| false, ..scripted(&|_| Reach::All) };
    assert!(repaired(&slipped, &mut trials).is_none());
    assert_eq!(trials.verified.len(), MOST_VERIFIED);

    let first = trials.verified[0].clone();
    let reach = |text: &str| all_if(text == first || text == right.text);
    let mut trials = Scripted { passes_suite: &|text| text == right.text, ..scripted(&reach) };
    assert_eq!(repaired(&slipped, &mut trials).unwrap().fix.unwrap().code, right.text);
    assert_eq!(trials.verified, [first.clone(), right.text.clone()]);
}

#[test]
fn a_line_with_an_edit_that_is_as_likely_is_named_as_a_rival() {
    let slipped = "def f(q):\n q.append(1)\n return q.pop()\n";
    let code = Code::new(slipped.into(), crate::languages::find("python").unwrap(), false);
    let lines = |cures: &[&str]| {
        let reach = |text: &str| all_if(cures.iter().any(|it| text.contains(it)));
        repaired(&code, &mut scripted(&reach)).map(|it| (it.line, it.rival))
    };
    assert_eq!(lines(&["appendleft(1)", "popleft()"]), Some((3, Some(2))));
    assert_eq!(lines(&["popleft()"]), Some((3, None)));
}

#[test]
fn a_rare_edit_that_harms_nothing_is_built_on_however_little_it_fixes() {
    let right = "def f(g):\n n = len(g)\n count = n < 7\n return max(0, count - 1)\n";
    let one_left = right.replace("n < 7", "n <= 7");
    let both = one_left.replace("max(0, count - 1)", "count - 1");
    let code = Code::new(both, crate::languages::find("python").unwrap(), false);
    let is_fixed = |breaks_none| {
        let first =
            Reach::Further(Gain { share: 9, fixes_witness: true, breaks_none, is_sound: false });
        let reach = |text: &str| if text == one_left { first } else { all_if(text == right) };
        repaired(&code, &mut scripted(&reach)).is_some()
    };
    assert_eq!([true, false].map(is_fixed), [true, false]);
}

#[test]
fn of_two_lines_with_one_offset_the_one_that_has_the_others_is_blamed() {
    let right =
        "def f(g, r, c):\n for dr, dc in g:\n  a = r + dr\n  b = c + dc\n  g[a][b] = g[r][c]\n";
    for (old, new, line) in [("+ dc", "+ dr", 4), ("+ dr", "+ dc", 3)] {
        let code =
            Code::new(right.replace(old, new), crate::languages::find("python").unwrap(), false);
        let has_both = |text: &str| all_if(text.contains("+ dr") && text.contains("+ dc"));
        assert_eq!(repaired(&code, &mut scripted(&has_both)).unwrap().line, line);
    }
}

#[test]
fn an_edit_that_fixes_many_grids_gives_a_line_but_is_not_offered() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let progress = |share| {
        let reach = |text: &str| if text == right.text { further(share) } else { Reach::Nowhere };
        repaired(&slipped, &mut scripted(&reach)).map(|it| (it.line, it.fix.is_some()))
    };
    assert_eq!([60, 10].map(progress), [Some((10, false)), None]);
}

#[test]
fn an_edit_that_a_later_one_makes_needless_is_left_out() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let detour = |text: &str| text.replace("dist[0][0] = 0", "dist[0][0] = 1");
    // The true edit gets nowhere in a shared build until the detour has been made.
    let can_be_woven = &|text: &str| text != right.text;
    let reach = |text: &str| match text == detour(&slipped.text) {
        true => further(60),
        false => all_if(detour(text) == detour(&right.text)),
    };
    let found = repaired(&slipped, &mut Scripted { can_be_woven, ..scripted(&reach) }).unwrap();
    assert_eq!((found.line, found.is_in_stages), (10, false));
    assert_eq!(found.fix.unwrap().code, right.text);
}
