// Shorthand for tables of saved fields.
//
// To save one more field, add its row with a number that its table has never had, and update the size
// in FIELDS_OF. Rows in the struct's order are copied in one piece. The number, size and meaning of a
// released field never change. A cache may retire a field, and take a new number for what replaces it.
#ifndef CAI_BASE_FIELD_TABLES_H
#define CAI_BASE_FIELD_TABLES_H

#include "base/fields.h"

// Far beyond what anything reaches, and small enough that a product of four stays finite.
#define VAST 1e9
#define EDGE (1.001 * CAI_MAX_COORDINATE)

// NOLINTBEGIN(bugprone-macro-parentheses)
#define MEMBER_SIZE(type, member) sizeof(((type *)0)->member)

// Stops the build when a struct has changed, until its table has too. `size` is that on 64 bits.
#define FIELDS_OF(type, size)                                                                                \
    _Static_assert(sizeof(void *) != 8 || sizeof(type) == (size), #type " has changed: see "                 \
                                                                        "base/field_tables.h")

// Fields of the struct that ITEM names.
#define STORED(number, member, type, low, high)                                                              \
    { #member, {number, MEMBER_SIZE(ITEM, member) }, offsetof(ITEM, member), CAI_STORED_##type, low, high, 0 }
#define ANY(number, member) STORED(number, member, ANY, 0, 0)
#define WHOLE(number, member, type, high) STORED(number, member, type, 0, high)
#define SWITCH(number, member) STORED(number, member, U8, 0, 1)
#define FLOATS(number, member, low, high) STORED(number, member, FLOAT, low, high)
#define FINITE(number, member) FLOATS(number, member, -VAST, VAST)
#define INSIDE(number, member) FLOATS(number, member, -EDGE, EDGE)
#define UNIT(number, member) STORED(number, member, UNIT, 0, 0)

#define TABLE(rows) .fields = rows, .field_count = sizeof(rows) / sizeof *(rows)
// NOLINTEND(bugprone-macro-parentheses)

#endif
