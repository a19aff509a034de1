// Gathers the sections of all layers and behaviours. A field that is in none is the host's, scratch, or
// worked out in revive.c.
#include "snapshot/schema.h"
#include "world/behaviours.h"

#define CACHE_TAG_OFFSET 1010 // from a behaviour's tag to that of its cache

// Each ends with a tag of 0.
extern const cai_section cai_world_sections[], cai_body_sections[], cai_crowd_sections[], cai_herd_sections[],
    cai_life_sections[], cai_path_sections[], cai_route_sections[], cai_zone_sections[];

static const cai_section *const groups[] = {cai_world_sections, cai_body_sections, cai_crowd_sections,
                                            cai_herd_sections,  cai_life_sections, cai_path_sections,
                                            cai_route_sections, cai_zone_sections};

static void insert(cai_section_list *list, const cai_section *section) {
    uint32_t at = list->count++;
    for (; at > 0 && list->items[at - 1]->tag > section->tag; at--) {
        list->items[at] = list->items[at - 1];
    }
    list->items[at] = section;
}

static void insert_minds(cai_section_list *list, cai_section *room, uint32_t behaviour, uint32_t tag,
                         cai_stored_fields stored) {
    if (stored.field_count > 0) {
        *room = (cai_section){.tag = (uint16_t)tag,
                              .shape = CAI_SECTION_COLUMN,
                              .name = cai_behaviour_types[behaviour]->name,
                              .array = offsetof(cai_world, sim.minds) + behaviour * sizeof(void *),
                              .item_size = cai_behaviour_types[behaviour]->mind_size,
                              .pool = offsetof(cai_world, sim.bodies.pool),
                              .field_count = stored.field_count,
                              .fields = stored.fields};
        insert(list, room);
    }
}

void cai_list_sections(cai_section_list *list) {
    list->count = 0;
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) { // NOLINT(bugprone-sizeof-expression)
        for (const cai_section *section = groups[i]; section->tag != 0; section++) {
            insert(list, section);
        }
    }
    for (uint32_t behaviour = 0; behaviour < cai_behaviour_count; behaviour++) {
        const cai_behaviour_type *type = cai_behaviour_types[behaviour];
        insert_minds(list, &list->minds[behaviour][0], behaviour, type->tag, type->saved);
        insert_minds(list, &list->minds[behaviour][1], behaviour, type->tag + CACHE_TAG_OFFSET, type->cached);
    }
}
