#include "route/links.h"

uint32_t cai_link_place(const cai_route_link *links, uint32_t id) {
    uint32_t low = 0;
    for (uint32_t high = CAI_COUNT(links); low < high;) {
        uint32_t middle = (low + high) / 2;
        if (links[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

cai_route_link *cai_find_link(cai_route_link *links, uint32_t id) {
    uint32_t place = cai_link_place(links, id);
    return place < CAI_COUNT(links) && links[place].id == id ? &links[place] : NULL;
}

float cai_link_cost(const cai_route_link *link) {
    return link->cost > 0 ? link->cost : cai_point_distance(link->ends[0], link->ends[1]);
}

float cai_cost_by_link(const cai_route_link *links, uint32_t layers, cai_point from, cai_point to) {
    float least = INFINITY;
    for (uint32_t i = 0; i < CAI_COUNT(links); i++) {
        const cai_route_link *link = &links[i];
        if (link->cost == 0 || !(link->layers & layers) ||
            link->cost >= cai_point_distance(link->ends[0], link->ends[1])) {
            continue;
        }
        for (uint32_t end = 0; end <= link->two_way; end++) {
            least = cai_min(least, cai_point_distance(from, link->ends[end]) + link->cost +
                                       cai_point_distance(link->ends[1 - end], to));
        }
    }
    return least;
}
