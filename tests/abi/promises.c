/* Compiles only while today's header keeps all that the released ones promised. */
#include <creatureai/creatureai.h>

#include <stddef.h>

#define SAME_TYPE(one, other) __builtin_types_compatible_p(__typeof__(one), __typeof__(other))

#define CONSTANT(name, value) _Static_assert((name) == (value), #name " has changed");
#define LIMIT(name, value) _Static_assert((name) >= (value), #name " has shrunk");
/* A static assert cannot compare floats, but a static initializer can, and cannot divide by zero. */
#define REAL(name, value) const int unchanged_##name = 1 / ((name) == (value));

#define FIXED(type, size) _Static_assert(sizeof(type) == (size), #type " has changed size");
#define GROWING(type, size) _Static_assert(sizeof(type) >= (size), #type " has shrunk");
#define FIELD(type, field, offset, field_type)                                                               \
    _Static_assert(offsetof(type, field) == (offset), #type "." #field " has moved");                        \
    _Static_assert(SAME_TYPE(((type *)0)->field, field_type), #type "." #field " has changed type");

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a type.
#define CALLBACK(name, result, parameters)                                                                   \
    _Static_assert(SAME_TYPE(name, result(CAI_CALL *) parameters), #name " has changed signature");
#define FUNCTION(name, result, parameters) CALLBACK(&name, result, parameters)
// NOLINTEND(bugprone-macro-parentheses)

#include "promises.inc"
