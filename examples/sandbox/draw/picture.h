/* The PNG of a run: the level, the tracks, the final poses and a legend. */
#ifndef SANDBOX_PICTURE_H
#define SANDBOX_PICTURE_H

#include "recording.h"

bool picture_write(const sandbox_recording *recording, const char *title, const char *path, failure *why);

#endif
