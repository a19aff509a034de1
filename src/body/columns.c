// The columns of all bodies.
#include "body/bodies.h"

#include "body/neighbours.h"

const cai_column cai_body_columns[] = {
    CAI_COLUMN(cai_bodies, before),
    CAI_COLUMN(cai_bodies, now),
    CAI_COLUMN(cai_bodies, traits),
    CAI_COLUMN(cai_bodies, user_data),
    CAI_COLUMN(cai_bodies, flags),
    CAI_COLUMN(cai_bodies, notices),
    CAI_COLUMN(cai_bodies, gaits),
    CAI_COLUMN(cai_bodies, coasts),
    CAI_COLUMN(cai_bodies, motion.want_x),
    CAI_COLUMN(cai_bodies, motion.want_y),
    CAI_COLUMN(cai_bodies, motion.want_speed),
    CAI_COLUMN(cai_bodies, motion.drive),
    CAI_COLUMN(cai_bodies, motion.acceleration),
    CAI_COLUMN(cai_bodies, motion.turn_sine),
    CAI_COLUMN(cai_bodies, motion.felt_x),
    CAI_COLUMN(cai_bodies, motion.felt_y),
    CAI_COLUMN(cai_bodies, motion.felt_dx),
    CAI_COLUMN(cai_bodies, motion.felt_dy),
    CAI_COLUMN(cai_bodies, motion.felt_reach),
    CAI_COLUMN(cai_bodies, motion.felt_left),
    CAI_COLUMN(cai_bodies, motion.felt_right),
    CAI_COLUMN(cai_bodies, neighbours),
    CAI_COLUMN(cai_bodies, walls),
    CAI_COLUMN(cai_bodies, lanes),
    CAI_COLUMN(cai_bodies, level_marks),
    CAI_LAZY_COLUMN(cai_bodies, footings),
    CAI_LAZY_COLUMN(cai_bodies, rides),
    CAI_LAZY_COLUMN(cai_bodies, handling),
    {0},
};
