#include "world/debug.h"
#include "api/call.h"

#define FIRST_LINE_SIZE 32

typedef struct line_list {
    const cai_frame *frame;
    char *lines;
    uint32_t stride, capacity, count;
} line_list;

static void take_line(void *user, cai_point from, cai_point to, uint32_t layer, uint32_t colour) {
    line_list *list = user;
    if (list->count < list->capacity) {
        cai_debug_line line = {cai_point_to_host(list->frame, from), cai_point_to_host(list->frame, to),
                               layer, colour};
        cai_copy_out(list->lines + (size_t)list->count * list->stride, list->stride, &line, sizeof line);
    }
    list->count += list->count < UINT32_MAX;
}

cai_result cai_world_get_debug_lines(cai_world *world, uint32_t layers, cai_debug_line *lines,
                                     uint32_t stride, uint32_t capacity, uint32_t *total) {
    CAI_ENTER(world);
    CAI_TRY(cai_check_range(world, "layers", layers, 0, CAI_DEBUG_ALL));
    CAI_TRY(cai_check_list(world, "lines", lines, stride, FIRST_LINE_SIZE, capacity));
    line_list list = {&world->sim.bodies.frame, (char *)lines, stride, capacity, 0};
    cai_draw_sim(&world->sim, layers, take_line, &list);
    return cai_give_total(total, list.count);
}
