#include "fbx_axes.h"

#include <math.h>
#include <string.h>

#define METRES_PER_CENTIMETRE 0.01

/* NaN where the file has no such setting. */
static double setting(const struct aiMetadata *settings, const char *name) {
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, name) != 0)
            continue;
        if (entry->mType == AI_INT32)
            return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT)
            return *(const float *)entry->mData;
        if (entry->mType == AI_DOUBLE)
            return *(const double *)entry->mData;
    }
    return NAN;
}

bool fbx_convert_axes(const struct aiScene *model, const char *path, failure *why) {
    static const char *const names[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    double unit = METRES_PER_CENTIMETRE * setting(model->mMetaData, "UnitScaleFactor");
    if (isnan(unit) || isnan(setting(model->mMetaData, "UpAxis")))
        return true;
    if (unit <= 0)
        return FAIL(why, "%s: its UnitScaleFactor must be above 0", path);
    ai_real rows[4][4] = {[3][3] = 1};
    bool used[3] = {false};
    for (int row = 0; row < 3; row++) {
        double axis = setting(model->mMetaData, names[row][0]);
        if (!(axis >= 0 && axis <= 2) || used[(int)axis])
            return FAIL(why, "%s: its CoordAxis, UpAxis and FrontAxis must be 0, 1 and 2 in some order",
                        path);
        used[(int)axis] = true;
        rows[row][(int)axis] = (ai_real)copysign(unit, setting(model->mMetaData, names[row][1]));
    }
    memcpy(&model->mRootNode->mTransformation, rows, sizeof rows);
    return true;
}
