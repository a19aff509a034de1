#include "recording.h"

#include "scenes/vector.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define TRACK_STEP 0.15F /* Metres between the points of a track. */

static bool trace_failed(const sandbox_recording *recording, failure *why) {
    return FAIL(why, "%s: %s", recording->trace_path, strerror(errno));
}

static void extend(sandbox_route *track, cai_vec3 point) {
    if (track->count == 0 || vec_distance(track->points[track->count - 1], point) >= TRACK_STEP)
        route_add(track, point);
}

static void extend_tracks(sandbox_recording *recording) {
    const sandbox_scene *scene = recording->scene;
    if (recording->track_count < scene->creature_count)
        recording->tracks = resize_array(recording->tracks, scene->creature_count, sizeof *recording->tracks);
    while (recording->track_count < scene->creature_count)
        recording->tracks[recording->track_count++] = (sandbox_route){0};
    for (uint32_t i = 0; i < scene->creature_count; i++)
        extend(&recording->tracks[scene->poses[i].user_data], scene->poses[i].position);
    if (scene->player.actor.id)
        extend(&recording->player_track, scene->player.position);
}

static bool write_rows(const sandbox_recording *recording, failure *why) {
    const sandbox_scene *scene = recording->scene;
    for (uint32_t i = 0; i < scene->creature_count; i++) {
        const cai_pose *pose = &scene->poses[i];
        if (fprintf(recording->trace, "%" PRIu64 ",%" PRIu64 ",%.5f,%.5f,%.5f,%.5f,%.5f,%s\n", scene->ticks,
                    pose->user_data, pose->position.x, pose->position.y, pose->position.z, pose->heading.x,
                    pose->heading.z, scene_state_name(pose->state)) < 0)
            return trace_failed(recording, why);
    }
    return true;
}

bool recording_start(sandbox_recording *recording, sandbox_scene *scene, const char *trace_path,
                     bool keeps_tracks, failure *why) {
    *recording = (sandbox_recording){.scene = scene, .trace_path = trace_path, .keeps_tracks = keeps_tracks};
    if (!trace_path)
        return true;
    recording->trace = fopen(trace_path, "w");
    if (!recording->trace)
        return trace_failed(recording, why);
    (void)fputs("tick,creature,x,y,z,heading_x,heading_z,state\n", recording->trace);
    return true;
}

bool recording_tick(sandbox_recording *recording, failure *why) {
    if (!scene_tick(recording->scene, why))
        return false;
    if (recording->keeps_tracks)
        extend_tracks(recording);
    return !recording->trace || write_rows(recording, why);
}

bool recording_stop(sandbox_recording *recording, failure *why) {
    for (uint32_t i = 0; i < recording->track_count; i++)
        route_free(&recording->tracks[i]);
    free(recording->tracks);
    route_free(&recording->player_track);
    return !recording->trace || fclose(recording->trace) == 0 || trace_failed(recording, why);
}
