//! A module of a larger crate.
#![allow(dead_code)]

use crate::Solution;
use super::helpers::*;
use itertools::Itertools;
use std::collections::{
    HashMap,
    VecDeque,
};

#[derive(Default)]
struct Node<'a> { name: &'a str }

impl Solution {
    fn min_cost(grid: &Vec<Vec<i32>>) -> usize {
        let before_the_first = Node::default().name.len() - 1;
        max(grid.len(), 0) + grid[0].len() + before_the_first - '{'.len_utf8()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn works() { assert_eq!(super::Solution::min_cost(&grid![[1]]), 99); }
}

fn main() -> anyhow::Result<()> { Ok(()) }
