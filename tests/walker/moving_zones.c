/* Zones that turn, ride along or jump, and creatures in more zones than they have room for at first. */
#include "fixtures.h"
#include "trials.h"

#include <stdlib.h>

static uint32_t count_of(const test_rig *rig, uint32_t type, cai_creature creature) {
    return rig_count_events(rig, type, creature);
}

static cai_zone_desc blade(test_rig *rig, cai_vec3 half_size) {
    cai_zone_desc desc = cai_default_zone_desc(rig->world);
    desc.role = CAI_ZONE_TRAP;
    desc.position = xyz(0, 1, 0);
    desc.half_size = half_size;
    return desc;
}

static void move_zone(test_rig *rig, cai_zone zone, const cai_zone_desc *desc) {
    assert_ok(rig, cai_zone_set_desc(rig->world, zone, desc));
    rig_tick(rig, rig->tick);
}

static void save_and_restore(test_rig *rig) {
    uint64_t size = 0;
    assert_ok(rig, cai_world_save(rig->world, NULL, 0, &size));
    void *bytes = malloc((size_t)size);
    assert_ok(rig, cai_world_save(rig->world, bytes, size, &size));
    assert_ok(rig, cai_world_restore(rig->world, bytes, size));
    free(bytes);
}

/* It has no thickness, and turns through a right angle in steps of up to 45 degrees. */
static void a_turning_blade_catches_its_sectors_alone(test_rig *rig) {
    cai_zone_desc desc = blade(rig, xyz(8, 1, 0));
    cai_zone zone = add_zone(rig, desc, NULL);
    cai_creature creatures[16];
    for (uint32_t i = 0; i < COUNT_OF(creatures); i++) {
        float angle = ((float)(i - i % 2) * 22.5F + rig_random(rig, 5, 40)) * DEGREES;
        float distance = i % 2 ? rig_random(rig, 8.05F, 9) : rig_random(rig, 4, 7.3F);
        creatures[i] = add_bystander(rig, xz(distance * cosf(angle), -distance * sinf(angle)), EAST);
    }
    rig->tick = 1 / (float)(30 + 40 * rig_random_index(rig, 3));
    rig_run(rig, 0.5F);
    const uint32_t moves = 4 + rig_random_index(rig, 20);
    for (uint32_t move = 1; move <= moves; move++) {
        float half = 45 * DEGREES * (float)move / (float)moves;
        float sign = move % 2 ? 1 : -2; /* The same rotation. */
        desc.rotation = (cai_quat){0, sign * sinf(half), 0, sign * cosf(half)};
        move_zone(rig, zone, &desc);
    }
    rig_run(rig, 0.1F);
    for (uint32_t i = 0; i < COUNT_OF(creatures); i++) {
        assert_int_equal(count_of(rig, CAI_EVENT_TRAPPED, creatures[i]), i % 2 == 0 && i / 4 % 2 == 0);
    }
    assert_int_equal(count_of(rig, CAI_EVENT_ZONE_EXITED, ANY_CREATURE), 4);
}

/* It hangs from 5 m up, and reaches down to the top 20 cm of a creature. */
static void a_pendulum_catches_a_head(test_rig *rig) {
    cai_zone_desc desc = blade(rig, xyz(0.005F, 2.05F, 1));
    cai_creature creature = add_bystander(rig, xz(rig_random(rig, -0.5F, 0.5F), 0), EAST);
    cai_creature beside = add_bystander(rig, xz(2, 0), EAST);
    cai_zone zone = {0};
    const float step = rig_random(rig, 0.02F, 0.3F);
    for (int move = 0; (float)move * step < 2; move++) {
        float angle = (float)move * step - 1;
        desc.position = xyz(2.05F * sinf(angle), 5 - 2.05F * cosf(angle), 0);
        desc.rotation = (cai_quat){0, 0, sinf(angle / 2), cosf(angle / 2)};
        zone = move == 0 ? add_zone(rig, desc, NULL) : zone;
        move_zone(rig, zone, &desc);
    }
    assert_int_equal(count_of(rig, CAI_EVENT_TRAPPED, creature), 1);
    assert_int_equal(count_of(rig, CAI_EVENT_TRAPPED, beside), 0);
}

static void a_trap_that_keeps_just_behind_catches_none(test_rig *rig) {
    cai_species_desc species = plain_species(rig);
    species.walk_speed = rig_random(rig, 10, 20);
    rig_use_species(rig, &species);
    cai_creature runner = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    rig_run(rig, 3);
    cai_zone_desc desc = blade(rig, xyz(0.01F, 1, 4));
    desc.position.x = rig_position(rig, runner).x - 0.05F;
    cai_zone zone = add_zone(rig, desc, NULL);
    for (int frame = 0; frame < 30; frame++) {
        move_zone(rig, zone, &desc);
        desc.position.x = rig_position(rig, runner).x + species.walk_speed * RIG_TICK - 0.05F;
    }
    assert_int_equal(count_of(rig, CAI_EVENT_ZONE_ENTERED, runner), 0);
}

/* The move waits through a restore and a shift of the origin. Switching the zone off meanwhile makes it a
 * jump. */
static void a_move_sweeps_unless_the_zone_was_off(test_rig *rig) {
    const bool switched = rig->seed % 2;
    cai_creature creature = add_bystander(rig, xz(0.5F, 0), EAST);
    cai_zone_desc desc = blade(rig, xyz(0.01F, 1, 4));
    cai_zone zone = add_zone(rig, desc, NULL);
    rig_run(rig, 0.2F);
    desc.enabled = !switched;
    assert_ok(rig, cai_zone_set_desc(rig->world, zone, &desc));
    desc.enabled = 1;
    desc.position.x = 1;
    assert_ok(rig, cai_zone_set_desc(rig->world, zone, &desc));
    save_and_restore(rig);
    rig_shift_origin(rig, xz(-30, 20));
    rig_run(rig, 0.2F);
    assert_int_equal(count_of(rig, CAI_EVENT_TRAPPED, creature), !switched);
    assert_int_equal(count_of(rig, CAI_EVENT_ZONE_EXITED, creature), !switched);
}

static void any_number_of_zones_are_entered_and_left(test_rig *rig) {
    struct {
        float from, to;
        int32_t priority;
    } bands[60];
    for (uint32_t i = 0; i < COUNT_OF(bands); i++) {
        bands[i].from = rig_random(rig, 1, 3);
        bands[i].to = i % 3 ? rig_random(rig, 3, 5) : bands[i].from;
        bands[i].priority = (int32_t)((i * 37 + rig->seed) % COUNT_OF(bands)) - 30;
        cai_modifier modifier = speed_modifier(rig, 1 + 0.01F * (float)bands[i].priority, bands[i].priority);
        add_zone(rig, band(rig, bands[i].from, bands[i].to), &modifier);
    }
    cai_creature walker = rig_add_walker(rig, xz(0, 0), EAST, CAI_BIAS_NONE);
    for (int frame = 0; frame < 240; frame++) {
        rig_tick(rig, RIG_TICK);
        if (frame % 20 == 0) {
            save_and_restore(rig);
        }
        float x = rig_position(rig, walker).x;
        int32_t highest = INT32_MIN;
        uint32_t holding = 0;
        for (uint32_t i = 0; i < COUNT_OF(bands); i++) {
            bool holds = bands[i].from <= x && x <= bands[i].to;
            holding += holds;
            highest = holds && bands[i].priority > highest ? bands[i].priority : highest;
        }
        assert_int_equal(count_of(rig, CAI_EVENT_ZONE_ENTERED, walker) -
                             count_of(rig, CAI_EVENT_ZONE_EXITED, walker),
                         holding);
        assert_near(rig_status(rig, walker).speed_scale, holding ? 1 + 0.01F * (float)highest : 1, 1e-5);
    }
    assert_int_equal(count_of(rig, CAI_EVENT_ZONE_EXITED, walker), COUNT_OF(bands));
}

int main(int count, char **words) {
    const test_trial trials[] = {
        TRIAL(a_turning_blade_catches_its_sectors_alone, 20), TRIAL(a_pendulum_catches_a_head, 20),
        TRIAL(a_trap_that_keeps_just_behind_catches_none, 4), TRIAL(a_move_sweeps_unless_the_zone_was_off, 2),
        TRIAL(any_number_of_zones_are_entered_and_left, 4),
    };
    return run_trials(trials, COUNT_OF(trials), count, words);
}
