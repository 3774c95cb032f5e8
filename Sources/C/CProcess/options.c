#include "options.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { first_code = UCHAR_MAX + 1 };

static struct option *options;
// "-" keeps operands in their places, and ":" silences getopt's own messages.
static char letters[2 * UCHAR_MAX + 3] = "-:";
static int declared;
static bool is_past_options;

void pl_declare_option(const char *name, char letter, bool takes_value) {
    options = realloc(options, (declared + 2) * sizeof *options);
    if (!options) abort();
    options[declared] = (struct option){strdup(name), takes_value ? required_argument : no_argument, 0, letter ? letter : first_code + declared};
    options[++declared] = (struct option){0};
    if (letter) strncat(letters, (char[]){letter, ':'}, takes_value ? 2 : 1);
}

int pl_next_option(int count, char *const *arguments, const char **text) {
    int start = optind, long_index = -1;
    int code = is_past_options ? -1 : getopt_long(count, arguments, letters, options, &long_index);
    if (code == -1) {
        is_past_options = true;
        *text = optind < count ? arguments[optind++] : 0;
        return *text ? pl_operand : pl_end;
    }
    *text = optarg;
    if (code == 1) return pl_operand;
    // getopt takes the start of a name for the whole, and a later option could give that another meaning.
    bool is_cut_short = long_index >= 0 && strcspn(arguments[start] + 2, "=") != strlen(options[long_index].name);
    for (int i = 0; i < declared && !is_cut_short; i++) {
        if (options[i].val == code) return i;
    }
    *text = arguments[start];
    return code == ':' ? pl_lacks_value : pl_unknown;
}
