// Makes each float operation round by itself, as IEEE 754 says, whatever flags a build gives. Identical
// results depend on that. A compiler that cannot be overruled stops here, or fails cai_floats_are_exact().
#ifndef CAI_BASE_EXACT_FLOAT_H
#define CAI_BASE_EXACT_FLOAT_H

#if defined(__clang__)
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "creatureai needs exact floating point: add -fno-fast-math -ffp-contract=off for its files"
#endif
#pragma clang fp contract(off)
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#elif defined(__GNUC__) && !defined(CAI_HAS_EXACT_FLOAT_ARGS)
// gcc's vectorisers fuse in spite of fp-contract.
#pragma GCC optimize("no-fast-math", "no-unsafe-math-optimizations", "no-associative-math",                  \
                     "no-reciprocal-math")
#pragma GCC optimize("no-finite-math-only", "signed-zeros", "fp-contract=off")
#pragma GCC optimize("no-tree-loop-vectorize", "no-tree-slp-vectorize")
#endif

#include <float.h>
#include <stdbool.h>

#if defined(FLT_EVAL_METHOD) && (FLT_EVAL_METHOD < 0 || FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2)
#error "creatureai needs floats without excess precision: add -msse2 -mfpmath=sse for its files"
#endif

_Static_assert(sizeof 0.1 == sizeof(double),
               "creatureai cannot be compiled with -fsingle-precision-constant");

// Tries the liberties that a compiler may have taken without saying so, as clang does with
// -ffp-contract=fast.
bool cai_floats_are_exact(void);

#endif
