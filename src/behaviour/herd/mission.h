// A herd that is sent to a point. One member, the leader, takes a route there, and the herd follows its
// trail as it would a target's. For the last stretch the centre goes on to the point itself.
#ifndef CAI_BEHAVIOUR_HERD_MISSION_H
#define CAI_BEHAVIOUR_HERD_MISSION_H

#include "behaviour/herd/herd.h"

// These two are for between steps.
void cai_send_herd(cai_sim *sim, cai_herd_state *herd, cai_point point, uint32_t gait);
void cai_recall_herd(cai_herd_state *herd);

// As the herd thinks.
void cai_advance_mission(cai_sim *sim, cai_herd_state *herd, float seconds);

// False until some member has been able to lead.
bool cai_find_mission_lead(const cai_herd_state *herd, cai_lead *lead);

static inline bool cai_is_leader(const cai_sim *sim, const cai_herd_state *herd, uint32_t row) {
    return herd->mission.phase == CAI_MISSION_LEADS && herd->mission.leader == sim->bodies.pool.ids[row];
}

// One whole thought of the leader. It writes the mission's `report` and `end`, which no other member reads.
void cai_lead_herd(const cai_traveller *who, cai_herd_state *herd);

#endif
