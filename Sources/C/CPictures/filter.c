// The filters that Cairo lacks.
#include <math.h>

#include "shared.h"

// Averages each pixel of a line with `reach` on each side.
static void average(uint8_t *line, size_t step, int count, int reach, uint8_t *copy) {
    for (int index = 0; index < count; index++) memcpy(copy + 4 * index, line + index * step, 4);
    int sums[4] = {0}, window = 2 * reach + 1;
    for (int index = -reach; index < count; index++) {
        for (int channel = 0; channel < 4; channel++) {
            if (index + reach < count) sums[channel] += copy[4 * (index + reach) + channel];
            if (index > reach) sums[channel] -= copy[4 * (index - reach - 1) + channel];
            if (index >= 0) line[index * step + channel] = (sums[channel] + reach) / window;
        }
    }
}

// Three averages come close to a Gaussian. One of `reach` adds reach (reach + 1) / 3 to the variance.
bool pl_blur(pl_bitmap *bitmap, double deviation) {
    uint8_t *copy = malloc(4 * (size_t)(bitmap->width > bitmap->height ? bitmap->width : bitmap->height));
    if (!copy) return false;
    size_t row = (size_t)bitmap->width * 4;
    double variance = deviation * deviation;
    for (int passes = 3; passes > 0 && variance > 0; passes--) {
        int reach = lround((sqrt(1 + 12 * variance / passes) - 1) / 2);
        variance -= reach * (reach + 1) / 3.0;
        for (int y = 0; reach > 0 && y < bitmap->height; y++) average(bitmap->pixels + y * row, 4, bitmap->width, reach, copy);
        for (int x = 0; reach > 0 && x < bitmap->width; x++) average(bitmap->pixels + 4 * x, row, bitmap->height, reach, copy);
    }
    free(copy);
    return true;
}

void pl_recolor(pl_bitmap *bitmap, const double *terms, double opacity) {
    uint8_t *pixel = bitmap->pixels;
    for (size_t left = (size_t)bitmap->width * bitmap->height; left > 0; left--, pixel += 4) {
        double red = pixel[2], green = pixel[1], blue = pixel[0], alpha = pixel[3];
        for (int channel = 0; channel < 3; channel++) {
            const double *term = terms + 4 * channel;
            double value = term[0] * red + term[1] * green + term[2] * blue + term[3] * alpha;
            pixel[2 - channel] = (value > 0 ? value < alpha ? value : alpha : 0) * opacity + 0.5;
        }
        pixel[3] = alpha * opacity + 0.5;
    }
}
