/* What LeetCode includes before a solution in C. */

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "driver.h"

#define gridcoach_table(table) GRIDCOACH_READ_TABLE(table)

/* LeetCode once gave a grid's width as one number, and files from then are still about. */
typedef int (*gridcoach_older_numbers)(int **, int, int);
typedef int (*gridcoach_older_characters)(char **, int, int);
#define GRIDCOACH_WIDTHS(method, widths)                                                           \
    _Generic(method, gridcoach_older_numbers: *(widths), gridcoach_older_characters: *(widths),    \
             default: (widths))
