#include "route/smoothing.h"

#include "route/barriers.h"
#include "route/lines.h"
#include "route/sweep.h"

#define LONGEST_LEG 128 // points of the trail
#define STALE 0.6F      // radii of clearance below which an edge of the search is no longer one

static bool append(cai_surveyor *surveyor, cai_corner **corners, cai_point point, uint32_t move) {
    if (!cai_make_room(surveyor, corners, sizeof **corners, CAI_COUNT(*corners) + 1)) {
        return false;
    }
    arrput(*corners, ((cai_corner){point, move}));
    return true;
}

// Lists the nodes in the order of travel. A move is kept with the point that it leads to.
static bool lay_trail(cai_surveyor *surveyor, const cai_route_search *search, cai_way_ends ends,
                      cai_corner **trail) {
    bool back = search->kind == CAI_SEARCH_BACK;
    cai_array_set_count(*trail, 0);
    bool good = append(surveyor, trail, back ? ends.from : ends.to, CAI_MOVE_WALK);
    uint32_t earlier = CAI_MOVE_WALK;
    for (uint32_t index = ends.visit, left = CAI_COUNT(search->visits); good && left > 0; left--) {
        const cai_search_visit *visit = &search->visits[index];
        uint32_t move = visit->bits / CAI_VISIT_STATES;
        good =
            append(surveyor, trail, cai_node_point(&surveyor->lattice, visit->node), back ? earlier : move);
        earlier = move;
        if (index == 0) {
            break;
        }
        index = visit->parent;
    }
    good = good && append(surveyor, trail, back ? ends.to : ends.from, CAI_MOVE_WALK);
    for (uint32_t low = 0, high = CAI_COUNT(*trail); good && !back && low + 1 < high; low++, high--) {
        cai_corner spare = (*trail)[low];
        (*trail)[low] = (*trail)[high - 1];
        (*trail)[high - 1] = spare;
    }
    return good;
}

typedef struct string {
    cai_searcher *searcher;
    const cai_corner *trail;
    uint32_t count;
    uint32_t edition; // of the atlas that the search saw
    int64_t cells;    // walked so far
} string;

static enum cai_line_result walk(string *way, cai_point from, cai_point to, float radii) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    way->cells += 1 + (int64_t)(cai_distance(cai_plan(from), cai_plan(to)) / surveyor->lattice.pitch);
    return cai_walk_line(
        &surveyor->lattice, from, to,
        (cai_line_walk){.surveyor = surveyor, .clearance = radii * surveyor->lattice.limits.radius});
}

static bool is_straight(string *way, uint32_t first, uint32_t last) {
    const cai_tolls *tolls = &way->searcher->tolls;
    const cai_lattice *lattice = &way->searcher->surveyor->lattice;
    const cai_corner *trail = way->trail;
    if (last == first + 1) {
        return true;
    }
    float toll = cai_toll(tolls, &lattice->limits, trail[first].point, trail[last].point);
    for (uint32_t i = first; i < last && toll > 0 && toll < INFINITY; i++) {
        toll -= cai_toll(tolls, &lattice->limits, trail[i].point, trail[i + 1].point);
    }
    return toll <= 0.1F * lattice->pitch &&
           walk(way, trail[first].point, trail[last].point, CAI_COMFORT) == CAI_LINE_CLEAR;
}

// The furthest point that a straight line reaches, by doubling and then halving.
static uint32_t reach(string *way, uint32_t first) {
    uint32_t end = first + 1;
    while (end < way->count && end - first < LONGEST_LEG && way->trail[end].move == CAI_MOVE_WALK) {
        end++;
    }
    uint32_t good = first + 1;
    uint32_t bad = end;
    for (uint32_t stride = 2; good + 1 < bad; stride *= 2) {
        uint32_t tried = bad == end ? cai_min_u32(good + stride, end - 1) : (good + bad) / 2;
        *(is_straight(way, first, tried) ? &good : &bad) = tried;
    }
    return good;
}

// A line reaches past the corner that it goes round, so the corner is drawn back as far as it can be.
static uint32_t tighten(string *way, uint32_t before, uint32_t corner, uint32_t after) {
    uint32_t best = corner;
    for (uint32_t bad = before; bad + 1 < best;) {
        uint32_t tried = (bad + best) / 2;
        *(is_straight(way, tried, after) ? &best : &bad) = tried;
    }
    return best == corner || !is_straight(way, before, best) ? corner : best;
}

// A jump touches the lower floor well clear of the ledge, and a link is taken at its own ends.
static void place_crossing(string *way, cai_corner *start, cai_corner *end) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    const cai_route_link *links = way->searcher->links;
    if (end->move == CAI_MOVE_JUMP) {
        cai_point *low = start->point.z < end->point.z ? &start->point : &end->point;
        cai_point high = start->point.z < end->point.z ? end->point : start->point;
        cai_vec2 away = cai_unit_or(cai_plan(cai_point_sub(*low, high)), (cai_vec2){0, 0});
        float run = cai_run_up(*low, high);
        for (int i = 0; i < 3; i++, run /= 2) {
            cai_point further = cai_lift(cai_advance(cai_plan(*low), away, run), low->z);
            if (walk(way, *low,
                     cai_lift(cai_advance(cai_plan(further), away, surveyor->lattice.limits.radius), low->z),
                     CAI_FIT) == CAI_LINE_CLEAR) {
                *low = further;
                return;
            }
        }
    } else if (end->move >= CAI_MOVE_LINK) {
        uint32_t place = cai_link_place(links, end->move - CAI_MOVE_LINK);
        if (place < CAI_COUNT(links)) {
            const cai_point *ends = links[place].ends;
            bool turned =
                cai_point_distance(start->point, ends[1]) < cai_point_distance(start->point, ends[0]);
            end->point = ends[!turned];
        }
    }
}

// Returns the point of the trail at which it stopped, or 0 if the trail is barred.
static uint32_t pull(string *way, uint32_t most, cai_corner **corners) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    const cai_corner *trail = way->trail;
    uint32_t at = 0;
    uint32_t ahead = reach(way, 0);
    append(surveyor, corners, trail[0].point, CAI_MOVE_WALK);
    while (!surveyor->halt && at + 1 < way->count && CAI_COUNT(*corners) < most) {
        uint32_t after = ahead + 1 < way->count ? reach(way, ahead) : ahead;
        bool walks = trail[ahead].move == CAI_MOVE_WALK;
        uint32_t corner = walks && after > ahead && trail[after].move == CAI_MOVE_WALK
                              ? tighten(way, at, ahead, after)
                              : ahead;
        bool between_nodes = at > 0 && corner + 1 < way->count;
        bool doubts = way->edition != surveyor->atlas->edition;
        if (walks && corner == at + 1 && between_nodes && doubts &&
            walk(way, trail[at].point, trail[corner].point, STALE) == CAI_LINE_BARRED) {
            return 0;
        }
        append(surveyor, corners, trail[corner].point, trail[corner].move);
        at = corner;
        ahead = after;
    }
    return at;
}

bool cai_smooth_way(cai_searcher *searcher, const cai_route_search *search, cai_way_ends ends,
                    cai_scratch *scratch, float *beyond) {
    cai_surveyor *surveyor = searcher->surveyor;
    if (!lay_trail(surveyor, search, ends, &scratch->trail)) {
        return false;
    }
    string way = {searcher, scratch->trail, CAI_COUNT(scratch->trail), search->edition,
                  CAI_COUNT(scratch->trail)};
    cai_array_set_count(scratch->corners, 0);
    uint32_t last = pull(&way, ends.most_corners, &scratch->corners);
    cai_corner *corners = scratch->corners;
    bool good = last > 0;
    for (uint32_t i = 1; last > 0 && i < CAI_COUNT(corners) && !surveyor->halt; i++) {
        if (corners[i].move != CAI_MOVE_WALK) {
            place_crossing(&way, &corners[i - 1], &corners[i]);
        } else if (cai_sweep_leg(surveyor, corners[i - 1].point, corners[i].point, &scratch->nodes)) {
            good = false;
        }
    }
    *beyond = 0;
    for (uint32_t i = last; i + 1 < way.count; i++) {
        *beyond += cai_point_distance(way.trail[i].point, way.trail[i + 1].point);
    }
    // Only now, as this work is lost if it halts.
    surveyor->work_left -= way.cells / CAI_SIDES;
    return good && !surveyor->halt;
}
