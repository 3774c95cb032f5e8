#include <webp/encode.h>
#include <webp/mux.h>

#include "shared.h"

static bool encode_pixels(const pl_bitmap *straight, int quality, WebPMemoryWriter *writer) {
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture)) return false;
    config.lossless = quality == 100;
    // Without loss, the quality is the effort.
    config.quality = config.lossless ? 25 : quality;
    // Colour is stored at half size, and would otherwise smear around small text.
    config.use_sharp_yuv = 1;
    picture.use_argb = 1;
    picture.width = straight->width;
    picture.height = straight->height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = writer;
    bool is_well = (straight->has_alpha ? WebPPictureImportBGRA : WebPPictureImportBGRX)(&picture, straight->pixels, straight->width * 4) &&
                   WebPEncode(&config, &picture);
    WebPPictureFree(&picture);
    return is_well;
}

static bool add_metadata(const WebPMemoryWriter *writer, const char *software, pl_bytes *file) {
    WebPMux *mux = WebPMuxCreate(&(WebPData){writer->mem, writer->size}, false);
    WebPData whole = {0};
    bool is_well = mux && WebPMuxSetChunk(mux, "PLAC", &(WebPData){(const uint8_t *)software, strlen(software)}, false) == WEBP_MUX_OK &&
                   WebPMuxAssemble(mux, &whole) == WEBP_MUX_OK && (file->bytes = malloc(whole.size));
    if (is_well) memcpy(file->bytes, whole.bytes, file->count = whole.size);
    WebPDataClear(&whole);
    WebPMuxDelete(mux);
    return is_well;
}

bool pl_webp_encode(const pl_bitmap *bitmap, int quality, const char *software, pl_bytes *file, pl_fault *fault) {
    if (bitmap->width > WEBP_MAX_DIMENSION || bitmap->height > WEBP_MAX_DIMENSION) {
        return pl_fail(fault, "a WebP has at most 16383 pixels on a side; lower the resolution, or write a PNG");
    }
    pl_bitmap straight = *bitmap;
    if (bitmap->has_alpha) {
        if (!pl_bitmap_allocate(&straight, bitmap->width, bitmap->height, true, fault)) return false;
        memcpy(straight.pixels, bitmap->pixels, (size_t)bitmap->width * bitmap->height * 4);
        pl_unpremultiply(&straight);
    }
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    bool is_well = encode_pixels(&straight, quality, &writer) && add_metadata(&writer, software, file);
    WebPMemoryWriterClear(&writer);
    if (bitmap->has_alpha) free(straight.pixels);
    return is_well || pl_fail(fault, "it is too large for a WebP; lower the resolution, or write a PNG");
}
