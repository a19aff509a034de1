#include "classes/remote.h"

/* Seconds. */
static const float FIRST_INTERVAL = 0.05F;
static const float SHORTEST_INTERVAL = 1.0F / 60;
static const float LONGEST_INTERVAL = 0.5F; /* A longer silence means that it stood. */
static const float SPEED_LAG = 0.08F;

static const float INTERVALS_BEHIND = 2.5F;   /* So one late packet does not stop it. */
static const float INTERVAL_AVERAGING = 0.1F; /* The weight of a new value. */
static const float PACE_AVERAGING = 0.4F;
static const float TELEPORT_SPEEDS = 6; /* A move at more times its running speed is a teleport. */

/* Fractions of the walking speed. Each gait is left later than it is entered, so that it does not flicker. */
static const float WALK_ABOVE = 0.15F;
static const float IDLE_BELOW = 0.08F;
static const float RUN_ABOVE = 1.35F;
static const float WALK_BELOW = 1.2F;

static void jump(remote *self, cai_vec3 position) {
    self->pose.position = self->goal = position;
    self->pose.flags |= CAI_POSE_TELEPORTED;
}

void remote_begin(remote *self, const cai_pose *pose, cai_vec3 position) {
    self->pose = *pose;
    self->facing = GD_ZERO;
    self->interval = FIRST_INTERVAL;
    self->since_goal = INFINITY;
    jump(self, position);
}

void remote_aim(remote *self, const cai_species_desc *species, cai_vec3 position) {
    if (is_near(position, self->goal)) {
        return;
    }
    if (self->since_goal < LONGEST_INTERVAL) {
        self->interval +=
            INTERVAL_AVERAGING * (greater(self->since_goal, SHORTEST_INTERVAL) - self->interval);
    }
    const float elapsed = clamp(self->since_goal, self->interval, LONGEST_INTERVAL);
    if (length_of(minus(position, self->goal)) >
        TELEPORT_SPEEDS * greater(species->run_speed, species->walk_speed) * elapsed) {
        jump(self, position);
    }
    self->goal = position;
    self->since_goal = 0;
    const float pace = length_of(minus(position, self->pose.position)) / (INTERVALS_BEHIND * self->interval);
    self->pace += PACE_AVERAGING * (pace - self->pace);
}

static uint8_t gait_at(uint8_t gait, float walking_speeds) {
    if (walking_speeds > (gait == CAI_GAIT_RUN ? WALK_BELOW : RUN_ABOVE)) {
        return CAI_GAIT_RUN;
    }
    return walking_speeds > (gait == CAI_GAIT_IDLE ? WALK_ABOVE : IDLE_BELOW) ? CAI_GAIT_WALK : CAI_GAIT_IDLE;
}

/* Eases the heading to the one that was sent, or else to the way that it goes. */
static void turn(remote *self, const gd_space *space, cai_vec3 step, float seconds) {
    const cai_vec3 wanted = is_zero(self->facing) ? unit(step) : self->facing;
    const float share = lesser(seconds / greater(self->interval, SPEED_LAG), 1);
    const float angle = is_zero(wanted) ? 0 : share * gd_turn_between(space, self->pose.heading, wanted);
    self->pose.heading = gd_turned(space, self->pose.heading, angle);
    self->pose.turn_rate = angle / seconds;
}

void remote_advance(remote *self, const gd_space *space, const cai_species_desc *species, float seconds) {
    cai_pose *pose = &self->pose;
    const cai_vec3 left = minus(self->goal, pose->position);
    const bool arrives = length_of(left) <= self->pace * seconds;
    const cai_vec3 step = arrives ? left : times(unit(left), self->pace * seconds);
    self->since_goal += seconds;
    self->pace = is_zero(left) ? 0 : self->pace;
    pose->velocity = times(step, 1 / seconds);
    pose->position = arrives ? self->goal : plus(pose->position, step);
    turn(self, space, gd_level(space, step), seconds);
    if (!self->told_speed) {
        pose->speed +=
            (length_of(gd_level(space, step)) / seconds - pose->speed) * lesser(seconds / SPEED_LAG, 1);
        pose->speed = is_zero(step) && pose->speed < IDLE_BELOW * species->walk_speed ? 0 : pose->speed;
    }
    if (!self->told_gait) {
        pose->gait = gait_at(pose->gait, pose->speed / species->walk_speed);
    }
    if (!self->told_state) {
        pose->state = pose->gait == CAI_GAIT_IDLE ? CAI_STATE_IDLE : CAI_STATE_WALKING;
    }
    pose->flags = (uint8_t)((pose->flags & CAI_POSE_TELEPORTED) | (pose->speed == 0 ? CAI_POSE_RESTING : 0));
}
