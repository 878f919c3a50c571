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

using namespace std;
