#include "route/smoothing.h"

#include "route/barriers.h"
#include "route/charting.h"
#include "route/lines.h"
#include "route/sweep.h"

#define LONGEST_LEG 128 // points of the trail
#define FIRST_STRIDE 24
#define PRECISION 16 // a leg's end is placed to within this share of its length, or better
#define SLIDES 4
#define FINE_SLIDES 6                // past a barrier that it knows of
#define HIDING (CAI_COMFORT + 0.01F) // radii, with room for rounding
#define STALE 0.6F                   // radii of clearance below which an edge of the search is no longer one

static bool append(cai_surveyor *surveyor, cai_corner **corners, cai_point point, uint32_t move) {
    if (!cai_make_room(surveyor, corners, sizeof **corners, CAI_COUNT(*corners) + 1)) {
        return false;
    }
    arrput(*corners, ((cai_corner){point, move}));
    return true;
}

// From a node to where a visit enters its place. False if the way between them is no more.
static bool lay_crossing(cai_surveyor *surveyor, uint32_t from, uint32_t to, cai_corner **trail) {
    uint32_t nodes[CAI_TILE_CELLS];
    nodes[0] = from;
    uint32_t count = 1;
    if (from != to) {
        cai_chart_region(surveyor, from);
        count = cai_cross_region(surveyor->atlas, from, to, nodes);
    }
    if (surveyor->halt || !cai_make_room(surveyor, trail, sizeof **trail, CAI_COUNT(*trail) + count)) {
        return false;
    }
    const cai_lattice lattice = surveyor->lattice;
    const cai_tile *tile = cai_tile_of(surveyor->atlas, from);
    cai_corner *added = arraddnptr(*trail, count);
    for (uint32_t i = 0; i < count; i++) {
        added[i] = (cai_corner){cai_cell_point(&lattice, tile, nodes[i] % CAI_TILE_CELLS), CAI_MOVE_WALK};
    }
    return count > 0;
}

// A crooked region may have been closed by an entry whose way has passed through it before. To go by that one
// would lead out of the region and back in.
static uint32_t earliest_entry(const cai_atlas *atlas, const cai_route_search *search, cai_way_ends ends) {
    const cai_search_visit *visits = search->visits;
    const uint32_t place = visits[ends.visit].place;
    uint32_t earliest = ends.visit;
    if (place % 2 == 0 || !cai_is_crooked(atlas, ends.node)) {
        return earliest;
    }
    for (uint32_t left = CAI_COUNT(visits), at = ends.visit; at != 0 && left > 0; left--) {
        at = visits[at].parent;
        earliest = cai_place_holds(atlas, place, visits[at].node) ? at : earliest;
    }
    return earliest;
}

// Lists the nodes in the order of travel. A move is kept with the point that it leads to.
static bool lay_trail(cai_surveyor *surveyor, const cai_route_search *search, cai_way_ends ends,
                      cai_corner **trail) {
    bool back = search->kind == CAI_SEARCH_BACK;
    ends.visit = earliest_entry(surveyor->atlas, search, ends);
    cai_array_set_count(*trail, 0);
    bool good = append(surveyor, trail, back ? ends.from : ends.to, CAI_MOVE_WALK);
    uint32_t move = CAI_MOVE_WALK;
    for (uint32_t left = CAI_COUNT(search->visits); good && left > 0; left--) {
        const cai_search_visit *visit = &search->visits[ends.visit];
        uint32_t first = CAI_COUNT(*trail);
        good = lay_crossing(surveyor, ends.node, visit->node, trail);
        if (good) {
            (*trail)[back ? first : first - 1].move = move;
        }
        if (ends.visit == 0) {
            break;
        }
        move = visit->bits / CAI_VISIT_STATES;
        ends.node = visit->via;
        ends.visit = visit->parent;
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
    uint32_t walks_to; // the first point beyond the present one that is not walked to, or the count
    uint32_t edition;  // of the atlas that the search saw
    int64_t cells;     // walked so far
} string;

// The barrier that last barred a line. It tells where the next lines would be barred too, without a walk.
typedef struct blocker {
    bool known;
    cai_barrier barrier;
} blocker;

static inline bool hides(const string *way, const blocker *last, cai_point from, cai_point to) {
    const cai_lattice *lattice = &way->searcher->surveyor->lattice;
    return cai_min(fabsf(from.z - last->barrier.level), fabsf(to.z - last->barrier.level)) <=
               cai_level_reach(lattice) &&
           cai_is_barred_by(&last->barrier, cai_plan(from), cai_plan(to), HIDING * lattice->limits.radius);
}

static enum cai_line_result walk(string *way, cai_point from, cai_point to, cai_line_walk how) {
    how.surveyor = way->searcher->surveyor;
    const cai_lattice *lattice = &how.surveyor->lattice;
    way->cells += 1 + (int64_t)((fabsf(to.x - from.x) + fabsf(to.y - from.y)) * lattice->per_pitch);
    return cai_walk_line(lattice, from, to, how);
}

// Whether a line passes in comfort. If not, it renews `last`.
static bool sees(string *way, cai_point from, cai_point to, float *end_z, blocker *last) {
    const float clearance = CAI_COMFORT * way->searcher->surveyor->lattice.limits.radius;
    enum cai_line_result result = walk(
        way, from, to, (cai_line_walk){.clearance = clearance, .end_z = end_z, .blocker = &last->barrier});
    if (result != CAI_LINE_CLEAR) {
        last->known = result == CAI_LINE_BARRED && hides(way, last, from, to);
    }
    return result == CAI_LINE_CLEAR;
}

static bool is_straight(string *way, uint32_t first, uint32_t last, blocker *cause) {
    const cai_tolls *tolls = &way->searcher->tolls;
    const cai_lattice *lattice = &way->searcher->surveyor->lattice;
    const cai_corner *trail = way->trail;
    if (last == first + 1) {
        return true;
    }
    float toll = !tolls->zones ? 0 : cai_toll(tolls, &lattice->limits, trail[first].point, trail[last].point);
    for (uint32_t i = first; i < last && toll > 0 && toll < INFINITY; i++) {
        toll -= cai_toll(tolls, &lattice->limits, trail[i].point, trail[i + 1].point);
    }
    if (toll > 0.1F * lattice->pitch) {
        cause->known = false;
        return false;
    }
    return sees(way, trail[first].point, trail[last].point, NULL, cause);
}

// Between two points of the trail, the last that a blocker does not hide from an earlier one.
static uint32_t last_past(const string *way, const blocker *last, uint32_t first, uint32_t good,
                          uint32_t bad) {
    while (good + 1 < bad) {
        const uint32_t tried = (good + bad) / 2;
        *(hides(way, last, way->trail[first].point, way->trail[tried].point) ? &bad : &good) = tried;
    }
    return good;
}

// A straight part of the way, up to a point of the trail.
typedef struct leg {
    uint32_t end;
    blocker cause; // of its ending there
} leg;

// The furthest point that a straight line reaches, by doubling and then halving. What ended the leg before
// often ends this one too, as at a jamb.
static leg reach(string *way, uint32_t first, blocker former) {
    while (way->walks_to <= first ||
           (way->walks_to < way->count && way->trail[way->walks_to].move == CAI_MOVE_WALK)) {
        way->walks_to++;
    }
    uint32_t bad = cai_min_u32(way->walks_to, first + LONGEST_LEG);
    leg best = {.end = first + 1};
    bool failed = false;
    for (uint32_t stride = FIRST_STRIDE; best.end + 1 + (failed ? (best.end - first) / PRECISION : 0) < bad;
         stride *= 2) {
        uint32_t tried = failed ? (best.end + bad) / 2 : cai_min_u32(best.end + stride, bad - 1);
        if (former.known && hides(way, &former, way->trail[first].point, way->trail[tried].point)) {
            best.cause = former;
            bad = tried;
            failed = true;
        }
        former.known = false;
        if (best.cause.known) {
            tried = last_past(way, &best.cause, first, best.end, bad);
            bad = tried + 1;
        }
        if (tried == best.end || is_straight(way, first, tried, &best.cause)) {
            best.end = tried;
        } else {
            bad = tried;
            failed = true;
        }
    }
    return best;
}

static float toll_by(const string *way, cai_point before, cai_point corner, cai_point after) {
    const cai_limits *limits = &way->searcher->surveyor->lattice.limits;
    const cai_tolls *tolls = &way->searcher->tolls;
    return tolls->zones ? cai_toll(tolls, limits, before, corner) + cai_toll(tolls, limits, corner, after)
                        : 0;
}

// Between two points, the last that a blocker does not hide from a third.
static cai_point last_in_view(const string *way, const blocker *last, cai_point from, cai_point good,
                              cai_point bad) {
    for (int i = 0; i < FINE_SLIDES; i++) {
        const cai_point tried = cai_point_lerp(good, bad, 0.5F);
        *(hides(way, last, from, tried) ? &bad : &good) = tried;
    }
    return good;
}

// A line reaches past the corner that it goes round, so its end is drawn back as far as the next corner sees.
static cai_point tighten(string *way, cai_point before, cai_point corner, cai_point after, blocker last) {
    const float pitch = way->searcher->surveyor->lattice.pitch;
    const float toll = toll_by(way, before, corner, after);
    cai_point best = corner;
    cai_point bad = before;
    last.known = last.known && hides(way, &last, after, before);
    for (int i = 0; i < SLIDES && cai_distance(cai_plan(best), cai_plan(bad)) > pitch; i++) {
        const bool guided = last.known;
        cai_point tried =
            guided ? last_in_view(way, &last, after, best, bad) : cai_point_lerp(best, bad, 0.5F);
        if (guided && cai_distance(cai_plan(best), cai_plan(tried)) < pitch / 2) {
            break;
        }
        last.known = false;
        bool seen = toll_by(way, before, tried, after) <= toll && sees(way, after, tried, &tried.z, &last);
        *(seen ? &best : &bad) = tried;
        if (seen && guided) {
            break;
        }
    }
    // Off a level leg, the line from the next corner may have ended on another storey.
    bool level = fabsf(best.z - corner.z) + fabsf(best.z - before.z) <
                 CAI_LEVEL_TOLERANCE * way->searcher->surveyor->lattice.limits.height;
    return level || walk(way, before, best, (cai_line_walk){0}) == CAI_LINE_CLEAR ? best : corner;
}

// A jump touches the lower floor well clear of the ledge, and a link is taken at its own ends.
static void place_crossing(string *way, cai_corner *start, cai_corner *end) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    const cai_route_link *links = way->searcher->links;
    if (end->move == CAI_MOVE_JUMP) {
        cai_point *low = start->point.z < end->point.z ? &start->point : &end->point;
        cai_point high = start->point.z < end->point.z ? end->point : start->point;
        cai_vec2 away = cai_unit_or(cai_plan(cai_point_sub(*low, high)), (cai_vec2){0, 0});
        for (int halvings = 0; halvings < 3; halvings++) {
            float run = cai_run_up(*low, high) / (float)(1 << halvings);
            cai_point further = cai_lift(cai_advance(cai_plan(*low), away, run), low->z);
            if (walk(way, *low,
                     cai_lift(cai_advance(cai_plan(further), away, surveyor->lattice.limits.radius), low->z),
                     (cai_line_walk){.clearance = CAI_FIT * surveyor->lattice.limits.radius}) ==
                CAI_LINE_CLEAR) {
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

// From one point of the trail to the next. It may have to bend round a corner, and it may meet a barrier that
// the search did not know: then the answer is false.
static bool take_step(string *way, uint32_t at, cai_corner **corners) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    const cai_lattice *lattice = &surveyor->lattice;
    const cai_point from = way->trail[at].point;
    const cai_point to = way->trail[at + 1].point;
    const float clearance = CAI_FIT * lattice->limits.radius;
    cai_barriers nearby;
    cai_gather_barriers(lattice, from, cai_point_distance(from, to) + 2 * clearance, &nearby);
    cai_vec2 bend;
    if (!cai_is_barred(&nearby, cai_plan(from), cai_plan(to), clearance)) {
        return true;
    }
    if (cai_find_bend(&nearby, cai_plan(from), cai_plan(to), clearance, &bend)) {
        return append(surveyor, corners, cai_lift(bend, (from.z + to.z) / 2), CAI_MOVE_WALK);
    }
    bool between_nodes = at > 0 && at + 2 < way->count;
    return !between_nodes || way->edition == surveyor->atlas->edition ||
           !cai_is_barred(&nearby, cai_plan(from), cai_plan(to), STALE * lattice->limits.radius);
}

// Returns the point of the trail at which it stopped, or 0 if the trail is barred.
static uint32_t pull(string *way, uint32_t most, cai_corner **corners) {
    cai_surveyor *surveyor = way->searcher->surveyor;
    const cai_corner *trail = way->trail;
    uint32_t at = 0;
    leg next = reach(way, 0, (blocker){0});
    append(surveyor, corners, trail[0].point, CAI_MOVE_WALK);
    while (!surveyor->halt && at + 1 < way->count && CAI_COUNT(*corners) + 1 < most) {
        const leg present = next;
        const uint32_t ahead = present.end;
        next = ahead + 1 < way->count ? reach(way, ahead, present.cause) : present;
        const uint32_t after = next.end;
        bool walks = trail[ahead].move == CAI_MOVE_WALK;
        if (walks && ahead == at + 1 && !take_step(way, at, corners)) {
            return 0;
        }
        bool slides = walks && after > ahead && ahead > at + 1 && trail[after].move == CAI_MOVE_WALK;
        append(surveyor, corners,
               slides ? tighten(way, arrlast(*corners).point, trail[ahead].point, trail[after].point,
                                present.cause)
                      : trail[ahead].point,
               trail[ahead].move);
        at = ahead;
    }
    return at;
}

bool cai_smooth_way(cai_searcher *searcher, const cai_route_search *search, cai_way_ends ends,
                    cai_scratch *scratch, float *beyond) {
    cai_surveyor *surveyor = searcher->surveyor;
    if (!lay_trail(surveyor, search, ends, &scratch->trail)) {
        return false;
    }
    string way = {searcher, scratch->trail,  CAI_COUNT(scratch->trail),
                  0,        search->edition, CAI_COUNT(scratch->trail)};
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
    surveyor->work_left -= way.cells / CAI_TILE_SIDE / 2;
    return good && !surveyor->halt;
}
