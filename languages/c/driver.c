/* Answers grid after grid with a solution in C or C++. */

#include "system.h"

#include "driver.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int gridcoach_rows, gridcoach_cols;

static FILE *requests, *channel;
static int has_table;
static char *table;
static size_t table_length, table_room;

/* Runs before the solution's own initialisers, which may read or redirect the standard streams. */
__attribute__((constructor(101))) static void take_streams(void) {
    requests = fdopen(SYSTEM(dup)(STDIN_FILENO), "r");
    channel = fdopen(SYSTEM(dup)(STDOUT_FILENO), "w");
    SYSTEM(dup2)(SYSTEM(open)(NOWHERE, O_RDONLY), STDIN_FILENO);
    FLUSH_PROMPTLY(stdout);
}

static void add_to_table(const char *text) {
    for (; has_table && *text; text++) {
        if (table_length == table_room) {
            table_room = 2 * table_room + BUFSIZ;
            char *larger = realloc(table, table_room);
            if (!larger) {
                abort();
            }
            table = larger;
        }
        table[table_length++] = *text;
    }
}

void gridcoach_start_table(void) {
    has_table = gridcoach_rows;
    table_length = 0;
}

void gridcoach_start_row(void) { add_to_table(table_length ? "][" : "["); }

void gridcoach_add_cost(double cost) {
    if (has_table) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.17g ", cost);
        add_to_table(digits);
    }
}

static int next_number(void) {
    int number = 0;
    if (fscanf(requests, "%d", &number) != 1) {
        _exit(0);
    }
    return number;
}

static void *allocate(int count, size_t bytes) {
    void *block = malloc((size_t)count * bytes);
    if (count && !block) {
        abort();
    }
    return block;
}

static int *next_numbers(int count) {
    int *numbers = allocate(count, sizeof *numbers);
    for (int at = 0; at < count; at++) {
        numbers[at] = next_number();
    }
    return numbers;
}

int **gridcoach_numbers(gridcoach_input input) { return input.gridcoach_cells; }

char **gridcoach_characters(gridcoach_input input) {
    char **grid = allocate(input.gridcoach_height, sizeof *grid);
    for (int row = 0; row < input.gridcoach_height; row++) {
        int cols = input.gridcoach_widths[row];
        /* A solution may take a row for a string. */
        grid[row] = allocate(cols + 1, 1);
        grid[row][cols] = '\0';
        for (int col = 0; col < cols; col++) {
            grid[row][col] = (char)input.gridcoach_cells[row][col];
        }
        free(input.gridcoach_cells[row]);
    }
    free(input.gridcoach_cells);
    return grid;
}

int main(void) {
    fflush(stdout);
    fputs("\036gridcoach ready \n", channel);
    for (;;) {
        fflush(channel);
        int rows = next_number();
        int cols = next_number();
        int wants_table = next_number();
        int *integers = next_numbers(next_number());
        gridcoach_rows = wants_table ? rows : 0;
        gridcoach_cols = wants_table ? cols : 0;
        /* Never freed: the solution may free the rows itself, or keep them. */
        int **grid = allocate(rows, sizeof *grid);
        int *widths = allocate(rows, sizeof *widths);
        for (int row = 0; row < rows; row++) {
            grid[row] = next_numbers(cols);
            widths[row] = cols;
        }
        long long answer = gridcoach_solve((gridcoach_input){grid, rows, widths, integers});
        free(integers);
        fflush(stdout);
        if (has_table) {
            fprintf(channel, "\036gridcoach table %.*s]\n", (int)table_length, table ? table : "");
        }
        has_table = 0;
        fprintf(channel, "\036gridcoach answer %lld\n", answer);
    }
}
