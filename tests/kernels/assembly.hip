// Vega instructions and modifiers that PyTorch and Tensile use, but that the compiler does not
// choose for the other programs. Each is compared with a formula.
#include "harness.h"

#include <algorithm>

namespace {

constexpr int Count = 512;

template<typename Function>
__global__ void apply(u32 *out, const u32 *in, Function function)
{
    const int i = blockIdx.x * 64 + threadIdx.x;
    out[i] = function(in[i], in[Count + i], in[2 * Count + i]);
}

template<typename OnLane, typename OnCpu>
void compare(const char *name, u32 mask, OnLane onLane, OnCpu onCpu)
{
    std::vector<u32> in = samples<u32>(3 * Count);
    for (u32 &value : in)
        value &= mask;
    std::vector<u32> expected;
    for (int i = 0; i < Count; ++i)
        expected.push_back(onCpu(in[i], in[Count + i], in[2 * Count + i]));
    const OnGpu<u32> input(in);
    const OnGpu<u32> output(Count);
    apply<<<Count / 64, 64>>>(output.data(), input.data(), onLane);
    expect(name, output, expected);
}

// %1, %2 and %3 are a, b and c. The result, %0, starts as c.
#define ASSEMBLY(mask, text, ...)                                                                  \
    compare(                                                                                       \
        text, mask,                                                                                \
        [] __device__(u32 a, u32 b, u32 c) {                                                       \
            u32 result = c;                                                                        \
            asm(text : "+&v"(result) : "v"(a), "v"(b), "v"(c) : "vcc", "scc", "s20", "s21");       \
            return result;                                                                         \
        },                                                                                         \
        [](u32 a, u32 b, u32 c) -> u32 { return __VA_ARGS__; })
#define INTEGERS(...) ASSEMBLY(~0U, __VA_ARGS__)
// Without the highest bit of the exponents, there is no NaN whose bits could differ.
#define REALS(...) ASSEMBLY(0xbfffbfff, __VA_ARGS__)

float single(u32 bits)
{
    return bitsAs<float>(bits);
}
double low(u32 bits)
{
    return bitsAs<f16>(u16(bits));
}
double high(u32 bits)
{
    return low(bits >> 16);
}
u32 ofSingle(float value)
{
    return bitsAs<u32>(value);
}
u32 ofHalf(double value)
{
    return bitsAs<u16>(f16(value));
}
u32 pair(u32 lowBits, u32 highBits)
{
    return u16(lowBits) | highBits << 16;
}

void subDwords()
{
    INTEGERS("v_and_b32_sdwa %0, %1, %2 src0_sel:BYTE_2 src1_sel:WORD_1", u8(a >> 16) & b >> 16);
    INTEGERS(
        "v_add_u32_sdwa %0, sext(%1), %2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3",
        (c & 0xffff00ff) | u8((i32(a) >> 24) + b) << 8);
    INTEGERS("v_mov_b32_sdwa %0, %1 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_1",
             u32(i8(a >> 8)) << 16);
    INTEGERS("v_lshlrev_b32_sdwa %0, 3, sext(%1) src1_sel:WORD_0", u32(i16(a)) << 3);
    INTEGERS("v_mul_lo_u16_sdwa %0, %1, %2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 "
             "src1_sel:BYTE_0",
             (a >> 16) * u8(b) << 16);
    INTEGERS("v_cmp_gt_u16_sdwa vcc, %1, %2 src0_sel:BYTE_1 src1_sel:BYTE_3\n v_cndmask_b32_sdwa "
             "%0, %1, %2, vcc src0_sel:WORD_1 src1_sel:BYTE_0",
             u8(a >> 8) > b >> 24 ? u8(b) : a >> 16);
    INTEGERS("v_cvt_f16_i16_sdwa %0, sext(%1) src0_sel:BYTE_1", ofHalf(i8(a >> 8)));
    INTEGERS("v_cvt_f16_u16 %0, %1", ofHalf(u16(a)));
    REALS("v_cvt_f32_f16_sdwa %0, -|%1| src0_sel:WORD_1", ofSingle(-std::abs(high(a))));
    REALS("v_cvt_f16_f32_sdwa %0, %1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE",
          pair(c, ofHalf(single(a))));
    REALS("v_mul_f16_sdwa %0, %1, 4.0 src0_sel:WORD_1\n v_cvt_u16_f16 %0, %0",
          std::max(4 * high(a), 0.0));
}

void halves()
{
    REALS("v_pack_b32_f16 %0, %1, -%2 op_sel:[1,0,0]", pair(a >> 16, b ^ 0x8000));
    REALS("v_pack_b32_f16 %0, 1.0, %1", pair(0x3c00, a));
    REALS("v_fma_f16 %0, %1, %2, %3 op_sel:[1,0,1,1]", pair(c, ofHalf(high(a) * low(b) + high(c))));
    REALS("v_fma_legacy_f16 %0, %1, %2, 0.5", ofHalf(low(a) * low(b) + 0.5));
    REALS("v_pk_fma_f16 %0, %1, %2, %3 op_sel:[0,1,0] op_sel_hi:[0,1,1] neg_hi:[0,0,1]",
          pair(ofHalf(low(a) * high(b) + low(c)), ofHalf(low(a) * high(b) - high(c))));
    REALS("v_pk_add_f16 %0, %1, 2.0 op_sel_hi:[1,0]",
          pair(ofHalf(low(a) + 2), ofHalf(high(a) + 2)));
    REALS("v_mad_mix_f32 %0, %1, -%2, %3 op_sel:[1,0,0] op_sel_hi:[1,1,0]",
          ofSingle(float(high(a) * -low(b)) + single(c)));
    REALS("v_mad_mixlo_f16 %0, %1, %2, 1.0 op_sel_hi:[0,1,0]",
          pair(ofHalf(single(a) * float(low(b)) + 1), c >> 16));
    REALS("v_mad_mixhi_f16 %0, %1, %2, 1.0 op_sel:[1,1,0] op_sel_hi:[1,1,0]",
          pair(c, ofHalf(float(high(a) * high(b)) + 1)));
    INTEGERS("v_pk_lshlrev_b16 %0, 8, %1 op_sel_hi:[0,1]", (a & 0x00ff00ff) << 8);
    INTEGERS("v_mad_u32_u16 %0, %1, %2, %3 op_sel:[1,0,0,0]", (a >> 16) * u16(b) + c);
}

void singles()
{
    REALS("v_madmk_f32 %0, %1, 0x40400000, %2", ofSingle(single(a) * 3 + single(b)));
    REALS("v_madak_f32 %0, %1, %2, 0x40400000", ofSingle(single(a) * single(b) + 3));
    REALS("v_mac_f32 %0, %1, %2", ofSingle(single(a) * single(b) + single(c)));
    REALS("v_max3_f32 %0, |%1|, |%2|, -%3",
          ofSingle(std::max({std::abs(single(a)), std::abs(single(b)), -single(c)})));
    REALS("v_add_f32_e64 %0, |%1|, |%2| clamp div:2",
          ofSingle(std::min((std::abs(single(a)) + std::abs(single(b))) / 2, 1.0F)));
    // The angle is in whole turns.
    INTEGERS("v_mov_b32 %0, 0x3e800000\n v_sin_f32 %0, %0", ofSingle(1));
    INTEGERS("v_cos_f32 %0, 0.5", ofSingle(-1));
    INTEGERS("v_cvt_f32_ubyte2 %0, %1", ofSingle(u8(a >> 16)));
    INTEGERS("v_cvt_i32_f32 %0, %1",
             std::isnan(single(a)) ? 0 : i32(std::clamp<double>(single(a), INT32_MIN, INT32_MAX)));
}

void integers()
{
    INTEGERS("v_lshl_or_b32 %0, %1, %2, %3", a << b % 32 | c);
    INTEGERS("v_min3_i32 %0, %1, %2, %3", std::min({i32(a), i32(b), i32(c)}));
    INTEGERS("s_pack_ll_b32_b16 s20, -2, 3\n s_cmpk_gt_u32 s20, 0x8000\n"
             "s_cselect_b32 s20, s20, 0\n v_mov_b32 %0, s20",
             0x3fffe);
    INTEGERS("v_alignbyte_b32 %0, %1, %2, 3", a << 8 | b >> 24);
    INTEGERS("v_perm_b32 %0, %1, %2, 0", u8(b) * 0x01010101U);
    INTEGERS("s_mov_b32 s20, 0x0d0c0b06\n v_perm_b32 %0, %1, %2, s20",
             0xff000000 | (i32(a) < 0 ? 0xff00 : 0) | u8(a >> 16));
    INTEGERS("s_mov_b64 s[20:21], exec\n v_cmpx_lt_u32 vcc, %1, %2\n v_mov_b32 %0, 5\n s_mov_b64 "
             "exec, s[20:21]",
             a < b ? 5 : c);
    INTEGERS("s_abs_i32 s20, -12\n s_bitcmp1_b32 s20, 3\n s_cmov_b32 s20, 9\n s_bitcmp0_b32 s20, "
             "0\n s_addc_u32 s20, s20, 1\n v_mov_b32 %0, s20",
             10);
}

using Quad = u32 __attribute__((ext_vector_type(4)));

// Tensile lets the hardware cut off what lies beyond a matrix: the buffer has six of eight words.
__global__ void copyThroughBuffer(u32 *words, Quad *loaded)
{
    const Quad descriptor{u32(u64(words)), u32(u64(words) >> 32), 24, 0x20000};
    Quad values;
    asm volatile("buffer_load_dwordx4 %0, %1, %2, 4 offen offset:4\n s_waitcnt vmcnt(0)\n"
                 "buffer_store_dwordx4 %0, off, %2, 0 offset:16"
                 : "=&v"(values)
                 : "v"(8 * threadIdx.x), "s"(descriptor)
                 : "memory");
    *loaded = values;
    asm volatile("buffer_load_dwordx4 %0, %1, %2, 0 offen\n s_waitcnt vmcnt(0)"
                 : "=&v"(values)
                 : "v"(16), "s"(descriptor)
                 : "memory");
    loaded[1] = values;
}

void buffers()
{
    const OnGpu<u32> words(std::vector<u32>{1, 2, 3, 4, 5, 6, 7, 8});
    const OnGpu<u32> loaded(8);
    copyThroughBuffer<<<1, 1>>>(words.data(), reinterpret_cast<Quad *>(loaded.data()));
    expect("storing at a buffer's end", words, {1, 2, 3, 4, 3, 4, 7, 8});
    expect("loading at a buffer's end", loaded, {3, 4, 5, 6, 3, 4, 0, 0});
}

__global__ void wideAndNarrow(u32 *words)
{
    __shared__ Quad shared[32];
    const u32 address = u32(u64(shared));
    Quad values = *reinterpret_cast<Quad *>(words);
    u64 two = 0;
    u32 halves = 0;
    asm volatile("ds_write_b128 %3, %0\n ds_write_b128 %3, %0 offset:256\n"
                 "ds_read2st64_b32 %1, %3 offset0:1\n ds_read2_b64 %0, %3 offset0:33 offset1:32\n"
                 "ds_read_i8_d16 %2, %3 offset:3\n ds_read_u16_d16_hi %2, %3 offset:4\n s_waitcnt "
                 "lgkmcnt(0)\n"
                 "global_store_short_d16_hi %4, %2, off offset:28\n global_store_byte_d16_hi %4, "
                 "%2, off offset:31"
                 : "+&v"(values), "+&v"(two), "+&v"(halves)
                 : "v"(address), "v"(words)
                 : "memory");
    *reinterpret_cast<Quad *>(words) = values;
    words[4] = u32(two);
    words[5] = u32(two >> 32);
    words[6] = halves;
}

void transfers()
{
    constexpr u32 First = 0x80000001;
    const OnGpu<u32> words(std::vector<u32>{First, 0x1234, 3, 4, 0, 0, 0, 0});
    wideAndNarrow<<<1, 1>>>(words.data());
    expect("wide and narrow transfers", words,
           {3, 4, First, 0x1234, First, First, 0x1234ff80, 0x34001234});
}

} // namespace

int main()
{
    subDwords();
    halves();
    singles();
    integers();
    buffers();
    transfers();
    return conclude();
}
