#include <webp/decode.h>
#include <webp/demux.h>

#include "shared.h"

// The container's chunks lie inside the file's own bytes, so the result outlives the demuxer.
static WebPData find_chunk(WebPDemuxer *demuxer, const char *name) {
    WebPChunkIterator chunk;
    return WebPDemuxGetChunk(demuxer, name, 1, &chunk) ? chunk.chunk : (WebPData){0};
}

static WebPDemuxer *open_file(const uint8_t *bytes, size_t count, WebPBitstreamFeatures *features, pl_fault *fault) {
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){bytes, count});
    if (!demuxer || WebPGetFeatures(bytes, count, features) != VP8_STATUS_OK) {
        pl_fail(fault, "the file ends early or is malformed");
    } else if (features->has_animation) {
        pl_fail(fault, "it is an animation; save one frame of it");
    } else {
        return demuxer;
    }
    WebPDemuxDelete(demuxer);
    return NULL;
}

bool pl_webp_header(const uint8_t *bytes, size_t count, pl_header *header, pl_fault *fault) {
    WebPBitstreamFeatures features;
    WebPDemuxer *demuxer = open_file(bytes, count, &features, fault);
    if (!demuxer) return false;
    WebPData exif = find_chunk(demuxer, "EXIF");
    int orientation = exif.bytes ? pl_exif_orientation(exif.bytes, exif.size) : 1;
    *header = (pl_header){features.width, features.height, orientation, .is_lossy = features.format == 1};
    WebPDemuxDelete(demuxer);
    return true;
}

bool pl_webp_decode(const uint8_t *bytes, size_t count, pl_bitmap *bitmap, pl_fault *fault) {
    WebPBitstreamFeatures features;
    WebPDemuxer *demuxer = open_file(bytes, count, &features, fault);
    if (!demuxer) return false;
    WebPData profile = find_chunk(demuxer, "ICCP");
    WebPDemuxDelete(demuxer);
    if (!pl_bitmap_allocate(bitmap, features.width, features.height, features.has_alpha, fault)) return false;
    int stride = bitmap->width * 4;
    if (!WebPDecodeBGRAInto(bytes, count, bitmap->pixels, (size_t)stride * bitmap->height, stride)) {
        return pl_fail(fault, "its pixels cannot be decoded");
    }
    pl_convert_profile(bitmap, profile.bytes, profile.size);
    pl_premultiply(bitmap);
    return true;
}
