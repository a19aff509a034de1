// What happened to a body in this step. The report pass turns these bits into events. They are saved, so a
// bit never changes its meaning.
#ifndef CAI_BASE_NOTICES_H
#define CAI_BASE_NOTICES_H

enum cai_notice {
    CAI_NOTICE_SPECIES_GONE = 1 << 0,
    CAI_NOTICE_PATH_GONE = 1 << 1,
    CAI_NOTICE_HERD_GONE = 1 << 2,
    CAI_NOTICE_TARGET_GONE = 1 << 3,
    CAI_NOTICE_TURNED_LEFT = 1 << 4,
    CAI_NOTICE_TURNED_RIGHT = 1 << 5,
    CAI_NOTICE_TURNED_BACK = 1 << 6,
    CAI_NOTICE_WAITING = 1 << 7,
    CAI_NOTICE_STUCK = 1 << 8,
    CAI_NOTICE_FELL = 1 << 9,
    CAI_NOTICE_LANDED = 1 << 10,
    CAI_NOTICE_OUT_OF_REACH = 1 << 11,
    CAI_NOTICE_IN_REACH = 1 << 12,
    CAI_NOTICE_BLOCKED = 1 << 13,
    CAI_NOTICE_CORNERED = 1 << 14,
    CAI_NOTICE_LOST = 1 << 15,
    CAI_NOTICE_FOUND = 1 << 16,
    CAI_NOTICE_FETCHED = 1 << 17,
    CAI_NOTICE_ARRIVED = 1 << 18,
    CAI_NOTICE_RELEASED = 1 << 19, // the report pass also moves it into the path's herd
    CAI_NOTICE_CREATURE_GONE = 1 << 20,
    CAI_NOTICE_BUMPED = 1 << 21,
    CAI_NOTICE_CRUSHED = 1 << 22,
    CAI_NOTICE_OUT_OF_WORLD = 1 << 23,
    CAI_NOTICE_LEVEL_MOVES = 1 << 24, // no event: the report pass makes room for rides
    CAI_NOTICE_TOOK_OFF = 1 << 25,
    CAI_NOTICE_LINK_REACHED = 1 << 26,
    CAI_NOTICE_LIFE = 1 << 27, // its awareness or its response says which events are owed
    CAI_NOTICE_ZONE_GONE = 1 << 28,
    CAI_NOTICE_WAYPOINT = 1 << 29,
};

#endif
