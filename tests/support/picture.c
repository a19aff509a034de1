#include "picture.h"

#include <stdio.h>
#include <stdlib.h>

#define MAX_MOVES 400000
#define MAX_MAP_LINES 50000
#define PIXELS 900.0F
#define MARGIN 2.0F /* Round the tracks, in metres. */

typedef struct move {
    uint64_t who;
    cai_vec3 from;
    cai_vec3 to;
} move;

struct picture {
    char path[1024];
    const test_rig *rig;
    FILE *file;
    cai_vec3 low;
    cai_vec3 high;
    float scale; /* Pixels per metre. */
    size_t count;
    move moves[MAX_MOVES];
};

static picture *unwritten;

static const char *colour_of(uint64_t who) {
    static const char *const colours[] = {"crimson", "royalblue", "forestgreen", "darkorange",
                                          "purple",  "teal",      "sienna"};
    return who == PICTURE_PLAYER ? "black" : colours[who % COUNT_OF(colours)];
}

static void include(picture *self, cai_vec3 point) {
    self->low = xz(fminf(self->low.x, point.x - MARGIN), fminf(self->low.z, point.z - MARGIN));
    self->high = xz(fmaxf(self->high.x, point.x + MARGIN), fmaxf(self->high.z, point.z + MARGIN));
}

static cai_vec3 pixel(const picture *self, cai_vec3 point) {
    return times(minus(point, self->low), self->scale);
}

static void draw_line(const picture *self, cai_vec3 from, cai_vec3 to, const char *colour, int width) {
    from = pixel(self, from);
    to = pixel(self, to);
    (void)fprintf(self->file, "<path d='M%.1f %.1f L%.1f %.1f' stroke='%s' stroke-width='%d'/>\n", from.x,
                  from.z, to.x, to.z, colour, width);
}

static void draw_circle(const picture *self, cai_vec3 centre, float radius, const char *colour) {
    centre = pixel(self, centre);
    (void)fprintf(self->file,
                  "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='none' stroke='%s' stroke-width='2'/>\n",
                  centre.x, centre.z, radius * self->scale, colour);
}

/* Grey if it is in the way of a default body on the ground, else an outline. */
static void draw_solid(const picture *self, const test_solid *solid) {
    cai_vec3 outline[SOLID_MAX_OUTLINE];
    size_t count = solid_outline(solid, 0.31F, 1.1F, outline);
    const char *fill = count > 0 ? "silver" : "none";
    if (count == 0) {
        count = solid_outline(solid, -INFINITY, INFINITY, outline);
    }
    (void)fputs("<polygon points='", self->file);
    for (size_t i = 0; i < count; i++) {
        (void)fprintf(self->file, "%.1f,%.1f ", pixel(self, outline[i]).x, pixel(self, outline[i]).z);
    }
    (void)fprintf(self->file, "' fill='%s' stroke='tan'/>\n", fill);
}

static void draw_surface(const picture *self, const level_surface *surface) {
    if (surface->kind == SURFACE_WALL) {
        draw_line(self, surface->a, surface->b, "dimgray", 4);
    } else if (surface->kind == SURFACE_POST) {
        draw_circle(self, surface->a, surface->radius, "dimgray");
    } else if (surface->piece == self->rig->floor) {
        return;
    } else if (surface->kind == SURFACE_SOLID) {
        draw_solid(self, &surface->solid);
    } else {
        cai_vec3 a = pixel(self, surface->a);
        cai_vec3 b = pixel(self, surface->b);
        (void)fprintf(self->file, "<path d='M%.1f %.1f H%.1f V%.1f H%.1f Z' fill='none' stroke='tan'/>\n",
                      a.x, a.z, b.x, b.z, a.x);
    }
}

static void draw_route_map(const picture *self) {
    static cai_debug_line lines[MAX_MAP_LINES];
    uint32_t total = 0;
    cai_world_get_debug_lines(self->rig->world, CAI_DEBUG_ROUTE_MAP, lines, sizeof *lines, MAX_MAP_LINES,
                              &total);
    for (uint32_t i = 0; i < total && i < MAX_MAP_LINES; i++) {
        char colour[16];
        (void)snprintf(colour, sizeof colour, "#%06X80", (unsigned)lines[i].colour);
        draw_line(self, lines[i].from, lines[i].to, colour, 1);
    }
}

static void draw(picture *self) {
    const test_rig *rig = self->rig;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        include(self, rig->bodies[i].pose.position);
    }
    cai_vec3 size = minus(self->high, self->low);
    self->scale = PIXELS / fmaxf(size.x, size.z);
    (void)fprintf(self->file, "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f'>\n",
                  size.x * self->scale, size.z * self->scale);
    for (size_t i = 0; i < rig->level.count; i++) {
        draw_surface(self, &rig->level.surfaces[i]);
    }
    draw_route_map(self);
    for (const move *step = self->moves; step < self->moves + self->count; step++) {
        draw_line(self, step->from, step->to, colour_of(step->who), 1);
    }
    for (const rig_body *body = rig->bodies; body < rig->bodies + rig->body_count; body++) {
        const cai_pose *pose = &body->pose;
        const char *colour = colour_of(pose->creature.id);
        draw_circle(self, pose->position, body->radius, colour);
        draw_line(self, pose->position, plus(pose->position, times(pose->heading, body->radius)), colour, 3);
        cai_creature_status status = {.struct_size = sizeof status};
        if (cai_creature_get_status(rig->world, pose->creature, &status) == CAI_OK) {
            draw_circle(self, status.destination, 2 / self->scale, colour);
        }
    }
    (void)fputs("</svg>\n", self->file);
}

static void write_unwritten(void) {
    if (unwritten && (unwritten->count > 0 || unwritten->rig->body_count > 0)) {
        unwritten->file = fopen(unwritten->path, "w");
        if (!unwritten->file) {
            perror(unwritten->path);
        } else {
            draw(unwritten);
            (void)fclose(unwritten->file);
        }
    }
    unwritten = NULL;
}

picture *picture_open_in(const char *folder, const char *name, const test_rig *rig) {
    static bool registered;
    picture *self = folder ? calloc(1, sizeof *self) : NULL;
    if (self) {
        registered = registered || atexit(write_unwritten) == 0;
        write_unwritten();
        (void)snprintf(self->path, sizeof self->path, "%s/%s.svg", folder, name);
        self->rig = rig;
        self->low = xz(INFINITY, INFINITY);
        self->high = xz(-INFINITY, -INFINITY);
        unwritten = self;
    }
    return self;
}

picture *picture_open(const char *name, const test_rig *rig) {
    return picture_open_in(getenv("CAI_TEST_PICTURES"), name, rig);
}

void picture_add_move(picture *self, uint64_t who, cai_vec3 from, cai_vec3 to) {
    if (self && self->count < MAX_MOVES && apart(from, to) > 0) {
        self->moves[self->count++] = (move){who, from, to};
        include(self, to);
    }
}

void picture_close(picture *self) {
    if (self) {
        unwritten = self;
        write_unwritten();
        free(self);
    }
}
