#include "body/breed.h"

#include "base/trig.h"
#include "body/terrain.h"

#include <string.h>

#define MARGIN 0.03F      // radii from the step to the lowest row, and from the highest to the head
#define GRAINS_HIGH 14.0F // a squat body has rows as if its height were this many grains
#define MOST_ROWS (CAI_MOST_LANE_RAYS / CAI_LANE_COLUMNS)

typedef struct planner {
    cai_breed *breed;
    bool taken[CAI_MOST_LANE_RAYS];
} planner;

static void add_ray(planner *plan, uint32_t row, uint32_t column) {
    uint32_t cell = row * CAI_LANE_COLUMNS + column;
    if (!plan->taken[cell]) {
        plan->taken[cell] = true;
        plan->breed->pattern[plan->breed->rays++] = (uint8_t)cell;
    }
}

// Strides of four columns visit all nine, each far from the last.
static uint32_t scattered_column(uint32_t n) {
    return (CAI_LANE_COLUMNS / 2 + 4 * n) % CAI_LANE_COLUMNS;
}

static void plan_lanes(cai_breed *breed) {
    const cai_species_desc *tuning = &breed->tuning;
    float band = tuning->height - tuning->step_height;
    float margin = cai_min(cai_max(MARGIN * tuning->radius, 1.5F * CAI_STEP_TOLERANCE), 0.1F * band);
    float grain = cai_min(CAI_GRAIN * tuning->radius, tuning->height / GRAINS_HIGH);
    uint32_t rows = cai_min_u32((uint32_t)cai_max(ceilf((band - 2 * margin) / grain) + 1, 2), MOST_ROWS);
    breed->lowest = tuning->step_height + margin;
    breed->row_spacing = (band - 2 * margin) / (float)(rows - 1);
    breed->rows = (uint8_t)rows;
    breed->rays = 0;
    uint32_t bits[3];
    memcpy(bits, (const float[]){tuning->radius, breed->lowest, tuning->height}, sizeof bits);
    breed->shape_hash = cai_scramble(cai_scramble(cai_scramble(bits[0]) + bits[1]) + bits[2]);
    memset(breed->pattern, 0, sizeof breed->pattern);

    planner plan = {.breed = breed};
    for (uint32_t n = 0; n < cai_max_u32(rows, CAI_LANE_COLUMNS); n++) {
        add_ray(&plan, n % rows, scattered_column(n));
    }
    breed->essential = breed->rays;
    for (uint32_t n = 0; n < CAI_LANE_COLUMNS; n++) {
        add_ray(&plan, 0, scattered_column(n));
    }
    breed->sole = breed->rays;
    for (uint32_t n = 0; n < CAI_LANE_COLUMNS; n++) {
        add_ray(&plan, rows - 1, scattered_column(n));
    }
    for (uint32_t n = 0; n < 2 * rows; n++) {
        add_ray(&plan, n / 2, n % 2 * (CAI_LANE_COLUMNS - 1));
    }
    breed->rim = breed->rays;
    for (uint32_t n = 0; n < rows * CAI_LANE_COLUMNS; n++) {
        add_ray(&plan, n % rows, scattered_column(n % rows + 2 * (n / rows)));
    }
}

void cai_finish_breed(cai_breed *breed) {
    cai_species_desc *tuning = &breed->tuning;
    tuning->run_speed = cai_max(tuning->run_speed, tuning->walk_speed);
    tuning->step_height = cai_min(tuning->step_height, 0.8F * tuning->height);
    breed->eye_height = 0.5F * (tuning->step_height + tuning->height);
    cai_vec2 slope = cai_direction(tuning->max_slope);
    breed->max_rise = slope.y / slope.x + 0.001F;
    plan_lanes(breed);
}
