// The vector unit's integer and bit arithmetic.

#include "bits.h"
#include "lanewise.h"

#include <algorithm>
#include <limits>

namespace {

template<typename T>
T saturate(i64 value)
{
    return T(std::clamp<i64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

u64 low24(u32 value)
{
    return value & 0xffffff;
}

i64 low24(i32 value)
{
    return value << 8 >> 8;
}

WithCarry<u32> sum(u32 a, u32 b, bool carry)
{
    return {a + b + carry, bool((a + b < a) | (a + b + carry < a + b))};
}

WithCarry<u32> difference(u32 a, u32 b, bool borrow)
{
    return {a - b - borrow, bool((a < b) | (a - b < u32(borrow)))};
}

// Each byte of the selector picks one of eight bytes, one of their signs, or a constant.
u32 permuteBytes(u32 high, u32 low, u32 selector)
{
    const u64 bytes = u64(high) << 32 | low;
    u32 result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const u8 choice = u8(selector >> shift);
        const u8 byte = choice < 8     ? u8(bytes >> 8 * choice)
                        : choice < 12  ? u8(-(bytes >> (16 * (choice - 8) + 15) & 1))
                        : choice == 12 ? 0
                                       : 0xff;
        result |= u32(byte) << shift;
    }
    return result;
}

template<typename T>
void addOrdering(InstructionSet &set, const char *type)
{
    const auto add = [&](const char *name, auto function) {
        set.add(name, lanewise(function), type);
    };
    add("v_min_%", [](T a, T b) { return std::min(a, b); });
    add("v_max_%", [](T a, T b) { return std::max(a, b); });
    add("v_min3_%", [](T a, T b, T c) { return std::min(std::min(a, b), c); });
    add("v_max3_%", [](T a, T b, T c) { return std::max(std::max(a, b), c); });
    add("v_med3_%",
        [](T a, T b, T c) { return std::max(std::min(a, b), std::min(std::max(a, b), c)); });
}

template<typename T>
void addSums(InstructionSet &set, const char *type)
{
    const auto add = [&](const char *name, auto function) {
        set.add(name, lanewise(function), type);
    };
    add("v_add_%", [](T a, T b) { return T(u32(a) + u32(b)); });
    add("v_sub_%", [](T a, T b) { return T(u32(a) - u32(b)); });
    add("v_subrev_%", [](T a, T b) { return T(u32(b) - u32(a)); });
    add("v_add_% clamp", [](T a, T b) { return saturate<T>(i64(a) + b); });
    add("v_sub_% clamp", [](T a, T b) { return saturate<T>(i64(a) - b); });
}

template<typename T>
void addShifts(InstructionSet &set, const char *bits)
{
    using Signed = std::make_signed_t<T>;
    using Count = std::conditional_t<sizeof(T) == 2, u16, u32>;
    set.add("v_lshlrev_b%", lanewise([](Count n, T a) { return T(a << n % BitsIn<T>); }), bits);
    set.add("v_lshrrev_b%", lanewise([](Count n, T a) { return T(a >> n % BitsIn<T>); }), bits);
    set.add("v_ashrrev_i%", lanewise([](Count n, Signed a) { return Signed(a >> n % BitsIn<T>); }),
            bits);
}

void addCarries(InstructionSet &set)
{
    const auto add = [&](const char *name, auto function) { set.add(name, lanewise(function)); };
    add("v_add_co_u32", [](u32 a, u32 b) { return sum(a, b, false); });
    add("v_addc_co_u32", [](u32 a, u32 b, bool carry) { return sum(a, b, carry); });
    add("v_sub_co_u32", [](u32 a, u32 b) { return difference(a, b, false); });
    add("v_subb_co_u32", [](u32 a, u32 b, bool borrow) { return difference(a, b, borrow); });
    add("v_subrev_co_u32", [](u32 a, u32 b) { return difference(b, a, false); });
    add("v_subbrev_co_u32", [](u32 a, u32 b, bool borrow) { return difference(b, a, borrow); });
    add("v_add_co_u32 clamp",
        [](u32 a, u32 b) { return WithCarry<u32>{saturate<u32>(i64(a) + b), a + b < a}; });
    add("v_sub_co_u32 clamp",
        [](u32 a, u32 b) { return WithCarry<u32>{saturate<u32>(i64(a) - b), a < b}; });
}

void addProducts(InstructionSet &set)
{
    const auto add = [&](const char *name, auto function) { set.add(name, lanewise(function)); };
    add("v_mul_lo_u32", [](u32 a, u32 b) { return a * b; });
    add("v_mul_hi_u32", [](u32 a, u32 b) { return u32(u64(a) * b >> 32); });
    add("v_mul_hi_i32", [](i32 a, i32 b) { return i32(i64(a) * b >> 32); });
    add("v_mul_u32_u24", [](u32 a, u32 b) { return u32(low24(a) * low24(b)); });
    add("v_mul_i32_i24", [](i32 a, i32 b) { return i32(low24(a) * low24(b)); });
    add("v_mul_hi_u32_u24", [](u32 a, u32 b) { return u32(low24(a) * low24(b) >> 32); });
    add("v_mul_hi_i32_i24", [](i32 a, i32 b) { return i32(low24(a) * low24(b) >> 32); });
    add("v_mad_u32_u24", [](u32 a, u32 b, u32 c) { return u32(low24(a) * low24(b) + c); });
    add("v_mad_i32_i24", [](i32 a, i32 b, i32 c) { return i32(low24(a) * low24(b) + c); });
    add("v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return u32(a) * b + c; });
    add("v_mad_i32_i16", [](i16 a, i16 b, u32 c) { return u32(a * b) + c; });
    add("v_mad_u64_u32",
        [](u32 a, u32 b, u64 c) { return WithCarry<u64>{u64(a) * b + c, u64(a) * b + c < c}; });
    // Its carry is the 65th bit, which is the sign of the true sum.
    add("v_mad_i64_i32", [](i32 a, i32 b, i64 c) {
        const __int128 total = __int128(i64(a) * b) + c;
        return WithCarry<i64>{i64(total), total < 0};
    });
    add("v_mul_lo_u16", [](u16 a, u16 b) { return u16(u32(a) * b); });
    for (const char *name : {"v_mad_u16", "v_mad_i16", "v_mad_legacy_u16", "v_mad_legacy_i16"})
        add(name, [](u16 a, u16 b, u16 c) { return u16(u32(a) * b + c); });
}

void addBitOperations(InstructionSet &set)
{
    const auto add = [&](const char *name, auto function) { set.add(name, lanewise(function)); };
    add("v_cndmask_b32", [](u32 a, u32 b, bool takesSecond) { return takesSecond ? b : a; });
    add("v_not_b32", [](u32 a) { return ~a; });
    add("v_and_b32", [](u32 a, u32 b) { return a & b; });
    add("v_or_b32", [](u32 a, u32 b) { return a | b; });
    add("v_xor_b32", [](u32 a, u32 b) { return a ^ b; });
    add("v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; });
    add("v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; });
    add("v_lshl_or_b32", [](u32 a, u32 n, u32 c) { return a << n % 32 | c; });
    add("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
    add("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });
    add("v_lshl_add_u32", [](u32 a, u32 n, u32 c) { return (a << n % 32) + c; });
    add("v_add_lshl_u32", [](u32 a, u32 b, u32 n) { return (a + b) << n % 32; });
    add("v_sad_u32", [](u32 a, u32 b, u32 c) { return std::max(a, b) - std::min(a, b) + c; });
    add("v_bfe_u32",
        [](u32 a, u32 offset, u32 width) { return extractBits(a, offset, width % 32); });
    add("v_bfe_i32",
        [](i32 a, u32 offset, u32 width) { return extractBits(a, offset, width % 32); });
    add("v_bfi_b32", [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); });
    add("v_bfm_b32", [](u32 width, u32 offset) { return bitMask<u32>(width, offset); });
    add("v_bfrev_b32", [](u32 a) { return reverseBits(a); });
    add("v_bcnt_u32_b32", [](u32 a, u32 b) { return std::popcount(a) + b; });
    add("v_ffbh_u32", [](u32 a) { return firstOneFromTop(a); });
    add("v_ffbh_i32", [](i32 a) { return firstUnlikeSign(a); });
    add("v_ffbl_b32", [](u32 a) { return firstOneFromBottom(a); });
    add("v_alignbit_b32", [](u32 a, u32 b, u32 n) { return u32((u64(a) << 32 | b) >> n % 32); });
    add("v_alignbyte_b32",
        [](u32 a, u32 b, u32 n) { return u32((u64(a) << 32 | b) >> n % 4 * 8); });
    add("v_perm_b32", [](u32 a, u32 b, u32 selector) { return permuteBytes(a, b, selector); });
    add("v_pack_b32_f16", [](u16 low, u16 high) { return low | u32(high) << 16; });
    add("v_cvt_pk_u16_u32",
        [](u32 low, u32 high) { return saturate<u16>(low) | u32(saturate<u16>(high)) << 16; });
    add("v_cvt_pk_i16_i32",
        [](i32 low, i32 high) { return u16(saturate<i16>(low)) | u32(saturate<i16>(high)) << 16; });

    Semantics move = lanewise([](u32 a) { return a; });
    move.origin = Origin::Moved;
    set.add("v_mov_b32", move);
}

} // namespace

void addIntegerInstructions(InstructionSet &set)
{
    addOrdering<i16>(set, "i16");
    addOrdering<u16>(set, "u16");
    addOrdering<i32>(set, "i32");
    addOrdering<u32>(set, "u32");
    addSums<i16>(set, "i16");
    addSums<u16>(set, "u16");
    addSums<i32>(set, "i32");
    addSums<u32>(set, "u32");
    addShifts<u16>(set, "16");
    addShifts<u32>(set, "32");
    addShifts<u64>(set, "64");
    addCarries(set);
    addProducts(set);
    addBitOperations(set);
    for (const char *name :
         {"add_i16", "add_u16", "sub_i16", "sub_u16", "add_i16 clamp", "add_u16 clamp",
          "sub_i16 clamp", "sub_u16 clamp", "min_i16", "min_u16", "max_i16", "max_u16",
          "mul_lo_u16", "mad_i16", "mad_u16", "lshlrev_b16", "lshrrev_b16", "ashrrev_i16"})
        set.add("v_pk_%", packed(*set.find(std::string("v_") + name)), name);
}
