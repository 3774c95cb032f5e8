#include <lcms2.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "shared.h"

static cmsHPROFILE open_profile(const uint8_t *bytes, size_t count) { return bytes ? cmsOpenProfileFromMem(bytes, count) : NULL; }

static bool is_srgb_curve(cmsHPROFILE profile, cmsTagSignature tag) {
    const cmsToneCurve *curve = cmsReadTag(profile, tag);
    return curve && fabsf(cmsEvalToneCurveFloat(curve, 0.5f) - 0.214f) < 0.002f &&
           fabsf(cmsEvalToneCurveFloat(curve, 0.1f) - 0.010f) < 0.001f;
}

static bool has_primary(cmsHPROFILE profile, cmsTagSignature tag, double x, double y, double z) {
    const cmsCIEXYZ *primary = cmsReadTag(profile, tag);
    return primary && fabs(primary->X - x) + fabs(primary->Y - y) + fabs(primary->Z - z) < 0.005;
}

// Judged by its numbers, since dozens of sRGB profiles go by dozens of names.
static bool is_srgb(cmsHPROFILE profile) {
    if (cmsGetColorSpace(profile) == cmsSigGrayData) return is_srgb_curve(profile, cmsSigGrayTRCTag);
    return is_srgb_curve(profile, cmsSigGreenTRCTag) &&
           has_primary(profile, cmsSigRedColorantTag, 0.4361, 0.2225, 0.0139) &&
           has_primary(profile, cmsSigGreenColorantTag, 0.3851, 0.7169, 0.0971) &&
           has_primary(profile, cmsSigBlueColorantTag, 0.1431, 0.0606, 0.7141);
}

bool pl_profile_is_srgb(const uint8_t *bytes, size_t count) {
    cmsHPROFILE profile = open_profile(bytes, count);
    bool result = !profile || is_srgb(profile);
    if (profile) cmsCloseProfile(profile);
    return result;
}

// Converts in place, leaving each pixel's fourth byte alone, and closes the profile. `format` 0 stands for the
// profile's own, RGB or grey.
static bool convert(pl_bitmap *bitmap, cmsHPROFILE profile, cmsUInt32Number format) {
    if (!profile) return false;
    const cmsUInt32Number grey = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    if (!format) format = cmsGetColorSpace(profile) == cmsSigGrayData ? grey : TYPE_BGRA_8;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = srgb ? cmsCreateTransform(profile, format, srgb, TYPE_BGRA_8, INTENT_PERCEPTUAL, 0) : NULL;
    if (transform) {
        cmsDoTransform(transform, bitmap->pixels, bitmap->pixels, (cmsUInt32Number)bitmap->width * bitmap->height);
        cmsDeleteTransform(transform);
    }
    if (srgb) cmsCloseProfile(srgb);
    cmsCloseProfile(profile);
    return transform != NULL;
}

void pl_convert_profile(pl_bitmap *bitmap, const uint8_t *profile, size_t count) {
    if (!pl_profile_is_srgb(profile, count)) convert(bitmap, open_profile(profile, count), 0);
}

void pl_convert_primaries(pl_bitmap *bitmap, const float xy[8], bool is_linear) {
    const double srgb_curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    cmsToneCurve *curve = is_linear ? cmsBuildGamma(NULL, 1) : cmsBuildParametricToneCurve(NULL, 4, srgb_curve);
    if (!curve) return;
    cmsCIExyYTRIPLE primaries = {{xy[0], xy[1], 1}, {xy[2], xy[3], 1}, {xy[4], xy[5], 1}};
    convert(bitmap, cmsCreateRGBProfile(&(cmsCIExyY){xy[6], xy[7], 1}, &primaries, (cmsToneCurve *[]){curve, curve, curve}), 0);
    cmsFreeToneCurve(curve);
}

void pl_convert_cmyk(pl_bitmap *bitmap, bool is_inverted, const uint8_t *profile, size_t count) {
    bool is_converted = convert(bitmap, open_profile(profile, count), is_inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8);
    uint8_t flip = is_inverted ? 0 : 255, *end = bitmap->pixels + (size_t)bitmap->width * bitmap->height * 4;
    for (uint8_t *pixel = bitmap->pixels; pixel < end; pixel += 4) {
        if (!is_converted) {
            int paper = pixel[3] ^ flip, red = pixel[0] ^ flip, green = pixel[1] ^ flip, blue = pixel[2] ^ flip;
            pixel[0] = (blue * paper + 127) / 255;
            pixel[1] = (green * paper + 127) / 255;
            pixel[2] = (red * paper + 127) / 255;
        }
        pixel[3] = 255;
    }
}

bool pl_srgb_profile(pl_bytes *file, pl_fault *fault) {
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsUInt32Number count = 0;
    file->bytes = profile && cmsSaveProfileToMem(profile, NULL, &count) ? malloc(count) : NULL;
    bool is_well = file->bytes && cmsSaveProfileToMem(profile, file->bytes, &count);
    if (profile) cmsCloseProfile(profile);
    if (!is_well) return pl_fail(fault, "there is not enough memory");
    // It is dated now, and the same input must give the same bytes: 1 January 2000.
    memcpy(file->bytes + 24, (uint8_t[12]){0x07, 0xD0, 0, 1, 0, 1}, 12);
    file->count = count;
    return true;
}

bool pl_is_press_profile(const uint8_t *bytes, size_t count) {
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes, count);
    if (!profile) return false;
    bool is_for_press = cmsGetColorSpace(profile) == cmsSigCmykData && cmsGetDeviceClass(profile) == cmsSigOutputClass &&
                        cmsIsIntentSupported(profile, INTENT_PERCEPTUAL, LCMS_USED_AS_OUTPUT);
    cmsCloseProfile(profile);
    return is_for_press;
}
