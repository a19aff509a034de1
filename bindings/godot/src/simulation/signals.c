#include "simulation/signals.h"

#include "simulation/proxies.h"

#include <stb_ds.h>

typedef enum party {
    NOBODY,
    ZONE,
    PATH,
    HERD,
    LINK,
    COLLIDER,
    SUBJECT,
    PARTIES,
    VALUE,
    SWITCH,
    LINK_DETAILS
} party;

/* For each event: the creature's signal and its argument, and who else tells of it with which signal. */
static const struct route {
    const char *signal;
    party argument;
    party witness;
    const char *witness_signal;
    bool then_value; /* The signal has the value as a second argument. */
} routes[] = {
    [CAI_EVENT_ZONE_ENTERED] = {"zone_entered", .argument = ZONE, .witness = ZONE, "creature_entered"},
    [CAI_EVENT_ZONE_EXITED] = {"zone_exited", .argument = ZONE, .witness = ZONE, "creature_exited"},
    [CAI_EVENT_TRAPPED] = {"trapped", .argument = ZONE, .witness = ZONE, "creature_stopped"},
    [CAI_EVENT_GOAL_REACHED] = {"goal_reached", .argument = ZONE, .witness = ZONE, "creature_stopped"},
    [CAI_EVENT_MODIFIER_ENDED] = {"modifier_ended", .argument = VALUE},
    [CAI_EVENT_TURNED] = {"turned", .argument = VALUE},
    [CAI_EVENT_WAITING] = {"waiting", .argument = NOBODY},
    [CAI_EVENT_STUCK] = {"stuck", .argument = NOBODY},
    [CAI_EVENT_FELL] = {"fell", .argument = NOBODY},
    [CAI_EVENT_LANDED] = {"landed", .argument = NOBODY},
    [CAI_EVENT_BLOCKED] = {"blocked", .argument = VALUE},
    [CAI_EVENT_CORNERED] = {"cornered", .argument = NOBODY},
    [CAI_EVENT_OUT_OF_REACH] = {"out_of_reach", .argument = NOBODY},
    [CAI_EVENT_IN_REACH] = {"in_reach", .argument = NOBODY},
    [CAI_EVENT_RELEASED] = {"released", .argument = HERD, .witness = PATH, "creature_released"},
    [CAI_EVENT_LOST] = {"lost", .argument = NOBODY, .witness = HERD, "creature_lost"},
    [CAI_EVENT_FOUND] = {"found", .argument = SWITCH, .witness = HERD, "creature_found"},
    [CAI_EVENT_ARRIVED] = {"arrived", .argument = NOBODY},
    [CAI_EVENT_ORPHANED] = {"orphaned", .argument = VALUE},
    [CAI_EVENT_BUMPED] = {"bumped", .argument = COLLIDER},
    [CAI_EVENT_CRUSHED] = {"crushed", .argument = NOBODY},
    [CAI_EVENT_OUT_OF_WORLD] = {"fell_out_of_world", .argument = NOBODY},
    [CAI_EVENT_TOOK_OFF] = {"took_off", .argument = NOBODY},
    [CAI_EVENT_LINK_REACHED] = {"link_reached", .argument = LINK_DETAILS, .witness = LINK,
                                "creature_entered"},
    [CAI_EVENT_NOTICED] = {"noticed", .argument = SUBJECT, .then_value = true},
    [CAI_EVENT_LOST_SIGHT] = {"lost_sight", .argument = SUBJECT},
    [CAI_EVENT_REACTED] = {"reacted", .argument = SUBJECT, .then_value = true},
    [CAI_EVENT_CALMED] = {"calmed", .argument = NOBODY},
    [CAI_EVENT_CAUGHT] = {"caught", .argument = SUBJECT},
    [CAI_EVENT_WAYPOINT_REACHED] = {"patrol_point_reached", .argument = VALUE},
};

typedef struct notice {
    const char *signal; /* With the event's value, in place of an event. */
    cai_event event;
    gd_id creature;
    gd_id parties[PARTIES];
    cai_vec3 link_entry, link_exit;
    const gd_space *space;
    gd_id world; /* 0 if nobody listens to it. */
    bool is_swarm;
    bool has_value;
} notice;

static notice *notices;

static void emit(gd_id emitter, const char *signal, const gd_value *arguments, size_t count) {
    gd_object object = gd_find(emitter);
    if (object) {
        gd_value all[1 + GD_MAX_ARGUMENTS] = {gd_text(signal)};
        memcpy(all + 1, arguments, count * sizeof *arguments);
        gd_call(gd_ref(object), "emit_signal", all, 1 + count);
    }
}

static bool has_listeners(gd_object object) {
    return object && gd_to_bool(GD_CALL(gd_ref(object), "has_connections", gd_text("creature_event")));
}

static gd_value node_or_null(gd_id id) {
    return gd_ref(gd_find(id));
}

static void emit_record(gd_id emitter, const notice *told) {
    if (!has_listeners(gd_find(emitter))) {
        return;
    }
    gd_value record = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(record, "type", gd_int(told->event.type));
    gd_set(record, "value", gd_int(told->event.value));
    gd_set(record, "step", gd_int((int64_t)told->event.step));
    gd_set(record, "position", gd_vector(told->space, told->event.position));
    gd_set(record, "creature", node_or_null(told->creature));
    gd_set(record, "index", gd_int(index_in(told->event.user_data)));
    gd_set(record, "zone", node_or_null(told->parties[ZONE]));
    gd_set(record, "path", node_or_null(told->parties[PATH]));
    gd_set(record, "herd", node_or_null(told->parties[HERD]));
    gd_set(record, "link", node_or_null(told->parties[LINK]));
    gd_set(record, "collider", node_or_null(told->parties[COLLIDER]));
    gd_set(record, "subject", node_or_null(told->parties[SUBJECT]));
    emit(emitter, "creature_event", &record, 1);
}

static gd_value link_details(const notice *told) {
    const gd_value details = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(details, "owner", node_or_null(told->parties[LINK]));
    gd_set(details, "link_entry_position", gd_vector(told->space, told->link_entry));
    gd_set(details, "link_exit_position", gd_vector(told->space, told->link_exit));
    return details;
}

static gd_value argument_of(const notice *told, party argument) {
    if (argument == LINK_DETAILS) {
        return link_details(told);
    }
    if (argument < PARTIES) {
        return node_or_null(told->parties[argument]);
    }
    return argument == SWITCH ? gd_bool(told->event.value) : gd_int(told->event.value);
}

static void deliver_event(const notice *told) {
    const struct route *route = &routes[told->event.type];
    if (told->is_swarm) {
        emit_record(told->creature, told);
    } else {
        const gd_value arguments[] = {argument_of(told, route->argument), gd_int(told->event.value)};
        emit(told->creature, route->signal, arguments,
             (size_t)(route->argument != NOBODY) + route->then_value);
    }
    /* A freed creature still leaves its zones, so that counts of who is inside add up. */
    if (gd_find(told->creature) || told->event.type == CAI_EVENT_ZONE_EXITED) {
        const gd_value creature = node_or_null(told->creature);
        emit(told->parties[route->witness], route->witness_signal, &creature, 1);
    }
    emit_record(told->world, told);
}

static void deliver_notices(const gd_value *unused) {
    (void)unused;
    notice *batch = notices;
    notices = NULL;
    for (size_t i = 0; i < arrlenu(batch); i++) {
        gd_scope scope = gd_begin_scope();
        if (batch[i].signal) {
            const gd_value value = gd_int(batch[i].event.value);
            emit(batch[i].creature, batch[i].signal, &value, batch[i].has_value);
        } else {
            deliver_event(&batch[i]);
        }
        gd_end_scope(scope);
    }
    arrfree(batch);
}

static void queue(notice told) {
    if (!notices) {
        gd_defer(deliver_notices);
    }
    arrput(notices, told);
}

void queue_signal(const member *emitter, const char *signal, uint32_t value) {
    queue((notice){
        .signal = signal, .event.value = value, .creature = emitter->instance.id, .has_value = true});
}

void queue_plain_signal(const member *emitter, const char *signal) {
    queue((notice){.signal = signal, .creature = emitter->instance.id});
}

static gd_id node_of(simulation *sim, uint64_t id, uint64_t user_data) {
    const member *owner = member_of_object(sim, id, user_data);
    return owner ? owner->instance.id : 0;
}

static void queue_event(simulation *sim, const cai_event *event, gd_id world) {
    member *creature = member_of_object(sim, event->creature.id, event->user_data);
    notice told = {.event = *event,
                   .creature = creature ? creature->instance.id : 0,
                   .parties = {[ZONE] = node_of(sim, event->zone.id, event->source_user_data),
                               [COLLIDER] = level_collider_named(&sim->level, event->collider),
                               [SUBJECT] = event->subject ? node_of_body(sim, event->subject) : 0},
                   .space = sim->space,
                   .world = world,
                   .is_swarm = creature && traits_of(creature)->is_swarm};
    cai_path_desc path = {.struct_size = sizeof path};
    cai_herd_desc herd = {.struct_size = sizeof herd};
    if (event->path.id && cai_path_get_desc(sim->world, event->path, &path) == CAI_OK) {
        told.parties[PATH] = node_of(sim, event->path.id, path.user_data);
    }
    if (event->herd.id && cai_herd_get_desc(sim->world, event->herd, &herd) == CAI_OK) {
        told.parties[HERD] = node_of(sim, event->herd.id, herd.user_data);
    }
    member *link = event->type == CAI_EVENT_LINK_REACHED ? member_of_link(sim, event->value) : NULL;
    if (link) {
        const cai_route_link_desc taken = link_as_taken(sim, event);
        told.parties[LINK] = link->instance.id;
        told.link_entry = taken.from;
        told.link_exit = taken.to;
        traits_of(link)->hear(link, event, 0);
    }
    queue(told);
    if (creature && traits_of(creature)->hear) {
        traits_of(creature)->hear(creature, event, told.parties[HERD]);
    }
    member *leader = member_of_node(sim, gd_find(told.parties[HERD]));
    if (leader) {
        traits_of(leader)->hear(leader, event, told.parties[HERD]);
    }
}

void queue_events(simulation *sim) {
    cai_event events[64];
    uint32_t total = 1;
    const gd_instance *driver = &sim->driver->instance;
    for (uint32_t first = 0; first < total; first += GD_COUNT(events)) {
        total = 0;
        cai_world_get_events(sim->world, first, events, sizeof events[0], GD_COUNT(events), &total);
        const gd_id world = first < total && has_listeners(driver->object) ? driver->id : 0;
        for (uint32_t i = 0; i < GD_COUNT(events) && first + i < total; i++) {
            if (events[i].type < GD_COUNT(routes) && routes[events[i].type].signal) {
                queue_event(sim, &events[i], world);
            }
        }
    }
}
