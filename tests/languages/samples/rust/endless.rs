impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        std::hint::black_box(Self::min_cost(grid)) + 1
    }
}
