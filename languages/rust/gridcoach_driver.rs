//! Answers grid after grid with a solution in Rust.

use std::fmt::Debug;
use std::io::BufRead;
use std::sync::Mutex;

/// `None` while no table is wanted.
static TABLE: Mutex<Option<String>> = Mutex::new(None);

/// Hands over the cost table, to be shown if the answer is wrong.
pub fn gridcoach_table(costs: &impl Debug) {
    if let Some(table) = TABLE.lock().unwrap().as_mut() {
        *table = format!("{costs:?}").replace("Some(", "").replace(')', "");
    }
}

/// `cell` turns a number of the request into what the solution's grid holds.
pub fn serve<Cell>(cell: impl Fn(i32) -> Cell, solve: impl Fn(Vec<Vec<Cell>>, &[i32]) -> i64) {
    let numbers =
        |line: String| line.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<i32>>();
    let mut lines = std::io::stdin().lock().lines().map_while(Result::ok).map(numbers);
    println!("\x1egridcoach ready ");
    while let Some(header) = lines.next() {
        let rows = lines.by_ref().take(header[0] as usize);
        let grid = rows.map(|row| row.into_iter().map(&cell).collect()).collect();
        *TABLE.lock().unwrap() = (header[2] == 1).then(String::new);
        let answer = solve(grid, &header[4..]);
        if let Some(table) = TABLE.lock().unwrap().take().filter(|table| !table.is_empty()) {
            println!("\x1egridcoach table {table}");
        }
        println!("\x1egridcoach answer {answer}");
    }
}
