/* Sixteen numbers side by side in AVX2's registers. C's operators work on each lane, and a
 * comparison gives a mask: all ones where it holds. These are the operations that C lacks. */
#ifndef ROUTINE_LANES_H
#define ROUTINE_LANES_H

#include <cpuid.h>
#include <immintrin.h>
#include <string.h>

#include "base/common.h"

/* Only functions marked so may use these instructions, so the program starts on any x86-64. */
#define AVX2 __attribute__((target("avx2,bmi,popcnt")))
#define AVX2_INLINE AVX2 __attribute__((always_inline)) static inline

/* Not __builtin_cpu_supports, which would give the library a writable global. */
__attribute__((target("xsave"))) static inline bool processor_has_avx2(void)
{
    enum { SYSTEM_SAVES_VECTORS = 0x6 };
    const unsigned basic = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    const unsigned extended = bit_AVX2 | bit_BMI;
    unsigned a, b, c, d;

    return __get_cpuid(1, &a, &b, &c, &d) && (c & basic) == basic &&
           (_xgetbv(0) & SYSTEM_SAVES_VECTORS) == SYSTEM_SAVES_VECTORS &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & extended) == extended;
}

enum { LANES = 16 };

typedef int16_t lanes __attribute__((vector_size(32)));
typedef uint8_t byte_lanes __attribute__((vector_size(16)));
/* Numbers of 32 bits take two of these. Half 0 has lanes 0-3 and 8-11, as AVX2 unpacks them. */
typedef int32_t half __attribute__((vector_size(32)));
typedef uint32_t unsigned_half __attribute__((vector_size(32)));

AVX2_INLINE lanes each(int value)
{
    return (lanes)_mm256_set1_epi16((int16_t)value);
}

AVX2_INLINE lanes least(lanes a, lanes b)
{
    return (lanes)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

AVX2_INLINE lanes most(lanes a, lanes b)
{
    return (lanes)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

AVX2_INLINE lanes between(lanes value, lanes low, lanes high)
{
    return least(most(value, low), high);
}

AVX2_INLINE lanes where(lanes mask, lanes then, lanes otherwise)
{
    return (lanes)_mm256_blendv_epi8((__m256i)otherwise, (__m256i)then, (__m256i)mask);
}

AVX2_INLINE lanes saturated_sum(lanes a, lanes b)
{
    return (lanes)_mm256_adds_epi16((__m256i)a, (__m256i)b);
}

/* a * b >> 16 */
AVX2_INLINE lanes high_product(lanes a, lanes b)
{
    return (lanes)_mm256_mulhi_epi16((__m256i)a, (__m256i)b);
}

AVX2_INLINE unsigned count_lanes(lanes mask)
{
    return (unsigned)__builtin_popcount((unsigned)_mm256_movemask_epi8((__m256i)mask)) / 2;
}

/* From 16 bytes, by the low four bits of each index; 0 for an index from 128 to 255. */
AVX2_INLINE lanes look_up_16(__m128i table, lanes index)
{
    return (lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table),
                                      (__m256i)(index | INT16_MIN));
}

AVX2_INLINE lanes look_up_32(const uint8_t *table, lanes index)
{
    return where(index > 15, look_up_16(_mm_loadu_si128((const void *)(table + 16)), index),
                 look_up_16(_mm_loadu_si128((const void *)table), index));
}

/* Numbers under 32, ready to be sought in sets of bits. 255 is in no set. */
struct members {
    lanes byte, bit;
};

AVX2_INLINE struct members as_members(lanes numbers)
{
    __m128i powers_of_two = _mm_set1_epi64x((int64_t)UINT64_C(0x8040201008040201));

    return (struct members){(numbers >> 3) | INT16_MIN, look_up_16(powers_of_two, numbers)};
}

AVX2_INLINE lanes are_in(struct members members, uint32_t set)
{
    lanes bytes = (lanes)_mm256_shuffle_epi8(_mm256_set1_epi32((int)set), (__m256i)members.byte);

    return (bytes & members.bit) > 0;
}

/* One half of the lanes, each as high << 16 | low. */
AVX2_INLINE half join(int which, lanes low, lanes high)
{
    return (half)(which ? _mm256_unpackhi_epi16((__m256i)low, (__m256i)high)
                        : _mm256_unpacklo_epi16((__m256i)low, (__m256i)high));
}

/* Saturates. */
AVX2_INLINE lanes narrow(half first, half second)
{
    return (lanes)_mm256_packs_epi32((__m256i)first, (__m256i)second);
}

AVX2_INLINE lanes high_bits(const unsigned_half *halves)
{
    return narrow((half)halves[0] >> 16, (half)halves[1] >> 16);
}

AVX2_INLINE lanes low_bits(const unsigned_half *halves)
{
    return high_bits((unsigned_half[]){halves[0] << 16, halves[1] << 16});
}

/* Of joined lanes: low * low + high * high, in 32 bits. */
AVX2_INLINE half paired_products(half a, half b)
{
    return (half)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

AVX2_INLINE half half_least(half a, half b)
{
    return (half)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

AVX2_INLINE half half_most(half a, half b)
{
    return (half)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

/* a * b >> 32 */
AVX2_INLINE half half_high_product(unsigned_half a, unsigned_half b)
{
    __m256i even = _mm256_mul_epu32((__m256i)a, (__m256i)b);
    __m256i odd =
        _mm256_mul_epu32(_mm256_srli_epi64((__m256i)a, 32), _mm256_srli_epi64((__m256i)b, 32));

    return (half)_mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xaa);
}

/* Touches only `count` items, since the next may be another thread's. */
AVX2_INLINE void copy_lanes(void *to, const void *from, size_t count, size_t item_size)
{
    if (count == LANES)
        memcpy(to, from, LANES * item_size);
    else
        memcpy(to, from, count * item_size);
}

AVX2_INLINE lanes load_bytes(const uint8_t *from, size_t count)
{
    __m128i bytes = {0};

    copy_lanes(&bytes, from, count, 1);
    return (lanes)_mm256_cvtepu8_epi16(bytes);
}

AVX2_INLINE void store_bytes(uint8_t *to, lanes values, size_t count)
{
    byte_lanes bytes = __builtin_convertvector(values, byte_lanes);

    copy_lanes(to, &bytes, count, 1);
}

AVX2_INLINE void load_halves(unsigned_half *halves, const uint32_t *from, size_t count)
{
    __m256i words[2] = {{0}};

    copy_lanes(words, from, count, sizeof *from);
    halves[0] = (unsigned_half)_mm256_permute2x128_si256(words[0], words[1], 0x20);
    halves[1] = (unsigned_half)_mm256_permute2x128_si256(words[0], words[1], 0x31);
}

#endif
