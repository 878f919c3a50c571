// Joins a solution in C++ to the driver.

#include "solution.cpp"

// Comes first so that `#define int long long` in the solution applies to it too.
using gridcoach_grid = std::vector<std::vector<int>>;

#undef int

extern "C" void gridcoach_flush() { std::cout.flush(); }

long long gridcoach_solve(int **gridcoach_cells, int gridcoach_height, int *gridcoach_widths) {
    gridcoach_grid gridcoach_input;
    for (int gridcoach_r = 0; gridcoach_r < gridcoach_height; gridcoach_r++) {
        const int *gridcoach_row = gridcoach_cells[gridcoach_r];
        gridcoach_input.emplace_back(gridcoach_row, gridcoach_row + *gridcoach_widths);
    }
    // A solution that unties the streams would otherwise lose what it printed before a hang.
    std::cout << std::unitbuf;
    const auto gridcoach_answer = GRIDCOACH_METHOD(gridcoach_input);
    gridcoach_flush();
    return static_cast<long long>(gridcoach_answer);
}
