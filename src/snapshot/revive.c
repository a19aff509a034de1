#include "snapshot/revive.h"

#include "behaviour/events.h"
#include "behaviour/follower/follower.h"
#include "behaviour/herd/herd.h"
#include "behaviour/influence.h"
#include "body/actors.h"
#include "body/motion.h"
#include "snapshot/route_revive.h"
#include "world/behaviours.h"
#include "world/columns.h"
#include "world/creatures.h"

#include <string.h>

// A column that was all zero is not in the snapshot.
static bool reserve_lazy_columns(cai_sim *sim) {
    cai_bodies *bodies = &sim->bodies;
    bool handled = false;
    bool falling = false;
    for (uint32_t row = 0; row < cai_row_count(bodies); row++) {
        if (cai_is_creature(bodies, row)) {
            falling |= cai_has_flag(bodies, row, CAI_FALLING);
            handled |=
                (bodies->traits[row].presence & CAI_IS_STEER_ONLY) || cai_has_flag(bodies, row, CAI_KNOCKED);
        }
    }
    return ((bodies->flat && !falling) || CAI_NEED_COLUMN(sim, bodies->footings)) &&
           (!bodies->level_moves || CAI_NEED_COLUMN(sim, bodies->rides)) &&
           (!(sim->crowd.traffic || sim->crowd.intents || sim->travel.trips) || cai_reserve_travel(sim)) &&
           (!handled || CAI_NEED_COLUMN(sim, bodies->handling)) &&
           (sim->zones.pool.issued == 0 || CAI_NEED_COLUMN(sim, sim->influences));
}

static bool names_live_slot(const cai_pool *pool, uint32_t index) {
    return index < cai_pool_size(pool) && cai_pool_is_live(pool, index);
}

static bool has_heading(const cai_bodies *bodies, uint32_t row) {
    return !cai_equal(bodies->now[row].heading, (cai_vec2){0, 0}) &&
           !cai_equal(bodies->before[row].heading, (cai_vec2){0, 0});
}

static cai_result revive_body(cai_world *world, uint32_t row) {
    cai_bodies *bodies = &world->sim.bodies;
    const cai_traits *traits = &bodies->traits[row];
    CAI_INSIST(world, names_live_slot(&bodies->breed_pool, traits->species),
               "a creature's species is missing");
    cai_count_traits(bodies, row);
    const cai_species_desc *tuning = cai_tuning(bodies, row);
    CAI_INSIST(world,
               bodies->now[row].radius == tuning->radius && bodies->before[row].radius == tuning->radius &&
                   traits->height == tuning->height && !(traits->presence & CAI_IS_ACTOR),
               "a creature's body is not of its species");
    CAI_INSIST(world, has_heading(bodies, row), "a creature has no heading");
    CAI_INSIST(world, (bodies->gaits[row] & CAI_GAIT_BITS) <= CAI_GAIT_RUN, "a creature's gait is unknown");
    const cai_neighbours *neighbours = &bodies->neighbours[row];
    for (uint32_t i = 0; i < CAI_MAX_NEIGHBOURS; i++) {
        CAI_INSIST(world, neighbours->rows[i] < cai_row_count(bodies), "a creature's neighbour is missing");
    }
    return CAI_OK;
}

static void clear_other_minds(cai_sim *sim, uint32_t row) {
    for (uint32_t behaviour = 0; behaviour < cai_behaviour_count; behaviour++) {
        if (!cai_behaves_as(sim, row, behaviour)) {
            cai_clear_mind(sim, row, behaviour);
        }
    }
}

static cai_result take_place(cai_world *world, uint32_t row) {
    cai_sim *sim = &world->sim;
    const cai_member *member = cai_member_of(sim, row);
    CAI_INSIST(world, names_live_slot(&sim->herd_pool, member->herd), "a member's herd is missing");
    cai_herd_state *herd = &sim->herds[member->herd];
    CAI_TRY(cai_check_memory(world, CAI_RESERVE(sim->memory, herd->rows, CAI_COUNT(herd->rows) + 1)));
    arrput(herd->rows, row);
    return CAI_OK;
}

static cai_result take_slot(cai_world *world, uint32_t row) {
    cai_sim *sim = &world->sim;
    const cai_follower *follower = cai_follower_of(sim, row);
    CAI_INSIST(world, names_live_slot(&sim->paths.pool, follower->path), "a follower's path is missing");
    cai_path_state *path = &sim->paths.items[follower->path];
    uint32_t last_leg =
        cai_max_u32(follower->spot.leg, cai_max_u32(follower->last_spot.leg, follower->seen.leg));
    CAI_INSIST(world, last_leg < CAI_COUNT(path->chart.legs), "a follower is not on its path");
    CAI_TRY(cai_check_memory(world, cai_follower_reserve(sim, follower->path)));
    arrput(path->rows, row);
    return CAI_OK;
}

static cai_result revive_creature(cai_world *world, uint32_t row) {
    cai_sim *sim = &world->sim;
    uint32_t behaviour = sim->behaviours[row];
    CAI_TRY(revive_body(world, row));
    CAI_INSIST(world, behaviour < cai_behaviour_count, "a creature's behaviour is unknown");
    CAI_TRY(cai_check_memory(world, cai_stands_by(sim, row) ? cai_reserve_travel(sim)
                                                            : cai_reserve_minds(sim, behaviour)));
    CAI_INSIST(world, cai_type_of(sim, row)->states >> sim->states[row] & 1,
               "a creature's state is not of its behaviour");
    sim->population[behaviour]++;
    sim->bodies.chunk_creatures[row / CAI_CHUNK_ROWS]++;
    sim->events.owed += sim->influences ? cai_visit_count(&sim->influences[row]) : 0;
    if (behaviour == CAI_BEHAVIOUR_FOLLOWER) {
        return take_slot(world, row);
    }
    return behaviour == CAI_BEHAVIOUR_HERD ? take_place(world, row) : CAI_OK;
}

static cai_result revive_actor_row(cai_world *world, uint32_t row) {
    cai_sim *sim = &world->sim;
    cai_bodies *bodies = &sim->bodies;
    cai_traits *traits = &bodies->traits[row];
    CAI_INSIST(world,
               !(traits->species | traits->collides_with | bodies->flags[row] | bodies->notices[row] |
                 bodies->gaits[row] | sim->behaviours[row] | sim->states[row]) &&
                   bodies->motion.drive[row] == 0 && bodies->motion.want_speed[row] == 0,
               "an actor has a creature's state");
    traits->presence = CAI_IS_ACTOR;
    return CAI_OK;
}

static bool has_sound_visits(const cai_sim *sim, uint32_t row) {
    const cai_influence *influence = &sim->influences[row];
    return (!influence->more_visits || influence->inline_visits == CAI_INLINE_VISITS) &&
           (cai_is_creature(&sim->bodies, row) || cai_visit_count(influence) == 0);
}

static cai_result revive_rows(cai_world *world) {
    cai_sim *sim = &world->sim;
    uint32_t actors = 0;
    for (uint32_t row = 0; row < cai_row_count(&sim->bodies); row++) {
        clear_other_minds(sim, row);
        CAI_INSIST(world, !sim->influences || has_sound_visits(sim, row),
                   "a list of visits to zones is broken");
        if (cai_is_creature(&sim->bodies, row)) {
            CAI_TRY(revive_creature(world, row));
        } else if (cai_pool_is_live(&sim->bodies.pool, row)) {
            CAI_TRY(revive_actor_row(world, row));
            actors++;
        } else {
            cai_clear_row(sim, row);
        }
    }
    CAI_INSIST(world, actors == sim->bodies.actor_pool.live, "a body has no actor");
    return CAI_OK;
}

static uint32_t place_of(const cai_sim *sim, uint32_t row) {
    return sim->behaviours[row] == CAI_BEHAVIOUR_HERD ? cai_member_of(sim, row)->place
                                                      : cai_follower_of(sim, row)->slot;
}

// Orders the rows of a herd or path. Each swap puts one in its place.
static cai_result sort_by_place(cai_world *world, uint32_t *rows) {
    for (uint32_t i = 0; i < CAI_COUNT(rows); i++) {
        for (uint32_t place = 0; (place = place_of(&world->sim, rows[i])) != i;) {
            CAI_INSIST(world, place < CAI_COUNT(rows) && place_of(&world->sim, rows[place]) != place,
                       "a creature's place is missing or taken");
            uint32_t row = rows[i];
            rows[i] = rows[place];
            rows[place] = row;
        }
    }
    return CAI_OK;
}

static cai_result revive_herds(cai_world *world) {
    cai_sim *sim = &world->sim;
    for (uint32_t i = 0; i < cai_pool_size(&sim->herd_pool); i++) {
        cai_herd_state *herd = &sim->herds[i];
        uint32_t members = CAI_COUNT(herd->rows);
        CAI_INSIST(world, members > 0 || CAI_COUNT(herd->trail.crumbs) == 0, "an empty herd has a trail");
        if (members > 0) {
            CAI_TRY(sort_by_place(world, herd->rows));
            CAI_TRY(cai_check_memory(world, cai_herd_reserve(sim, herd, &herd->settings, members)));
            bool misshapen = herd->misshapen;
            // The herd pass drops the trail of a target that is gone, but mostly skips a herd that is not
            // roused.
            herd->roused |= cai_has_trail(herd) && !cai_herd_is_sent(herd) &&
                            !cai_find_actor(&sim->bodies, herd->settings.target);
            cai_herd_note_membership(herd);
            cai_herd_reshape(sim, herd);
            herd->misshapen = misshapen;
        }
    }
    return CAI_OK;
}

cai_result cai_revive(cai_world *world) {
    cai_sim *sim = &world->sim;
    CAI_TRY(cai_revive_objects(world));
    CAI_TRY(cai_check_memory(world, reserve_lazy_columns(sim)));
    CAI_TRY(revive_rows(world));
    CAI_TRY(cai_revive_life(world));
    CAI_TRY(revive_herds(world));
    CAI_TRY(cai_revive_routes(world));
    for (uint32_t i = 0; i < cai_pool_size(&sim->paths.pool); i++) {
        CAI_TRY(sort_by_place(world, sim->paths.items[i].rows));
    }
    CAI_INSIST(world, sim->events.shown <= CAI_COUNT(sim->events.items), "events are missing");
    CAI_INSIST(world, CAI_COUNT(sim->changes.boxes) < cai_most_changes(cai_row_count(&sim->bodies)),
               "too many changes are pending");
    return cai_check_memory(world, cai_reserve_events(sim, 0));
}
