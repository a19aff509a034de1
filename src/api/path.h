#ifndef CAI_API_PATH_H
#define CAI_API_PATH_H

#include "api/desc.h"

// Checks that the links, the start and the exit name nodes, of which there is at least one.
cai_result cai_check_wiring(cai_world *world, const cai_path_desc *desc, uint32_t node_count,
                            const cai_link *links, uint32_t link_count);

#endif
