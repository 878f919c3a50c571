/* What the C and C++ drivers offer to the code that calls a solution. */

#ifndef GRIDCOACH_DRIVER_H
#define GRIDCOACH_DRIVER_H

#ifdef __cplusplus
extern "C" {
#endif

/* The size of the grid in hand; both are 0 while no table is wanted. */
extern int gridcoach_rows, gridcoach_cols;

typedef long long gridcoach_integer;
typedef struct {
    int **gridcoach_cells;
    int gridcoach_height;
    int *gridcoach_widths;
    /* What the method takes after the grid. */
    int *gridcoach_integers;
} gridcoach_input;

/* The grid as a method in C takes it. Call one of these, once. */
int **gridcoach_numbers(gridcoach_input input);
char **gridcoach_characters(gridcoach_input input);

/* Defined beside the solution. */
gridcoach_integer gridcoach_solve(gridcoach_input input);

/* A table is handed over as a start, then each row as a start and its costs. */
void gridcoach_start_table(void);
void gridcoach_start_row(void);
void gridcoach_add_cost(double cost);

#ifdef __cplusplus
}
#endif

/* For a table that cannot tell its own size: an array larger than the grid, or pointers. */
#define GRIDCOACH_READ_TABLE(table)                                                                \
    do {                                                                                           \
        gridcoach_start_table();                                                                   \
        for (long gridcoach_r = 0; gridcoach_r < gridcoach_rows; gridcoach_r++) {                  \
            gridcoach_start_row();                                                                 \
            for (long gridcoach_c = 0; gridcoach_c < gridcoach_cols; gridcoach_c++) {              \
                gridcoach_add_cost((double)(table)[gridcoach_r][gridcoach_c]);                     \
            }                                                                                      \
        }                                                                                          \
    } while (0)

#endif
