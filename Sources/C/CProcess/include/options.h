// getopt_long, without the globals and C structs that Swift 6 cannot touch.
#pragma once
#include <stdbool.h>

enum { pl_operand = -1, pl_end = -2, pl_unknown = -3, pl_lacks_value = -4 };

// Declares the next option; `letter` is 0 if it has no short form. Options are numbered from 0 in this order.
void pl_declare_option(const char *name, char letter, bool takes_value);

// The next option's number and its value, an operand, or the argument at fault.
int pl_next_option(int count, char *const *arguments, const char **text);
