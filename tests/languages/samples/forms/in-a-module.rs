mod attempt {
    struct Solution;

    impl Solution {
        fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
            (grid.len() + grid[0].len()) as i32 - 2
        }
    }
}
