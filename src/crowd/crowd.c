#include "crowd/crowd.h"

const cai_column cai_crowd_columns[] = {
    CAI_COLUMN(cai_crowd, precedence),
    {0},
};
