// What LeetCode includes before a solution in C++. It is compiled once for each compiler.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif
#include <cassert>

#include "driver.h"

// Hands over the cost table, to be shown if the answer is wrong.
template <class Table> void gridcoach_table(const Table &table) {
    if constexpr (!std::is_class_v<Table>) {
        GRIDCOACH_READ_TABLE(table);
    } else if constexpr (std::is_arithmetic_v<typename Table::value_type>) {
        gridcoach_table(std::array<Table, 1>{table});
    } else if (gridcoach_rows) {
        gridcoach_start_table();
        for (const auto &row : table) {
            gridcoach_start_row();
            for (const auto cost : row) {
                gridcoach_add_cost(static_cast<double>(cost));
            }
        }
    }
}

extern "C" __attribute__((used)) inline void gridcoach_flush() { std::cout.flush(); }

template <class Solution> auto gridcoach_new() { return std::make_unique<Solution>(); }

// Names that a solution's macros leave alone.
using gridcoach_int = int;
using gridcoach_char = char;

template <class Cell, class Method, class... Integers>
gridcoach_integer gridcoach_call(Method method, gridcoach_input input, Integers... integers) {
    // Under `#define int long long`, the method takes wider cells.
    using Narrow = std::vector<std::vector<Cell>>;
    using Wide = std::vector<std::vector<long long>>;
    std::conditional_t<std::is_invocable_v<Method, Wide &, Integers &...> &&
                           !std::is_invocable_v<Method, Narrow &, Integers &...>,
                       Wide, Narrow>
        grid;
    for (int row = 0; row < input.gridcoach_height; row++) {
        const int *cells = input.gridcoach_cells[row];
        grid.emplace_back(cells, cells + *input.gridcoach_widths);
    }
    // A solution that unties the streams would otherwise lose what it printed before a hang.
    std::cout << std::unitbuf;
    const auto answer = method(grid, integers...);
    gridcoach_flush();
    return static_cast<gridcoach_integer>(answer);
}

using namespace std;
