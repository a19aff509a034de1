#include "crowd/crowd.h"

const cai_column cai_crowd_columns[] = {
    CAI_COLUMN(cai_crowd, walker_ranks),
    CAI_LAZY_COLUMN(cai_crowd, intents),
    CAI_LAZY_COLUMN(cai_crowd, traffic),
    {0},
};
