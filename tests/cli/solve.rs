//! `solve`.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn published_answers_come_out_of_every_algorithm() {
    let sandbox = Sandbox::new();
    let leftward = serde_json::to_string(&vec![vec![2; 100]; 100]).unwrap();
    let arrows = [
        ("[[1,1,3],[3,2,2],[1,1,4]]", 0),
        ("[[2,2,2],[2,2,2]]", 3),
        ("[[4]]", 0),
        (&leftward, 198),
    ];
    let heights = [
        ("[[1,2,3],[3,8,4],[5,3,5]]", 1),
        ("[[7,2,6,5],[3,1,10,8]]", 4),
        ("[[1,10,6,7,9,10,4,9]]", 9),
    ];
    let problems = [
        ("1368", &arrows[..], &["queue", "deque", "heap"][..]),
        ("1631", &heights, &["queue", "heap", "binary-search", "union-find"]),
    ];
    for (problem, grids, algorithms) in problems {
        for ((grid, answer), algorithm) in
            grids.iter().flat_map(|case| algorithms.iter().map(move |algorithm| (case, algorithm)))
        {
            let report =
                sandbox.run(&["solve", problem, grid, "--algorithm", algorithm, "--json"]).json();
            assert_eq!(report["answer"], *answer, "{algorithm} on {grid}");
        }
    }
    sandbox.run(&["solve", "1631", "[[1]]", "--algorithm", "Dijkstra"]).exits(0);
    sandbox.run(&["solve", "1631", "[[1]]", "--algorithm", "deque"]).refuses("choose from heap");
}

#[test]
fn the_path_is_drawn_with_the_arrows_to_change() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.run(&["solve", "1368", "[[1,3,1],[4,2,1]]"]).exits(0).stdout);
    let expected =
        json!({ "answer": 5, "matrix": [[0, 1], [2, 5]], "path": [[0, 0], [1, 0], [1, 1]] });
    assert_eq!(sandbox.run(&["solve", "1631", "[[1,2],[3,8]]", "--json"]).json(), expected);
}
