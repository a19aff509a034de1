// Four floats at once, on SSE2, NEON or plain C. Only exactly rounded operations are offered, so all
// three give the same bits.
#ifndef CAI_BASE_SIMD_H
#define CAI_BASE_SIMD_H

#include "base/vector.h"

#include <stddef.h>

// clang-format off
#if defined(__SSE2__) && !defined(CAI_NO_SIMD)
#include <emmintrin.h>

typedef __m128 cai_f4;
typedef __m128 cai_mask4;

static inline cai_f4 cai_f4_all(float value)             { return _mm_set1_ps(value); }
static inline cai_f4 cai_f4_load(const void *from)       { return _mm_loadu_ps(from); }
static inline void cai_f4_store(void *to, cai_f4 a)      { _mm_storeu_ps(to, a); }
static inline cai_f4 cai_f4_add(cai_f4 a, cai_f4 b)      { return _mm_add_ps(a, b); }
static inline cai_f4 cai_f4_sub(cai_f4 a, cai_f4 b)      { return _mm_sub_ps(a, b); }
static inline cai_f4 cai_f4_mul(cai_f4 a, cai_f4 b)      { return _mm_mul_ps(a, b); }
static inline cai_f4 cai_f4_div(cai_f4 a, cai_f4 b)      { return _mm_div_ps(a, b); }
static inline cai_f4 cai_f4_min(cai_f4 a, cai_f4 b)      { return _mm_min_ps(a, b); }
static inline cai_f4 cai_f4_max(cai_f4 a, cai_f4 b)      { return _mm_max_ps(a, b); }
static inline cai_f4 cai_f4_sqrt(cai_f4 a)               { return _mm_sqrt_ps(a); }
static inline cai_f4 cai_f4_abs(cai_f4 a)                { return _mm_andnot_ps(_mm_set1_ps(-0.0F), a); }
static inline cai_mask4 cai_f4_less(cai_f4 a, cai_f4 b)  { return _mm_cmplt_ps(a, b); }
static inline cai_mask4 cai_f4_equal(cai_f4 a, cai_f4 b) { return _mm_cmpeq_ps(a, b); }
static inline cai_mask4 cai_both(cai_mask4 a, cai_mask4 b)   { return _mm_and_ps(a, b); }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { return (uint32_t)_mm_movemask_ps(mask); }

static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) {
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}

static inline uint32_t cai_lanes_holding(const uint32_t *from, uint32_t value) {
    __m128i four = _mm_loadu_si128((const __m128i *)from);
    return cai_lane_bits(_mm_castsi128_ps(_mm_cmpeq_epi32(four, _mm_set1_epi32((int)value))));
}

static inline void cai_f4_transpose(cai_f4 rows[4]) { _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]); }

#elif defined(__aarch64__) && !defined(CAI_NO_SIMD)
#include <arm_neon.h>

typedef float32x4_t cai_f4;
typedef uint32x4_t cai_mask4;

static inline cai_f4 cai_f4_all(float value)             { return vdupq_n_f32(value); }
static inline cai_f4 cai_f4_load(const void *from)       { return vld1q_f32(from); }
static inline void cai_f4_store(void *to, cai_f4 a)      { vst1q_f32(to, a); }
static inline cai_f4 cai_f4_add(cai_f4 a, cai_f4 b)      { return vaddq_f32(a, b); }
static inline cai_f4 cai_f4_sub(cai_f4 a, cai_f4 b)      { return vsubq_f32(a, b); }
static inline cai_f4 cai_f4_mul(cai_f4 a, cai_f4 b)      { return vmulq_f32(a, b); }
static inline cai_f4 cai_f4_div(cai_f4 a, cai_f4 b)      { return vdivq_f32(a, b); }
static inline cai_f4 cai_f4_min(cai_f4 a, cai_f4 b)      { return vbslq_f32(vcltq_f32(a, b), a, b); }
static inline cai_f4 cai_f4_max(cai_f4 a, cai_f4 b)      { return vbslq_f32(vcgtq_f32(a, b), a, b); }
static inline cai_f4 cai_f4_sqrt(cai_f4 a)               { return vsqrtq_f32(a); }
static inline cai_f4 cai_f4_abs(cai_f4 a)                { return vabsq_f32(a); }
static inline cai_mask4 cai_f4_less(cai_f4 a, cai_f4 b)  { return vcltq_f32(a, b); }
static inline cai_mask4 cai_f4_equal(cai_f4 a, cai_f4 b) { return vceqq_f32(a, b); }
static inline cai_mask4 cai_both(cai_mask4 a, cai_mask4 b)   { return vandq_u32(a, b); }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { return vaddvq_u32(vandq_u32(mask, (uint32x4_t){1, 2, 4, 8})); }
static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) { return vbslq_f32(mask, yes, no); }

static inline uint32_t cai_lanes_holding(const uint32_t *from, uint32_t value) {
    return cai_lane_bits(vceqq_u32(vld1q_u32(from), vdupq_n_u32(value)));
}

static inline void cai_f4_transpose(cai_f4 rows[4]) {
    cai_f4 low02 = vzip1q_f32(rows[0], rows[2]), high02 = vzip2q_f32(rows[0], rows[2]);
    cai_f4 low13 = vzip1q_f32(rows[1], rows[3]), high13 = vzip2q_f32(rows[1], rows[3]);
    rows[0] = vzip1q_f32(low02, low13);
    rows[1] = vzip2q_f32(low02, low13);
    rows[2] = vzip1q_f32(high02, high13);
    rows[3] = vzip2q_f32(high02, high13);
}

#else
#include <string.h>

typedef struct cai_f4 { float lane[4]; } cai_f4;
typedef uint32_t cai_mask4;

#define CAI_EACH_LANE(value) cai_f4 out; for (int i = 0; i < 4; i++) { out.lane[i] = (value); } return out
#define CAI_EACH_BIT(test) cai_mask4 out = 0; for (int i = 0; i < 4; i++) { out |= (uint32_t)(test) << i; } return out

static inline cai_f4 cai_f4_all(float value)             { CAI_EACH_LANE(value); }
static inline cai_f4 cai_f4_load(const void *from)       { cai_f4 a; memcpy(&a, from, sizeof a); return a; }
static inline void cai_f4_store(void *to, cai_f4 a)      { memcpy(to, &a, sizeof a); }
static inline cai_f4 cai_f4_add(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(a.lane[i] + b.lane[i]); }
static inline cai_f4 cai_f4_sub(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(a.lane[i] - b.lane[i]); }
static inline cai_f4 cai_f4_mul(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(a.lane[i] * b.lane[i]); }
static inline cai_f4 cai_f4_div(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(a.lane[i] / b.lane[i]); }
static inline cai_f4 cai_f4_min(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(cai_min(a.lane[i], b.lane[i])); }
static inline cai_f4 cai_f4_max(cai_f4 a, cai_f4 b)      { CAI_EACH_LANE(cai_max(a.lane[i], b.lane[i])); }
static inline cai_f4 cai_f4_sqrt(cai_f4 a)               { CAI_EACH_LANE(sqrtf(a.lane[i])); }
static inline cai_f4 cai_f4_abs(cai_f4 a)                { CAI_EACH_LANE(fabsf(a.lane[i])); }
static inline cai_mask4 cai_f4_less(cai_f4 a, cai_f4 b)  { CAI_EACH_BIT(a.lane[i] < b.lane[i]); }
static inline cai_mask4 cai_f4_equal(cai_f4 a, cai_f4 b) { CAI_EACH_BIT(a.lane[i] == b.lane[i]); }
static inline cai_mask4 cai_both(cai_mask4 a, cai_mask4 b)   { return a & b; }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { return mask; }

static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) {
    CAI_EACH_LANE(mask >> i & 1 ? yes.lane[i] : no.lane[i]);
}

static inline uint32_t cai_lanes_holding(const uint32_t *from, uint32_t value) {
    CAI_EACH_BIT(from[i] == value);
}

static inline void cai_f4_transpose(cai_f4 rows[4]) {
    cai_f4 old[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int i = 0; i < 16; i++) { rows[i / 4].lane[i % 4] = old[i % 4].lane[i / 4]; }
}
#endif
// clang-format on

// Asks for both ends of a record to be brought into the cache.
static inline void cai_prefetch(const void *record, size_t size) {
#if defined(__GNUC__)
    __builtin_prefetch(record);
    __builtin_prefetch((const char *)record + size - 1);
#else
    (void)record;
    (void)size;
#endif
}

// The index of the lowest bit that is set, among the lowest eight.
static inline uint32_t cai_lowest_bit(uint32_t bits) {
    uint32_t bit = bits & (0U - bits);
    return (uint32_t)((bit & 0xAA) != 0) | (uint32_t)((bit & 0xCC) != 0) << 1 |
           (uint32_t)((bit & 0xF0) != 0) << 2;
}

// Four plane vectors.
typedef struct cai_v4 {
    cai_f4 x, y;
} cai_v4;

static inline cai_v4 cai_v4_all(cai_vec2 v) {
    return (cai_v4){cai_f4_all(v.x), cai_f4_all(v.y)};
}
static inline cai_v4 cai_v4_load(const float *x, const float *y) {
    return (cai_v4){cai_f4_load(x), cai_f4_load(y)};
}
static inline cai_v4 cai_v4_sub(cai_v4 a, cai_v4 b) {
    return (cai_v4){cai_f4_sub(a.x, b.x), cai_f4_sub(a.y, b.y)};
}
static inline cai_v4 cai_v4_scale(cai_v4 v, cai_f4 factor) {
    return (cai_v4){cai_f4_mul(v.x, factor), cai_f4_mul(v.y, factor)};
}

static inline cai_v4 cai_v4_advance(cai_v4 from, cai_v4 direction, cai_f4 distance) {
    cai_v4 move = cai_v4_scale(direction, distance);
    return (cai_v4){cai_f4_add(from.x, move.x), cai_f4_add(from.y, move.y)};
}

static inline cai_f4 cai_v4_dot(cai_v4 a, cai_v4 b) {
    return cai_f4_add(cai_f4_mul(a.x, b.x), cai_f4_mul(a.y, b.y));
}
static inline cai_f4 cai_v4_cross(cai_v4 a, cai_v4 b) {
    return cai_f4_sub(cai_f4_mul(a.x, b.y), cai_f4_mul(a.y, b.x));
}

#endif
