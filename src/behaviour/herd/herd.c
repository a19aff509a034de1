#include "behaviour/herd/herd.h"

#include "behaviour/herd/pattern.h"

#define LONGEST_STRIDE 0.5F // metres between crumbs; more would cut the corners that a player takes
#define MOST_CRUMBS 65536.0F
#define SPARE_CRUMBS 8
#define PATTERN_DEPTH 1.3F // spacings, for each root of a member
#define FILE_SHARE 0.3F    // of a single file of all members, by which the trail is longer
#define STRIDE_LEEWAY 1.5F // factor by which the stride may be off before the trail is laid anew
#define ELBOW_ROOM 2.2F    // the least spacing, in radii of the widest member

static float stride_for(const cai_herd_desc *settings) {
    return cai_min(settings->spacing / 2, LONGEST_STRIDE);
}

// The trail reaches from the target, past the pattern, to `lost_distance`, and on by part of a single file.
static uint32_t crumbs_for(const cai_herd_desc *settings, uint32_t members) {
    float file = (float)members * settings->spacing;
    float pattern = settings->pattern == CAI_PATTERN_COLUMN
                        ? file
                        : PATTERN_DEPTH * sqrtf((float)members) * settings->spacing;
    float length = settings->distance + pattern + settings->lost_distance + FILE_SHARE * file;
    return (uint32_t)cai_min(length / stride_for(settings) + SPARE_CRUMBS, MOST_CRUMBS);
}

bool cai_herd_reserve(cai_sim *sim, cai_herd_state *herd, const cai_herd_desc *settings, uint32_t members) {
    sim->herds_fetch |= settings->teleport_lost != 0;
    return CAI_RESERVE(sim->memory, herd->rows, members) &&
           CAI_RESERVE(sim->memory, herd->grazers, settings->graze_radius > 0 ? members : 0) &&
           CAI_RESERVE(sim->memory, herd->trail.crumbs, crumbs_for(settings, members));
}

// Once the host's offsets run out, places go on in a column behind them.
static cai_vec2 offset_of(const cai_herd_state *herd, uint32_t place, float custom_back) {
    uint32_t given = CAI_COUNT(herd->offsets);
    if (herd->settings.pattern != CAI_PATTERN_CUSTOM || given == 0) {
        return cai_pattern_place(herd->settings.pattern, place);
    }
    if (place >= given) {
        return (cai_vec2){-custom_back / herd->spacing - (float)(place - given + 1), 0};
    }
    return (cai_vec2){herd->offsets[place].forward / herd->spacing,
                      herd->offsets[place].left / herd->spacing};
}

void cai_herd_reshape(cai_sim *sim, cai_herd_state *herd) {
    if (!herd->misshapen) {
        return;
    }
    uint32_t count = CAI_COUNT(herd->rows);
    herd->widest = 0;
    herd->slowest = herd->slowest_run = count > 0 ? INFINITY : 0;
    for (uint32_t place = 0; place < count; place++) {
        const cai_species_desc *tuning = cai_tuning(&sim->bodies, herd->rows[place]);
        herd->widest = cai_max(herd->widest, tuning->radius);
        herd->slowest = cai_min(herd->slowest, tuning->walk_speed);
        herd->slowest_run = cai_min(herd->slowest_run, tuning->run_speed);
    }
    herd->spacing = cai_max(herd->settings.spacing, ELBOW_ROOM * herd->widest);
    herd->front = herd->back = herd->side = herd->outermost = 0;
    for (uint32_t place = 0; place < count; place++) {
        cai_member *member = cai_member_of(sim, herd->rows[place]);
        // Only the host's own offsets have been counted in `back` when they run out.
        uint32_t given = CAI_COUNT(herd->offsets);
        float custom_back = herd->back - (place > given ? (float)(place - given) * herd->spacing : 0);
        member->offset = offset_of(herd, place, custom_back);
        cai_vec2 reach = cai_scale(member->offset, herd->spacing);
        herd->front = cai_max(herd->front, reach.x);
        herd->back = cai_max(herd->back, -reach.x);
        herd->side = cai_max(herd->side, fabsf(reach.y));
        herd->outermost = cai_max(herd->outermost, cai_length(reach));
    }
    if (herd->settings.pattern == CAI_PATTERN_RINGS) {
        herd->front = herd->back = herd->side = herd->outermost;
    }
    herd->misshapen = false;
}

void cai_herd_note_membership(cai_herd_state *herd) {
    herd->misshapen = true;
    herd->trail.limit =
        cai_min_u32(crumbs_for(&herd->settings, CAI_COUNT(herd->rows)), (uint32_t)arrcap(herd->trail.crumbs));
    if (CAI_COUNT(herd->rows) == 0) {
        cai_drop_trail(herd);
    }
    uint32_t grazers = herd->settings.graze_radius > 0 ? CAI_COUNT(herd->rows) : 0;
    while (CAI_COUNT(herd->grazers) < grazers) {
        arrput(herd->grazers, (cai_grazer){0});
    }
    cai_array_set_count(herd->grazers, grazers);
}

void cai_herd_changed(cai_herd_state *herd) {
    cai_herd_note_membership(herd);
    float stride = stride_for(&herd->settings);
    if (stride > STRIDE_LEEWAY * herd->trail.stride || STRIDE_LEEWAY * stride < herd->trail.stride ||
        herd->settings.target.id != herd->followed) {
        cai_drop_trail(herd);
        herd->trail.stride = stride;
        herd->followed = herd->settings.target.id;
    }
    if (cai_equal(herd->heading, (cai_vec2){0, 0})) {
        herd->heading = herd->facing = herd->course = (cai_vec2){1, 0};
    }
    herd->roused = true;
    herd->members_woken = false;
    herd->still_time = 0; // which makes members look to their places again
}

void cai_herd_resurvey(cai_herd_state *herd) {
    if (cai_has_trail(herd)) {
        cai_unmeasure_trail(&herd->trail, herd->progress - herd->back - 2 * herd->spacing);
        herd->roused = true;
        herd->still_time = 0;
    }
}

void cai_member_displaced(cai_sim *sim, uint32_t row) {
    cai_member_of(sim, row)->bits = 0;
    cai_rouse(&sim->bodies, row);
}

uint32_t cai_member_fell_out(cai_sim *sim, uint32_t row) {
    bool was_lost = sim->states[row] == CAI_STATE_LOST;
    sim->states[row] = CAI_STATE_LOST;
    cai_member_displaced(sim, row);
    return was_lost ? 0 : CAI_NOTICE_LOST;
}

void cai_herd_add(cai_sim *sim, uint32_t row, uint32_t index) {
    cai_herd_state *herd = &sim->herds[index];
    *cai_member_of(sim, row) = (cai_member){
        .herd = index, .place = CAI_COUNT(herd->rows), .cue = herd->cue, .thoughts = (uint8_t)row};
    arrput(herd->rows, row);
    cai_herd_note_membership(herd);
    cai_member_displaced(sim, row);
}

// The member in the last place takes the empty one.
void cai_herd_remove(cai_sim *sim, uint32_t row) {
    const cai_member *member = cai_member_of(sim, row);
    cai_herd_state *herd = &sim->herds[member->herd];
    if (sim->bodies.step < herd->lost_known_to) {
        herd->lost -= sim->states[row] == CAI_STATE_LOST;
    }
    uint32_t last = arrpop(herd->rows);
    if (last != row) {
        herd->rows[member->place] = last;
        cai_member_of(sim, last)->place = member->place;
        cai_mark_member(cai_member_of(sim, last), CAI_SEES_PLACE | CAI_PLACE_TESTED | CAI_GRAZES, false);
        cai_rouse(&sim->bodies, last);
    }
    cai_herd_note_membership(herd);
}

uint32_t cai_herd_count_lost(const cai_sim *sim, cai_herd_state *herd) {
    if (sim->bodies.step >= herd->lost_known_to) {
        herd->lost = 0;
        for (uint32_t place = 0; place < CAI_COUNT(herd->rows); place++) {
            herd->lost += sim->states[herd->rows[place]] == CAI_STATE_LOST;
        }
        herd->lost_known_to = sim->bodies.step + 1;
    }
    return herd->lost;
}

void cai_herd_free(cai_herd_state *herd) {
    arrfree(herd->offsets);
    arrfree(herd->rows);
    arrfree(herd->grazers);
    arrfree(herd->trail.crumbs);
    *herd = (cai_herd_state){0};
}
