// Four floats at once, on SSE2, NEON or plain C. Only exactly rounded operations are offered, so all
// three give the same bits.
//
// A cai_v4 is four plane vectors. cai_unless(a, b) is a and not b. cai_f4_only() zeroes the lanes outside a
// mask, and cai_f4_flip() negates those in it. cai_u4_have() marks the lanes that have all the given bits,
// and cai_u4_are() those of four numbers that equal their lane. cai_weave_bytes() puts the lowest bytes of
// four numbers in the first lane, their next in the second, and so on.
#ifndef CAI_BASE_SIMD_H
#define CAI_BASE_SIMD_H

#include "base/vector.h"

#include <stddef.h>

// clang-format off
#if (defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)) && !defined(CAI_NO_SIMD)
#include <emmintrin.h>

typedef __m128 cai_f4;
typedef __m128i cai_u4;
typedef __m128 cai_mask4;
typedef struct cai_v4 { cai_f4 x, y; } cai_v4;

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
static inline cai_mask4 cai_either(cai_mask4 a, cai_mask4 b) { return _mm_or_ps(a, b); }
static inline cai_mask4 cai_unless(cai_mask4 a, cai_mask4 b) { return _mm_andnot_ps(b, a); }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { return (uint32_t)_mm_movemask_ps(mask); }
static inline cai_f4 cai_f4_only(cai_mask4 mask, cai_f4 a)   { return _mm_and_ps(mask, a); }
static inline cai_f4 cai_f4_flip(cai_mask4 mask, cai_f4 a)   { return _mm_xor_ps(a, _mm_and_ps(mask, _mm_set1_ps(-0.0F))); }
static inline cai_f4 cai_f4_swap_middle(cai_f4 a)        { return _mm_shuffle_ps(a, a, 0xD8); }
static inline cai_u4 cai_u4_all(uint32_t value)          { return _mm_set1_epi32((int)value); }
static inline cai_u4 cai_u4_halve(cai_u4 a)              { return _mm_srli_epi32(a, 1); }
static inline cai_u4 cai_u4_widen(const uint16_t *four)  { return _mm_unpacklo_epi16(_mm_loadl_epi64((const void *)four), _mm_setzero_si128()); }
static inline cai_f4 cai_f4_of(float a, float b, float c, float d) { return _mm_setr_ps(a, b, c, d); }
static inline cai_u4 cai_u4_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d) { return _mm_setr_epi32((int)a, (int)b, (int)c, (int)d); }
static inline cai_mask4 cai_u4_are(const uint32_t *four, cai_u4 a) { return _mm_castsi128_ps(_mm_cmpeq_epi32(_mm_loadu_si128((const void *)four), a)); }

static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) {
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}

static inline cai_mask4 cai_u4_have(cai_u4 a, cai_u4 bits) {
    return _mm_castsi128_ps(_mm_cmpeq_epi32(_mm_and_si128(a, bits), bits));
}

static inline cai_v4 cai_v4_gather(const cai_vec2 *a, const cai_vec2 *b, const cai_vec2 *c, const cai_vec2 *d) {
    cai_f4 low = _mm_loadh_pi(_mm_castsi128_ps(_mm_loadl_epi64((const void *)a)), (const void *)b);
    cai_f4 high = _mm_loadh_pi(_mm_castsi128_ps(_mm_loadl_epi64((const void *)c)), (const void *)d);
    return (cai_v4){_mm_shuffle_ps(low, high, 0x88), _mm_shuffle_ps(low, high, 0xDD)};
}

static inline void cai_v4_scatter(cai_v4 v, void *a, void *b, void *c, void *d) {
    cai_f4 low = _mm_unpacklo_ps(v.x, v.y), high = _mm_unpackhi_ps(v.x, v.y);
    _mm_storel_pi(a, low);
    _mm_storeh_pi(b, low);
    _mm_storel_pi(c, high);
    _mm_storeh_pi(d, high);
}

static inline void cai_f4_transpose(cai_f4 rows[4]) { _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]); }

static inline cai_f4 cai_weave_bytes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    __m128i low = _mm_unpacklo_epi8(_mm_cvtsi32_si128((int)a), _mm_cvtsi32_si128((int)b));
    __m128i high = _mm_unpacklo_epi8(_mm_cvtsi32_si128((int)c), _mm_cvtsi32_si128((int)d));
    return _mm_castsi128_ps(_mm_unpacklo_epi16(low, high));
}

#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(CAI_NO_SIMD)
#include <arm_neon.h>

typedef float32x4_t cai_f4;
typedef uint32x4_t cai_u4;
typedef uint32x4_t cai_mask4;
typedef struct cai_v4 { cai_f4 x, y; } cai_v4;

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
static inline cai_mask4 cai_either(cai_mask4 a, cai_mask4 b) { return vorrq_u32(a, b); }
static inline cai_mask4 cai_unless(cai_mask4 a, cai_mask4 b) { return vbicq_u32(a, b); }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { const uint32_t bits[] = {1, 2, 4, 8}; return vaddvq_u32(vandq_u32(mask, vld1q_u32(bits))); }
static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) { return vbslq_f32(mask, yes, no); }
static inline cai_f4 cai_f4_only(cai_mask4 mask, cai_f4 a)   { return vbslq_f32(mask, a, vdupq_n_f32(0)); }
static inline cai_f4 cai_f4_flip(cai_mask4 mask, cai_f4 a)   { return vbslq_f32(mask, vnegq_f32(a), a); }
static inline cai_f4 cai_f4_swap_middle(cai_f4 a)        { return vzip1q_f32(a, vextq_f32(a, a, 2)); }
static inline cai_u4 cai_u4_all(uint32_t value)          { return vdupq_n_u32(value); }
static inline cai_u4 cai_u4_halve(cai_u4 a)              { return vshrq_n_u32(a, 1); }
static inline cai_u4 cai_u4_widen(const uint16_t *four)  { return vmovl_u16(vld1_u16(four)); }
static inline cai_f4 cai_f4_of(float a, float b, float c, float d) { const float lanes[] = {a, b, c, d}; return vld1q_f32(lanes); }
static inline cai_u4 cai_u4_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d) { const uint32_t lanes[] = {a, b, c, d}; return vld1q_u32(lanes); }
static inline cai_mask4 cai_u4_are(const uint32_t *four, cai_u4 a) { return vceqq_u32(vld1q_u32(four), a); }
static inline cai_mask4 cai_u4_have(cai_u4 a, cai_u4 bits)   { return vceqq_u32(vandq_u32(a, bits), bits); }

static inline cai_v4 cai_v4_gather(const cai_vec2 *a, const cai_vec2 *b, const cai_vec2 *c, const cai_vec2 *d) {
    cai_f4 low = vcombine_f32(vld1_f32(&a->x), vld1_f32(&b->x));
    cai_f4 high = vcombine_f32(vld1_f32(&c->x), vld1_f32(&d->x));
    return (cai_v4){vuzp1q_f32(low, high), vuzp2q_f32(low, high)};
}

static inline void cai_v4_scatter(cai_v4 v, void *a, void *b, void *c, void *d) {
    cai_f4 low = vzip1q_f32(v.x, v.y), high = vzip2q_f32(v.x, v.y);
    vst1_f32(a, vget_low_f32(low));
    vst1_f32(b, vget_high_f32(low));
    vst1_f32(c, vget_low_f32(high));
    vst1_f32(d, vget_high_f32(high));
}

static inline void cai_f4_transpose(cai_f4 rows[4]) {
    cai_f4 low02 = vzip1q_f32(rows[0], rows[2]), high02 = vzip2q_f32(rows[0], rows[2]);
    cai_f4 low13 = vzip1q_f32(rows[1], rows[3]), high13 = vzip2q_f32(rows[1], rows[3]);
    rows[0] = vzip1q_f32(low02, low13);
    rows[1] = vzip2q_f32(low02, low13);
    rows[2] = vzip1q_f32(high02, high13);
    rows[3] = vzip2q_f32(high02, high13);
}

static inline cai_f4 cai_weave_bytes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    uint8x16_t order = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    return vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(cai_u4_of(a, b, c, d)), order));
}

#else
#include <string.h>

typedef struct cai_f4 { float lane[4]; } cai_f4;
typedef struct cai_u4 { uint32_t lane[4]; } cai_u4;
typedef uint32_t cai_mask4;
typedef struct cai_v4 { cai_f4 x, y; } cai_v4;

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
static inline cai_mask4 cai_either(cai_mask4 a, cai_mask4 b) { return a | b; }
static inline cai_mask4 cai_unless(cai_mask4 a, cai_mask4 b) { return a & ~b; }
static inline uint32_t cai_lane_bits(cai_mask4 mask)     { return mask; }
static inline cai_f4 cai_f4_only(cai_mask4 mask, cai_f4 a)   { CAI_EACH_LANE(mask >> i & 1 ? a.lane[i] : 0); }
static inline cai_f4 cai_f4_flip(cai_mask4 mask, cai_f4 a)   { CAI_EACH_LANE(mask >> i & 1 ? -a.lane[i] : a.lane[i]); }
static inline cai_f4 cai_f4_swap_middle(cai_f4 a)        { return (cai_f4){{a.lane[0], a.lane[2], a.lane[1], a.lane[3]}}; }
static inline cai_u4 cai_u4_all(uint32_t value)          { return (cai_u4){{value, value, value, value}}; }
static inline cai_u4 cai_u4_halve(cai_u4 a)              { return (cai_u4){{a.lane[0] / 2, a.lane[1] / 2, a.lane[2] / 2, a.lane[3] / 2}}; }
static inline cai_u4 cai_u4_widen(const uint16_t *four)  { return (cai_u4){{four[0], four[1], four[2], four[3]}}; }
static inline cai_f4 cai_f4_of(float a, float b, float c, float d) { return (cai_f4){{a, b, c, d}}; }
static inline cai_u4 cai_u4_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d) { return (cai_u4){{a, b, c, d}}; }
static inline cai_mask4 cai_u4_are(const uint32_t *four, cai_u4 a) { CAI_EACH_BIT(four[i] == a.lane[i]); }
static inline cai_mask4 cai_u4_have(cai_u4 a, cai_u4 bits)   { CAI_EACH_BIT((~a.lane[i] & bits.lane[i]) == 0); }

static inline cai_f4 cai_f4_select(cai_mask4 mask, cai_f4 yes, cai_f4 no) {
    CAI_EACH_LANE(mask >> i & 1 ? yes.lane[i] : no.lane[i]);
}

static inline cai_v4 cai_v4_gather(const cai_vec2 *a, const cai_vec2 *b, const cai_vec2 *c, const cai_vec2 *d) {
    return (cai_v4){{{a->x, b->x, c->x, d->x}}, {{a->y, b->y, c->y, d->y}}};
}

static inline void cai_v4_scatter(cai_v4 v, void *a, void *b, void *c, void *d) {
    void *pairs[4] = {a, b, c, d};
    for (int i = 0; i < 4; i++) { memcpy(pairs[i], &(cai_vec2){v.x.lane[i], v.y.lane[i]}, sizeof(cai_vec2)); }
}

static inline void cai_f4_transpose(cai_f4 rows[4]) {
    cai_f4 old[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int i = 0; i < 16; i++) { rows[i / 4].lane[i % 4] = old[i % 4].lane[i / 4]; }
}

static inline cai_f4 cai_weave_bytes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    cai_u4 words = {{a, b, c, d}};
    uint8_t bytes[16];
    for (int i = 0; i < 16; i++) { bytes[i] = (uint8_t)(words.lane[i % 4] >> 8 * (i / 4)); }
    return cai_f4_load(bytes);
}
#endif
// clang-format on

// For a short loop over lanes, which -O2 would leave as a loop, and a function that is made for each case.
#if defined(__GNUC__)
#define CAI_UNROLLED _Pragma("GCC unroll 4")
#define CAI_INLINED inline __attribute__((always_inline))
#else
#define CAI_UNROLLED
#define CAI_INLINED inline
#endif

#define CAI_CACHE_LINE 64 // bytes

// Asks for some bytes to be brought into the cache. gcc drops a call to a function that does nothing else.
static CAI_INLINED void cai_prefetch(const void *first, size_t size) {
#if defined(__GNUC__)
    for (size_t offset = 0; offset + 1 < size; offset += CAI_CACHE_LINE) {
        __builtin_prefetch((const char *)first + offset);
    }
    __builtin_prefetch((const char *)first + size - 1);
#else
    (void)first;
    (void)size;
#endif
}

// Asks for one line, and takes it from other cores' caches. It may lie past the end of its array.
static CAI_INLINED void cai_prefetch_to_write(const void *base, size_t offset) {
#if defined(__GNUC__)
    __builtin_prefetch((const void *)((uintptr_t)base + offset), 1); // NOLINT(performance-no-int-to-ptr)
#else
    (void)base;
    (void)offset;
#endif
}

// The index of the lowest bit that is set. One must be.
static inline uint32_t cai_lowest_bit(uint32_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctz(bits);
#else
    uint32_t index = 0;
    while (!(bits >> index & 1)) {
        index++;
    }
    return index;
#endif
}

// The reverse of cai_lane_bits().
static inline cai_mask4 cai_lane_mask(uint32_t bits) {
    return cai_u4_have(cai_u4_all(bits), cai_u4_of(1, 2, 4, 8));
}

static inline float cai_f4_lane(cai_f4 a, uint32_t lane) {
    float lanes[4];
    cai_f4_store(lanes, a);
    return lanes[lane];
}

static inline cai_f4 cai_f4_times(cai_f4 a, float factor) {
    return cai_f4_mul(a, cai_f4_all(factor));
}
static inline cai_mask4 cai_f4_above(cai_f4 a, float limit) {
    return cai_f4_less(cai_f4_all(limit), a);
}
static inline cai_mask4 cai_f4_below(cai_f4 a, float limit) {
    return cai_f4_less(a, cai_f4_all(limit));
}

static inline cai_v4 cai_v4_all(cai_vec2 v) {
    return (cai_v4){cai_f4_all(v.x), cai_f4_all(v.y)};
}
static inline cai_v4 cai_v4_load(const float *x, const float *y) {
    return (cai_v4){cai_f4_load(x), cai_f4_load(y)};
}
static inline cai_v4 cai_v4_of(const cai_vec2 four[4]) {
    return (cai_v4){cai_f4_of(four[0].x, four[1].x, four[2].x, four[3].x),
                    cai_f4_of(four[0].y, four[1].y, four[2].y, four[3].y)};
}
static inline cai_vec2 cai_v4_lane(cai_v4 v, uint32_t lane) {
    return (cai_vec2){cai_f4_lane(v.x, lane), cai_f4_lane(v.y, lane)};
}
static inline cai_v4 cai_v4_select(cai_mask4 mask, cai_v4 yes, cai_v4 no) {
    return (cai_v4){cai_f4_select(mask, yes.x, no.x), cai_f4_select(mask, yes.y, no.y)};
}
static inline cai_v4 cai_v4_add(cai_v4 a, cai_v4 b) {
    return (cai_v4){cai_f4_add(a.x, b.x), cai_f4_add(a.y, b.y)};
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

// `from`, moved to the left of a direction.
static inline cai_v4 cai_v4_sidestep(cai_v4 from, cai_v4 direction, cai_f4 distance) {
    cai_v4 move = cai_v4_scale(direction, distance);
    return (cai_v4){cai_f4_sub(from.x, move.y), cai_f4_add(from.y, move.x)};
}

static inline cai_f4 cai_v4_dot(cai_v4 a, cai_v4 b) {
    return cai_f4_add(cai_f4_mul(a.x, b.x), cai_f4_mul(a.y, b.y));
}
static inline cai_f4 cai_v4_cross(cai_v4 a, cai_v4 b) {
    return cai_f4_sub(cai_f4_mul(a.x, b.y), cai_f4_mul(a.y, b.x));
}
static inline cai_f4 cai_v4_length(cai_v4 v) {
    return cai_f4_sqrt(cai_v4_dot(v, v));
}

// Shorter than 1 for a vector that is under 1e-6 long. The root and the division do not wait for each other.
static inline cai_v4 cai_v4_unit(cai_v4 v, cai_f4 *length) {
    cai_f4 squared = cai_v4_dot(v, v);
    *length = cai_f4_sqrt(squared);
    return cai_v4_scale(
        v, cai_f4_mul(*length, cai_f4_div(cai_f4_all(1), cai_f4_max(squared, cai_f4_all(1e-12F)))));
}

// Shortens those whose squared length is above `most`, which must be positive.
static inline cai_v4 cai_v4_limit(cai_v4 v, cai_f4 most) {
    return cai_v4_scale(v, cai_f4_sqrt(cai_f4_div(most, cai_f4_max(cai_v4_dot(v, v), most))));
}

#endif
