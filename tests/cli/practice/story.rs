//! A whole round in a candidate's own words.

use std::path::PathBuf;

use serde_json::json;

use super::{right, words};
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// A class for 1368 in which a move costs `price`.
fn class(bound: &str, price: &str) -> String {
    format!(
        "use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {{
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {{
        let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
        let mut cost = vec![vec![i32::MAX; cols as usize]; rows as usize];
        let mut heap = BinaryHeap::new();
        cost[0][0] = 0;
        heap.push(Reverse((0, 0, 0)));
        while let Some(Reverse((paid, r, c))) = heap.pop() {{
            let arrow = grid[r as usize][c as usize];
            for (code, dr, dc) in [(1, 0, 1), (2, 0, -1), (3, 1, 0), (4, -1, 0)] {{
                let (nr, nc) = (r + dr, c + dc);
                if {bound} && nr < rows && nc >= 0 && nc < cols {{
                    let offer = paid + {price};
                    if offer < cost[nr as usize][nc as usize] {{
                        cost[nr as usize][nc as usize] = offer;
                        heap.push(Reverse((offer, nr, nc)));
                    }}
                }}
            }}
        }}
        cost[rows as usize - 1][cols as usize - 1]
    }}
}}
"
    )
}

const TURN: &str = "i32::from(arrow != code)";
const HALF_TURN: &str =
    "i32::from(arrow != code) + i32::from(arrow + code == 3 || arrow + code == 7)";

fn follow_up_file(sandbox: &Sandbox) -> PathBuf {
    let round = std::fs::read_dir(sandbox.home().join("code")).unwrap().next().unwrap();
    round.unwrap().path().join("follow-up/solution.rs")
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn from_two_loops_to_the_twist() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(&sandbox.command(&words("practice 1368 --solution mine.rs")));
    terminal.shows("What would you like to know").resize(140, 40).shows("The task");
    assert!(!terminal.text().contains("How large can the grid be"));
    terminal.enter("how big can the grid get?").shows("1 to 100 rows");

    terminal.enter("I'd fill in a table with two nested loops").shows("Before you code it");
    terminal.enter("0 1 1").enter("0 0 1").shows("Look again at (0,1)");
    assert!(!terminal.text().contains("true costs"));
    terminal.enter("0 0 0").enter("0 0 0").shows("one pass of two loops gives 1");
    terminal.enter("Then Dijkstra").shows("That works").enter("O(mn log mn)").shows("Agreed.");
    terminal.enter("3").shows("[Code]");
    assert!(!terminal.text().to_lowercase().contains("deque"));

    sandbox.write("mine.rs", class("nr > 0", TURN));
    terminal.shows("You saved your file").shows("A free run");
    terminal.enter("submit").shows("Before you submit").enter("[[3,1],[1,4]] expect 0");
    terminal.shows("as you expected").shows("Your code gets it right");
    terminal.enter("submit").shows("Type line").enter("line").shows("Look at line 15");
    terminal.shows("Your code, as saved").shows("> 15");

    let mended = class("nr >= 0", TURN);
    sandbox.write("mine.rs", &mended);
    terminal.shows("Passed 5 examples").enter("submit").shows("Is there a faster way");
    terminal.enter("0-1 BFS").shows("free steps go to the front").shows("Now I change the rules");
    terminal.enter("would the deque still work?").shows("a deque that trusts");
    let copy = follow_up_file(&sandbox);
    assert_eq!(std::fs::read_to_string(&copy).unwrap(), mended);
    terminal.enter("submit").shows("Wrong answer");
    std::fs::write(&copy, class("nr >= 0", HALF_TURN)).unwrap();
    terminal.shows("Passed 2 examples").enter("submit").shows("That solves the follow-up");

    terminal.enter("finish").enter("3").shows("Time by phase").enter("quit").exits(0);
    let record = &sandbox.records()[0];
    let debrief = record["debrief"].as_str().unwrap().replace('\n', " ");
    let debrief = debrief.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in
        ["and changed to a search with a heap", "You solved the twist", "Can an arrow point"]
    {
        assert!(debrief.contains(words), "{debrief}");
    }
    assert_eq!(
        (&record["verdict"], &record["submissions"], &record["hints"], &record["code"]),
        (&json!("accepted"), &json!(2), &json!(1), &json!(mended))
    );
}

#[test]
fn a_script_is_told_what_was_asked_and_planned() {
    let sandbox = Sandbox::new();
    let script = "can the matrix be null?; what is for lunch; plan BFS with a deque; code; \
                  is it ok to overwrite the input?; ask; submit; twist; finish";
    let run = sandbox.solution(right()).play("practice 1368 --solution solution --json", script);
    let result = run.json();
    let asked = json!([
        { "text": "can the matrix be null?", "topic": "empty" },
        { "text": "what is for lunch", "topic": null },
        { "text": "is it ok to overwrite the input?", "topic": "mutate" },
    ]);
    assert_eq!((&result["asked"], &result["hints"]), (&asked, &json!(0)));
    assert_eq!(result["plan"], json!({ "text": "BFS with a deque", "method": "deque" }));
    assert_eq!(result["verdict"], "accepted");
    assert_eq!(result["follow_up"]["problem"], "1368-half-turn");
}

#[test]
fn ten_rounds_repeat_no_hand_grid_and_no_generated_question() {
    let sandbox = Sandbox::new();
    for _ in 0..10 {
        sandbox.play("practice 1631 --lang rust --seed 1", "next; skip; skip; quiz; finish");
    }
    let records = sandbox.records();
    let grids = records.iter().flat_map(|record| record["set_grids"].as_array().unwrap());
    let grids: std::collections::BTreeSet<String> = grids.map(|grid| grid.to_string()).collect();
    assert_eq!(grids.len(), 20);
}

#[test]
fn a_bank_of_either_format_answers_its_own_questions_and_the_shared_ones() {
    let cases = [
        ("bank-v2", "dear-turns", "which currency is it?", "coins", "You pay in coins."),
        ("bank-v2", "dear-turns", "will it fit in an int?", "overflow", "above 600"),
        ("bank-v2", "dear-turns", "how many rows can there be", "size", "1 to 100 rows"),
        ("bank-v1", "forklift", "may I modify the input?", "mutate", "change the input"),
    ];
    for (bank, problem, question, topic, answer) in cases {
        let folder = format!("{}/tests/fixtures/{bank}", env!("CARGO_MANIFEST_DIR"));
        let arguments = ["practice", problem, "--bank", &folder, "--lang", "rust", "--json"];
        let run = Sandbox::new().run_with_input(&arguments, question);
        assert!(run.json()["asked"][0]["topic"] == topic && run.stderr.contains(answer), "{run:?}");
    }
}
