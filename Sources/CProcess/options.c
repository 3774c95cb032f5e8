#include "options.h"

#include <getopt.h>
#include <string.h>

enum { most = 100, first_code = 1000 };

static struct option options[most + 1];
// "-" keeps operands in their places, and ":" silences getopt's own messages.
static char letters[2 * most + 3] = "-:";
static int declared;
static bool is_past_options;

void pl_declare_option(const char *name, char letter, bool takes_value) {
    if (declared == most) return;
    options[declared] = (struct option){strdup(name), takes_value ? required_argument : no_argument, 0, letter ? letter : first_code + declared};
    declared++;
    if (letter) strncat(letters, (char[]){letter, ':'}, takes_value ? 2 : 1);
}

int pl_next_option(int count, char *const *arguments, const char **text) {
    int start = optind, code = is_past_options ? -1 : getopt_long(count, arguments, letters, options, 0);
    if (code == -1) {
        is_past_options = true;
        *text = optind < count ? arguments[optind++] : 0;
        return *text ? pl_operand : pl_end;
    }
    *text = optarg;
    if (code == 1) return pl_operand;
    for (int i = 0; i < declared; i++) {
        if (options[i].val == code) return i;
    }
    *text = arguments[start];
    return code == ':' ? pl_lacks_value : pl_unknown;
}
