#include <creatureai/base.h>

uint32_t cai_version(void) {
    return CAI_VERSION;
}
