#include <bits/stdc++.h>
#include "../helpers/print.h"
#include <gtest/gtest.h>
#define int long long
#define OPEN {
using vvi = vector<vector<int>>;

struct Pair { int key; bool operator<(const Pair& other) const { return key < other.key; } } two{2};
template <class T = int> T print(T value) { return value; }

namespace practice {
class Attempt {
    int minCost(vvi& grid, int row) { return -1; }
    int minCost(const vvi& grid);
};

int Attempt::minCost(const vvi& grid) { return print(grid.size() + grid[0].size()) - two.key; }
}  // namespace practice

void check(vvi grid) { printGrid(grid); }

TEST(Attempt, Works) { EXPECT_EQ(1, 2); }

signed main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    check({{1}});
}
