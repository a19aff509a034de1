#include "behaviour/influence.h"

#include "behaviour/events.h"
#include "body/placing.h"

#define SETTING_COUNT 7 // bits of cai_override
_Static_assert(1 << (SETTING_COUNT - 1) == CAI_OVERRIDE_TAG, "the last setting");

// The winner so far of each setting.
typedef struct contest {
    cai_effect winners;
    int32_t priorities[SETTING_COUNT];
} contest;

// Among equals the later entrant wins.
static void enter_contest(contest *settings, const cai_effect *entrant) {
    cai_effect won = *entrant;
    for (uint32_t i = 0; entrant->overrides >> i != 0; i++) {
        uint32_t bit = 1U << i;
        if ((settings->winners.overrides & bit) && settings->priorities[i] > entrant->priority) {
            won.overrides &= (uint16_t)~bit;
        } else if (entrant->overrides & bit) {
            settings->priorities[i] = entrant->priority;
        }
    }
    cai_overlay_effect(&settings->winners, &won);
}

static void write_traits(cai_traits *traits, const cai_effect *outcome) {
    uint32_t bits = outcome->overrides;
    uint32_t ledges = 0;
    if (bits & CAI_OVERRIDE_AVOID_LEDGES) {
        ledges = outcome->avoid_ledges ? CAI_LEDGES_AVOIDED : CAI_LEDGES_IGNORED;
    }
    traits->presence =
        (uint8_t)((traits->presence & ~(uint32_t)(CAI_LEDGES_AVOIDED | CAI_LEDGES_IGNORED)) | ledges);
    traits->speed_scale = bits & CAI_OVERRIDE_SPEED ? outcome->speed_scale : 1;
    traits->speed_scale = outcome->stand_still ? 0 : traits->speed_scale;
    traits->tag = outcome->tag;
}

void cai_resolve_influence(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    contest all = {0};
    contest lasting = {0};
    for (uint32_t i = 0; i < cai_visit_count(influence); i++) {
        const cai_zone_state *zone = cai_visited_zone(sim, cai_get_visit(influence, i));
        if (zone) {
            enter_contest(&all, &zone->effect);
        }
        if (zone && zone->desc.lasting) {
            enter_contest(&lasting, &zone->effect);
        }
    }
    for (uint32_t slot = 0; slot < CAI_MAX_MODIFIERS; slot++) {
        enter_contest(&all, &influence->given[slot]);
    }
    cai_overlay_effect(&influence->lasting, &lasting.winners);
    cai_effect outcome = influence->lasting;
    cai_overlay_effect(&outcome, &all.winners);
    influence->outcome = outcome;
    bool avoided_ledges = cai_avoids_ledges(&sim->bodies, row);
    const float former_scale = sim->bodies.traits[row].speed_scale;
    write_traits(&sim->bodies.traits[row], &outcome);
    if (former_scale != sim->bodies.traits[row].speed_scale) {
        sim->bodies.coasts[row].left = 0;
    }
    sim->bodies.roles_changed |= (former_scale == 0) != (sim->bodies.traits[row].speed_scale == 0);
    if (avoided_ledges != cai_avoids_ledges(&sim->bodies, row)) {
        cai_alert_body(&sim->bodies, row);
    }
}

void cai_age_modifiers(cai_sim *sim, uint32_t row) {
    cai_influence *influence = &sim->influences[row];
    for (uint32_t slot = 0; slot < CAI_MAX_MODIFIERS; slot++) {
        double *left = &influence->seconds_left[slot];
        if (*left > 0 && !(sim->bodies.traits[row].presence & CAI_IS_SUSPENDED)) {
            *left -= (double)sim->bodies.step_seconds;
            if (*left < 0.5 * (double)sim->bodies.step_seconds) {
                *left = 0;
                influence->given[slot] = (cai_effect){0};
                cai_add_event(sim, row, CAI_EVENT_MODIFIER_ENDED, slot);
                cai_resolve_influence(sim, row);
            }
        }
    }
}
