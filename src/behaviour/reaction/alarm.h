// Alarm passes between creatures of one species. It carries the age of its cause, so it dies out rather than
// goes round and round.
#ifndef CAI_BEHAVIOUR_REACTION_ALARM_H
#define CAI_BEHAVIOUR_REACTION_ALARM_H

#include "behaviour/response.h"

#define CAI_ALARM_SECONDS 1.5F // the age at which a cause no longer alarms

bool cai_raises_alarm(const cai_response *response);

// In the pass that has the tree, which changes no response.
void cai_listen_for_alarm(cai_sim *sim, uint32_t row);

#endif
