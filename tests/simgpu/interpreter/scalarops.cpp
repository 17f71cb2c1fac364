// The scalar unit's arithmetic.

#include "bits.h"
#include "wave.h"

#include <algorithm>
#include <utility>

namespace {

// The function takes the condition code (SCC) and the sources, and returns the result, if any.
template<typename Function, typename Result, typename... Sources, size_t... Numbers>
Semantics describe(std::index_sequence<Numbers...>)
{
    Semantics semantics{.sources = {typeOf<Sources>()...}};
    if constexpr (!std::is_void_v<Result>)
        semantics.result = typeOf<Result>();
    semantics.execute = [](Wave &wave, const Instruction &instruction) {
        const auto compute = [&] {
            return Function()(wave.scc, Sources(wave.read(instruction.source(Numbers)))...);
        };
        if constexpr (std::is_void_v<Result>)
            compute();
        else
            wave.write(instruction.operands[0], u64(compute()));
    };
    return semantics;
}

template<typename Function, typename Result, typename... Sources>
Semantics describe(Result (Function::*)(bool &, Sources...) const)
{
    return describe<Function, Result, Sources...>(std::index_sequence_for<Sources...>());
}

template<typename Function>
Semantics scalar(Function)
{
    return describe(&Function::operator());
}

template<typename T>
T nonZero(bool &scc, T value)
{
    scc = value != 0;
    return value;
}

u32 withCarry(bool &scc, u64 value)
{
    scc = value >> 32 != 0;
    return u32(value);
}

i32 withOverflow(bool &scc, i64 value)
{
    scc = value != i32(value);
    return i32(value);
}

// Each also has a form that applies it to EXEC and keeps the old mask.
template<typename Function>
void addLogic(InstructionSet &set, const char *name, Function)
{
    set.add("s_%_b32",
            scalar([](bool &scc, u32 a, u32 b) { return nonZero(scc, u32(Function()(a, b))); }),
            name);
    set.add("s_%_b64",
            scalar([](bool &scc, u64 a, u64 b) { return nonZero(scc, Function()(a, b)); }), name);
    const Handler saveExec = [](Wave &wave, const Instruction &instruction) {
        const u64 old = wave.exec();
        wave.setPair(Exec, nonZero(wave.scc, Function()(wave.read(instruction.source(0)), old)));
        wave.write(instruction.operands[0], old);
    };
    set.add("s_%_saveexec_b64",
            {.execute = saveExec, .result = Type::UInt64, .sources = {Type::UInt64}}, name);
}

template<typename T>
void addBitOperations(InstructionSet &set, const char *bits)
{
    using Signed = std::make_signed_t<T>;
    const auto add = [&](const char *name, auto function) {
        set.add(name, scalar(function), bits);
    };
    add("s_mov_b%", [](bool &, T a) { return a; });
    add("s_cmov_b%", [](bool &scc, T a, T old) { return scc ? a : old; });
    add("s_cselect_b%", [](bool &scc, T a, T b) { return scc ? a : b; });
    add("s_not_b%", [](bool &scc, T a) { return nonZero<T>(scc, ~a); });
    add("s_lshl_b%", [](bool &scc, T a, u32 n) { return nonZero<T>(scc, a << n % BitsIn<T>); });
    add("s_lshr_b%", [](bool &scc, T a, u32 n) { return nonZero<T>(scc, a >> n % BitsIn<T>); });
    add("s_ashr_i%", [](bool &scc, Signed a, u32 n) { return nonZero(scc, a >> n % BitsIn<T>); });
    add("s_bfm_b%", [](bool &, u32 width, u32 offset) { return bitMask<T>(width, offset); });
    add("s_bfe_u%", [](bool &scc, T a, u32 field) {
        return nonZero(scc, extractBits(a, field, field >> 16 & 127));
    });
    add("s_bfe_i%", [](bool &scc, Signed a, u32 field) {
        return nonZero(scc, extractBits(a, field, field >> 16 & 127));
    });
    add("s_brev_b%", [](bool &, T a) { return reverseBits(a); });
    add("s_bcnt1_i32_b%", [](bool &scc, T a) { return nonZero(scc, std::popcount(a)); });
    add("s_ff1_i32_b%", [](bool &, T a) { return firstOneFromBottom(a); });
    add("s_flbit_i32_b%", [](bool &, T a) { return firstOneFromTop(a); });
    add("s_bitset0_b%", [](bool &, u32 n, T old) { return old & ~bitMask<T>(1, n); });
    add("s_bitset1_b%", [](bool &, u32 n, T old) { return old | bitMask<T>(1, n); });
    add("s_bitcmp0_b%", [](bool &scc, T a, u32 n) { scc = (a & bitMask<T>(1, n)) == 0; });
    add("s_bitcmp1_b%", [](bool &scc, T a, u32 n) { scc = (a & bitMask<T>(1, n)) != 0; });
    add("s_cmp_eq_u%", [](bool &scc, T a, T b) { scc = a == b; });
    add("s_cmp_lg_u%", [](bool &scc, T a, T b) { scc = a != b; });
}

// The second operand of s_cmpk has 16 bits.
template<typename A, typename B>
void addComparisonsOf(InstructionSet &set, const char *pattern)
{
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a == A(b); }), "eq");
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a != A(b); }), "lg");
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a < A(b); }), "lt");
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a <= A(b); }), "le");
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a > A(b); }), "gt");
    set.add(pattern, scalar([](bool &scc, A a, B b) { scc = a >= A(b); }), "ge");
}

void addArithmetic(InstructionSet &set)
{
    const auto add = [&](const char *name, auto function) { set.add(name, scalar(function)); };
    add("s_add_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) + b); });
    add("s_addc_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) + b + scc); });
    add("s_sub_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) - b); });
    add("s_subb_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) - b - scc); });
    add("s_add_i32", [](bool &scc, i32 a, i32 b) { return withOverflow(scc, i64(a) + b); });
    add("s_sub_i32", [](bool &scc, i32 a, i32 b) { return withOverflow(scc, i64(a) - b); });
    add("s_lshl1_add_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) * 2 + b); });
    add("s_lshl2_add_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) * 4 + b); });
    add("s_lshl3_add_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) * 8 + b); });
    add("s_lshl4_add_u32", [](bool &scc, u32 a, u32 b) { return withCarry(scc, u64(a) * 16 + b); });
    add("s_mul_i32", [](bool &, u32 a, u32 b) { return a * b; });
    add("s_mul_hi_u32", [](bool &, u32 a, u32 b) { return u32(u64(a) * b >> 32); });
    add("s_mul_hi_i32", [](bool &, i32 a, i32 b) { return i32(i64(a) * b >> 32); });
    add("s_min_i32", [](bool &scc, i32 a, i32 b) { return (scc = a < b) ? a : b; });
    add("s_min_u32", [](bool &scc, u32 a, u32 b) { return (scc = a < b) ? a : b; });
    add("s_max_i32", [](bool &scc, i32 a, i32 b) { return (scc = a > b) ? a : b; });
    add("s_max_u32", [](bool &scc, u32 a, u32 b) { return (scc = a > b) ? a : b; });
    add("s_abs_i32", [](bool &scc, i32 a) { return nonZero(scc, u32(std::abs(i64(a)))); });
    add("s_flbit_i32", [](bool &, i32 a) { return firstUnlikeSign(a); });
    add("s_flbit_i32_i64", [](bool &, i64 a) { return firstUnlikeSign(a); });
    add("s_sext_i32_i8", [](bool &, u32 a) { return i32(i8(a)); });
    add("s_sext_i32_i16", [](bool &, u32 a) { return i32(i16(a)); });
    add("s_pack_ll_b32_b16", [](bool &, u32 a, u32 b) { return (a & 0xffff) | b << 16; });
    add("s_pack_lh_b32_b16", [](bool &, u32 a, u32 b) { return (a & 0xffff) | (b & 0xffff0000); });
    add("s_pack_hh_b32_b16", [](bool &, u32 a, u32 b) { return a >> 16 | (b & 0xffff0000); });
    add("s_movk_i32", [](bool &, i16 k) { return i32(k); });
    add("s_cmovk_i32", [](bool &scc, i16 k, i32 old) { return scc ? k : old; });
    add("s_addk_i32", [](bool &scc, i16 k, i32 old) { return withOverflow(scc, i64(old) + k); });
    add("s_mulk_i32", [](bool &, i16 k, u32 old) { return old * u32(k); });
}

} // namespace

void addScalarInstructions(InstructionSet &set)
{
    addArithmetic(set);
    addBitOperations<u32>(set, "32");
    addBitOperations<u64>(set, "64");
    addLogic(set, "and", [](u64 a, u64 b) { return a & b; });
    addLogic(set, "or", [](u64 a, u64 b) { return a | b; });
    addLogic(set, "xor", [](u64 a, u64 b) { return a ^ b; });
    addLogic(set, "andn2", [](u64 a, u64 b) { return a & ~b; });
    addLogic(set, "orn2", [](u64 a, u64 b) { return a | ~b; });
    addLogic(set, "nand", [](u64 a, u64 b) { return ~(a & b); });
    addLogic(set, "nor", [](u64 a, u64 b) { return ~(a | b); });
    addLogic(set, "xnor", [](u64 a, u64 b) { return ~(a ^ b); });
    addComparisonsOf<i32, i32>(set, "s_cmp_%_i32");
    addComparisonsOf<u32, u32>(set, "s_cmp_%_u32");
    addComparisonsOf<i32, i16>(set, "s_cmpk_%_i32");
    addComparisonsOf<u32, u16>(set, "s_cmpk_%_u32");
}
