/* Ticks a scene, and keeps what the trace and the picture need. */
#ifndef SANDBOX_RECORDING_H
#define SANDBOX_RECORDING_H

#include "scenes/scene.h"

typedef struct sandbox_recording {
    sandbox_scene *scene;
    const char *trace_path;
    FILE *trace; /* NULL for no trace. */
    bool keeps_tracks;
    sandbox_route player_track;
    sandbox_route *tracks; /* By the creature's number. */
    uint32_t track_count;
} sandbox_recording;

/* `trace_path` may be NULL. */
bool recording_start(sandbox_recording *recording, sandbox_scene *scene, const char *trace_path,
                     bool keeps_tracks, failure *why);
bool recording_tick(sandbox_recording *recording, failure *why);

/* Frees the tracks. Fails if the trace could not be written to its end. */
bool recording_stop(sandbox_recording *recording, failure *why);

#endif
