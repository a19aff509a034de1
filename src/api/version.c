#include <creatureai/base.h>

uint32_t cai_version(void) {
    return CAI_VERSION;
}

const char *cai_result_name(cai_result result) {
    static const char names[][24] = {
        "CAI_OK",
        "CAI_ERROR_ARGUMENT",
        "CAI_ERROR_HANDLE",
        "CAI_ERROR_OUT_OF_MEMORY",
        "CAI_ERROR_LIMIT",
        "CAI_ERROR_IN_CALLBACK",
        "CAI_ERROR_BUFFER_SIZE",
        "CAI_ERROR_CORRUPT",
        "CAI_ERROR_NEWER_VERSION",
    };
    return result >= 0 && result <= CAI_ERROR_NEWER_VERSION ? names[result] : "unknown result";
}
