impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        println!("about to spin");
        loop {}
    }
}
