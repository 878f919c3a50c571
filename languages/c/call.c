/* Joins a solution in C to the driver. */

#include "solution.c"

#undef int

long long gridcoach_solve(int **gridcoach_grid, int gridcoach_height, int *gridcoach_widths) {
    /* Inlined here, the solution would lose its own lines in a crash's trace. */
    __typeof__(GRIDCOACH_METHOD) *volatile gridcoach_method = GRIDCOACH_METHOD;
    return gridcoach_method(gridcoach_grid, gridcoach_height, gridcoach_widths);
}
