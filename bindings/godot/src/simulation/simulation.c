#include "simulation/simulation.h"

#include "simulation/tree.h"

#include <stb_ds.h>
#include <stdlib.h>

enum {
    PROCESS_MODE_ALWAYS = 3
};

static simulation **simulations;

member *next_member(const simulation *sim, size_t *slot) {
    while (*slot < arrlenu(sim->members)) {
        member *each = sim->members[(*slot)++];
        if (each) {
            return each;
        }
    }
    return NULL;
}

cai_world_desc world_desc_in(const gd_space *space) {
    cai_world_desc desc = cai_default_world_desc();
    desc.axes = gd_is_2d(space) ? CAI_AXES_2D_Y_DOWN : CAI_AXES_Y_UP_RIGHT_HANDED;
    desc.units_per_metre = space->units_per_metre;
    desc.raycast = cast_ray;
    return desc;
}

void simulation_forget_late_frames(simulation *sim) {
    for (size_t i = 0; i < arrlenu(sim->late_frames); i++) {
        arrfree(sim->late_frames[i].actors);
        arrfree(sim->late_frames[i].positions);
    }
    arrfree(sim->late_frames);
}

uint32_t simulation_kind_of(simulation *sim, uint64_t id) {
    cai_route_link_desc link = {.struct_size = sizeof link};
    const bool is_link =
        id <= CAI_MAX_ROUTE_LINKS && cai_route_link_get(sim->world, (uint32_t)id, &link) == CAI_OK;
    return is_link ? KIND_ROUTE_LINK : cai_world_get_kind(sim->world, id);
}

void simulation_destroy_object(simulation *sim, uint64_t id) {
    switch (simulation_kind_of(sim, id)) {
    case KIND_ROUTE_LINK:
        cai_route_link_remove(sim->world, (uint32_t)id);
        break;
    case CAI_KIND_CREATURE:
        cai_creature_destroy(sim->world, (cai_creature){id});
        break;
    case CAI_KIND_ACTOR:
        cai_actor_destroy(sim->world, (cai_actor){id});
        break;
    case CAI_KIND_SPECIES:
        cai_species_destroy(sim->world, (cai_species){id});
        break;
    case CAI_KIND_PATH:
        cai_path_destroy(sim->world, (cai_path){id});
        break;
    case CAI_KIND_ZONE:
        cai_zone_destroy(sim->world, (cai_zone){id});
        break;
    case CAI_KIND_HERD:
        cai_herd_destroy(sim->world, (cai_herd){id});
        break;
    default:
        break;
    }
}

void member_keep_objects(member *self, size_t count) {
    while (arrlenu(self->ids) > count) {
        simulation_destroy_object(self->simulation, arrpop(self->ids));
    }
}

static void attach(member *self, simulation *sim) {
    if (arrlenu(sim->free_slots) == 0) {
        arrput(sim->free_slots, (uint32_t)arrlenu(sim->members));
        arrput(sim->members, NULL);
        arrput(sim->traits, NULL);
    }
    self->slot = arrpop(sim->free_slots);
    sim->members[self->slot] = self;
    sim->traits[self->slot] = traits_of(self);
    self->simulation = sim;
    self->attached_tick = sim->ticks;
}

static void detach(member *self) {
    simulation *sim = self->simulation;
    if (!sim) {
        return;
    }
    member_keep_objects(self, 0);
    arrfree(self->ids);
    member_set_body(self, 0);
    sim->members[self->slot] = NULL;
    sim->traits[self->slot] = NULL;
    arrput(sim->free_slots, self->slot);
    sim->present_members -= self->present;
    sim->driver = sim->driver == self ? NULL : sim->driver;
    self->present = false;
    self->simulation = NULL;
}

static void dismiss_driver_on_demand(simulation *sim) {
    member *driver = sim->driver;
    if (driver && driver->on_demand) {
        detach(driver);
        if (gd_parent(driver->instance.object)) {
            gd_ask(gd_ref(driver->instance.object), "queue_free");
        } else {
            gd.object_destroy(driver->instance.object);
        }
    }
}

void simulation_drop_absent(simulation *sim) {
    const size_t slots = sim->has_absent_members ? arrlenu(sim->members) : 0;
    sim->has_absent_members = false;
    for (size_t slot = 0; slot < slots; slot++) {
        member *each = sim->members[slot];
        if (each && !each->present && each != sim->driver) {
            detach(each);
        }
    }
}

static void destroy_simulation(simulation *sim) {
    dismiss_driver_on_demand(sim);
    simulation_drop_absent(sim);
    for (size_t i = 0; i < arrlenu(simulations); i++) {
        if (simulations[i] == sim) {
            arrdelswap(simulations, i);
            break;
        }
    }
    if (arrlenu(simulations) == 0) {
        arrfree(simulations);
    }
    unwatch_tree(sim);
    level_free(&sim->level);
    simulation_forget_late_frames(sim);
    cai_world_destroy(sim->world);
    arrfree(sim->members);
    arrfree(sim->traits);
    arrfree(sim->free_slots);
    arrfree(sim->species);
    arrfree(sim->targets);
    arrfree(sim->poses);
    arrfree(sim->crossings);
    free_rays(&sim->rays);
    free(sim);
}

void simulation_offer_driver(member *world) {
    simulation *sim = world->simulation;
    if (!sim || sim->driver == world) {
        return;
    }
    dismiss_driver_on_demand(sim);
    if (!sim->driver) {
        sim->driver = world;
        member_check(world, traits_of(world)->sync(world));
    }
}

member *simulation_driver(simulation *sim) {
    if (!sim->driver) {
        member *world = gd_instance_of(gd_to_object(gd_new(gd_spell(sim->space, "CreatureWorld3D"))), NULL);
        /* It serves all scenes, so it must not stop with the one that it lives in. */
        gd_set(gd_ref(world->instance.object), "process_mode", gd_int(PROCESS_MODE_ALWAYS));
        world->on_demand = true;
        attach(world, sim);
        simulation_offer_driver(world);
    }
    return sim->driver;
}

/* The top of a member's scene, so that a world made on demand ends with that scene. */
static gd_object home_for_driver(simulation *sim) {
    size_t slot = 0;
    while (!sim->members[slot] || !sim->members[slot]->present) {
        slot++;
    }
    gd_object home = gd_parent(sim->members[slot]->instance.object);
    while (!gd_is(home, "Viewport") && !gd_is(gd_parent(home), "Viewport")) {
        home = gd_parent(home);
    }
    return home;
}

static void place_drivers(const gd_value *unused) {
    (void)unused;
    for (size_t i = 0; i < arrlenu(simulations); i++) {
        member *driver = simulation_driver(simulations[i]);
        if (!gd_parent(driver->instance.object)) {
            gd_add_hidden_child(home_for_driver(simulations[i]), gd_ref(driver->instance.object));
        }
    }
}

static simulation *simulation_of(const gd_space *space, gd_id space_id) {
    for (size_t i = 0; i < arrlenu(simulations); i++) {
        if (simulations[i]->space_id == space_id) {
            return simulations[i];
        }
    }
    simulation *sim = calloc(1, sizeof *sim);
    cai_world_desc desc = world_desc_in(space);
    desc.raycast_user = sim;
    if (!sim || cai_world_create(&desc, &sim->world) != CAI_OK) {
        abort(); /* Out of memory, which the engine does not survive either. */
    }
    sim->space = space;
    sim->space_id = space_id;
    sim->first_stepped_tick = SETTLING_TICKS;
    sim->step_factor = 1;
    arrput(simulations, sim);
    gd_defer(place_drivers);
    return sim;
}

static void enter(member *self) {
    simulation *sim = simulation_of(space_of(self), gd_world_of(space_of(self), self->instance.object));
    if (self->simulation != sim) {
        detach(self);
        attach(self, sim);
    }
    self->present = true;
    self->stale = true;
    sim->present_members++;
    sim->processing_changed = true;
}

static void leave(member *self) {
    simulation *sim = self->simulation;
    self->present = false;
    sim->has_absent_members = true;
    if (sim->driver == self) {
        sim->driver = NULL;
        gd_defer(place_drivers);
    }
    if (--sim->present_members == 0) {
        destroy_simulation(sim);
    }
}

void member_notify(void *self, int32_t notification) {
    member *node = self;
    if (notification == GD_ENTER_TREE && !gd.in_editor) {
        enter(node);
    } else if (notification == GD_EXIT_TREE && node->present) {
        leave(node);
    } else if ((notification == GD_ENTER_WORLD_3D || notification == GD_WORLD_2D_CHANGED) && node->present &&
               gd_world_of(space_of(node), node->instance.object) != node->simulation->space_id) {
        leave(node);
        enter(node);
    } else if (node->present && (notification == GD_PAUSED || notification == GD_UNPAUSED ||
                                 notification == GD_DISABLED || notification == GD_ENABLED)) {
        node->simulation->processing_changed = true;
    }
}

void member_destroy(void *self) {
    detach(self);
}

const char *member_changed(void *self, const gd_property *property) {
    (void)property;
    member *node = self;
    if (arrlenu(node->ids) == 0 || !node->present || node->simulation->loading) {
        node->stale = true;
        return NULL;
    }
    cai_result result = traits_of(node)->sync(node);
    return result == CAI_OK ? NULL : gd_format("%s", cai_world_get_error(node->simulation->world));
}

bool member_check(member *self, cai_result result) {
    if (result != CAI_OK) {
        gd_report_error(self, cai_world_get_error(self->simulation->world));
    }
    return result == CAI_OK;
}

bool member_is_running(member *self) {
    bool running = self->present || (self->simulation && self->simulation->driver == self);
    if (!running) {
        gd_report_error(self, "this works only inside the tree of a running game");
    }
    return running;
}

uint64_t member_id(member *self) {
    if (self && self->present && self->stale) {
        self->stale = false;
        member_check(self, traits_of(self)->sync(self));
    }
    return self && arrlenu(self->ids) > 0 ? self->ids[0] : 0;
}

member *member_of_node(simulation *sim, gd_object node) {
    member *found = gd_instance_of(node, NULL);
    return found && traits_of(found) && found->simulation == sim ? found : NULL;
}

member *member_of_object(simulation *sim, uint64_t id, uint64_t user_data) {
    uint32_t slot = (uint32_t)user_data;
    uint32_t index = index_in(user_data);
    member *owner = slot < arrlenu(sim->members) ? sim->members[slot] : NULL;
    return owner && index < arrlenu(owner->ids) && owner->ids[index] == id ? owner : NULL;
}

member *member_of_link(simulation *sim, uint32_t id) {
    for (size_t slot = 0; slot < arrlenu(sim->members); slot++) {
        if (sim->traits[slot] && sim->traits[slot]->kind == KIND_ROUTE_LINK &&
            arrlenu(sim->members[slot]->ids) > 0 && sim->members[slot]->ids[0] == id) {
            return sim->members[slot];
        }
    }
    return NULL;
}

/* A teleporter has put the creature down already. */
cai_route_link_desc link_as_taken(simulation *sim, const cai_event *event) {
    cai_route_link_desc link = {.struct_size = sizeof link};
    cai_route_link_get(sim->world, event->value, &link);
    const cai_vec3 from = link.from;
    const bool is_at_end =
        length_of(minus(event->position, link.to)) < length_of(minus(event->position, from));
    if (link.two_way && is_at_end != (bool)link.teleports) {
        link.from = link.to;
        link.to = from;
    }
    return link;
}

void member_set_body(member *self, gd_id body) {
    self->simulation->bodies_changed |= self->body != body;
    self->body = body;
}
