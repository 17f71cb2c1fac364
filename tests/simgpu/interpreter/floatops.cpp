// The vector unit's floating-point arithmetic. What the hardware
// approximates is computed as well as the C library can.

#include "lanewise.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace {

// These two prefer a number to NaN, and take -0 to be less than +0.
template<typename T>
T minimum(T a, T b)
{
    return a < b || std::isnan(b) || (a == b && std::copysign(T(1), a) < 0) ? a : b;
}

template<typename T>
T maximum(T a, T b)
{
    return -minimum(-a, -b);
}

float median(float a, float b, float c)
{
    const bool hasNan = std::isnan(a) || std::isnan(b) || std::isnan(c);
    return hasNan ? minimum(minimum(a, b), c) : maximum(minimum(a, b), minimum(maximum(a, b), c));
}

// Towards zero, and saturating. NaN becomes zero.
template<typename Integer>
Integer toInteger(double value)
{
    using Limits = std::numeric_limits<Integer>;
    return std::isnan(value) ? 0 : Integer(std::clamp<double>(value, Limits::min(), Limits::max()));
}

template<typename T>
T fraction(T value, T largest)
{
    return std::min(value - std::floor(value), largest);
}

template<typename T>
i32 exponentOf(T value)
{
    int exponent = 0;
    std::frexp(value, &exponent);
    return std::isfinite(value) ? exponent : 0;
}

// The product of two halves is exact in single precision. Rounding the sum to an odd last bit
// keeps the later rounding to half precision from being a second one.
float fusedForHalves(float a, float b, float c)
{
    const float product = a * b;
    const float sum = product + c;
    const float share = sum - product;
    const float error = (product - (sum - share)) + (c - share);
    const u32 bits = std::bit_cast<u32>(sum);
    const u32 odd = (bits - u32((error < 0) != (sum < 0))) | 1;
    return std::bit_cast<float>(std::abs(error) > 0 ? odd : bits);
}

u32 halfTowardsZero(float value)
{
    const auto nearest = _Float16(value);
    return std::bit_cast<u16>(nearest) - (std::abs(float(nearest)) > std::abs(value));
}

// 53 bits of 2/pi, with which sin() and cos() reduce a large argument.
double segmentOfTwoOverPi(double argument, u32 segment)
{
    // The first bits after the binary point.
    static constexpr std::array<u64, 19> Bits{
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
        0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
        0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
        0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
        0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
    const int exponent = int(std::bit_cast<u64>(argument) >> 52 & 0x7ff);
    const int first = int(segment % 32) * 53 + std::max(exponent - 1077, 0);
    u64 bits = 0;
    for (size_t i = first; i < size_t(first) + 53; ++i)
        bits = bits << 1 | (i / 64 < Bits.size() ? Bits[i / 64] >> (63 - i % 64) & 1 : 0);
    return std::ldexp(double(bits), -53 - first + (exponent >= 1968 ? 128 : 0));
}

template<typename T>
void addArithmetic(InstructionSet &set, const char *type)
{
    const auto add = [&](const char *name, auto function) {
        set.add(name, lanewise(function), type);
        if (std::is_same_v<T, float>)
            set.add(name, inHalfPrecision(lanewise(function)), "f16");
    };
    add("v_add_%", [](T a, T b) { return a + b; });
    add("v_mul_%", [](T a, T b) { return a * b; });
    add("v_min_%", [](T a, T b) { return minimum(a, b); });
    add("v_max_%", [](T a, T b) { return maximum(a, b); });
    add("v_floor_%", [](T a) { return std::floor(a); });
    add("v_ceil_%", [](T a) { return std::ceil(a); });
    add("v_trunc_%", [](T a) { return std::trunc(a); });
    add("v_rndne_%", [](T a) { return std::nearbyint(a); });
    add("v_rcp_%", [](T a) { return 1 / a; });
    add("v_sqrt_%", [](T a) { return std::sqrt(a); });
    add("v_rsq_%", [](T a) { return T(1 / std::sqrt(double(a))); });
    add("v_frexp_mant_%", [](T a) {
        int exponent = 0;
        return std::frexp(a, &exponent);
    });
    // A division is a fixed sequence that scales the operands, refines a reciprocal, and ends with
    // this instruction. It gets both operands, so it can give the rounded quotient by itself.
    add("v_div_fixup_%", [](T, T denominator, T numerator) { return numerator / denominator; });

    const auto fused = lanewise([](T a, T b, T c) { return std::fma(a, b, c); });
    set.add("v_div_scale_%", lanewise([](T a, T, T) { return WithCarry<T>{a, false}; }), type);
    set.add("v_div_fmas_%", fused, type);
    set.add("v_fma_%", fused, type);
    set.add("v_ldexp_%", lanewise([](T a, i32 n) { return std::ldexp(a, n); }), type);
    set.add("v_frexp_exp_i32_%", lanewise([](T a) { return exponentOf(a); }), type);
    set.add("v_fract_%",
            lanewise([](T a) { return fraction(a, 1 - std::numeric_limits<T>::epsilon() / 2); }),
            type);
    set.add("v_cvt_%_i32", lanewise([](i32 a) { return T(a); }), type);
    set.add("v_cvt_%_u32", lanewise([](u32 a) { return T(a); }), type);
    set.add("v_cvt_i32_%", lanewise([](T a) { return toInteger<i32>(a); }), type);
    set.add("v_cvt_u32_%", lanewise([](T a) { return toInteger<u32>(a); }), type);
}

void addSingleAndHalf(InstructionSet &set)
{
    static constexpr double Turn = 2 * std::numbers::pi;
    const auto add = [&](const char *name, auto function) {
        set.add(name, lanewise(function), "f32");
        set.add(name, inHalfPrecision(lanewise(function)), "f16");
    };
    add("v_sub_%", [](float a, float b) { return a - b; });
    add("v_subrev_%", [](float a, float b) { return b - a; });
    add("v_min3_%", [](float a, float b, float c) { return minimum(minimum(a, b), c); });
    add("v_max3_%", [](float a, float b, float c) { return maximum(maximum(a, b), c); });
    add("v_med3_%", [](float a, float b, float c) { return median(a, b, c); });
    add("v_exp_%", [](float a) { return std::exp2(a); });
    add("v_log_%", [](float a) { return std::log2(a); });
    add("v_sin_%", [](float turns) { return float(std::sin(Turn * turns)); });
    add("v_cos_%", [](float turns) { return float(std::cos(Turn * turns)); });

    // Unlike v_fma, these round the product.
    const auto single = lanewise([](float a, float b, float c) { return a * b + c; });
    const auto half =
        lanewise([](float a, float b, float c) { return float(_Float16(a * b)) + c; });
    for (const char *name : {"v_mad_%", "v_mac_%", "v_madmk_%", "v_madak_%"}) {
        set.add(name, single, "f32");
        set.add(name, inHalfPrecision(half), "f16");
    }
    // The decoder says which of their sources are halves.
    Semantics mixed = single;
    set.add("v_mad_mix_f32", mixed);
    mixed.result = Type::Half;
    set.add("v_mad_mixlo_f16", mixed);
    set.add("v_mad_mixhi_f16", mixed);
}

void addHalf(InstructionSet &set)
{
    const auto add = [&](const char *name, auto function) {
        set.add(name, inHalfPrecision(lanewise(function)));
    };
    add("v_fma_f16", [](float a, float b, float c) { return fusedForHalves(a, b, c); });
    add("v_fract_f16", [](float a) { return fraction(a, 1 - 0x1p-11F); });
    add("v_ldexp_f16", [](float a, i16 n) { return std::ldexp(a, n); });
    add("v_frexp_exp_i16_f16", [](float a) { return i16(exponentOf(a)); });
    add("v_cvt_f16_i16", [](i16 a) { return float(a); });
    add("v_cvt_f16_u16", [](u16 a) { return float(a); });
    add("v_cvt_i16_f16", [](float a) { return toInteger<i16>(a); });
    add("v_cvt_u16_f16", [](float a) { return toInteger<u16>(a); });
    for (const std::string name : {"mad", "fma", "div_fixup"})
        set.add("v_%_legacy_f16", *set.find("v_" + name + "_f16"), name.c_str());
    for (const std::string name : {"add", "mul", "fma", "min", "max"})
        set.add("v_pk_%_f16", packed(*set.find("v_" + name + "_f16")), name.c_str());

    // Reading and writing a half converts it.
    Semantics widen = lanewise([](float a) { return a; });
    Semantics narrow = widen;
    widen.sources[0] = narrow.result = Type::Half;
    set.add("v_cvt_f32_f16", widen);
    set.add("v_cvt_f16_f32", narrow);
}

} // namespace

void addFloatInstructions(InstructionSet &set)
{
    addArithmetic<float>(set, "f32");
    addArithmetic<double>(set, "f64");
    addSingleAndHalf(set);
    addHalf(set);

    const auto add = [&](const char *name, auto function) { set.add(name, lanewise(function)); };
    add("v_rcp_iflag_f32", [](float a) { return 1 / a; });
    add("v_mul_legacy_f32", [](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; });
    add("v_trig_preop_f64", [](double a, u32 segment) { return segmentOfTwoOverPi(a, segment); });
    add("v_cvt_f32_f64", [](double a) { return float(a); });
    add("v_cvt_f64_f32", [](float a) { return double(a); });
    add("v_cvt_flr_i32_f32", [](float a) { return toInteger<i32>(std::floor(a)); });
    add("v_cvt_rpi_i32_f32", [](float a) { return toInteger<i32>(std::floor(a + 0.5)); });
    add("v_cvt_f32_ubyte0", [](u32 a) { return float(u8(a)); });
    add("v_cvt_f32_ubyte1", [](u32 a) { return float(u8(a >> 8)); });
    add("v_cvt_f32_ubyte2", [](u32 a) { return float(u8(a >> 16)); });
    add("v_cvt_f32_ubyte3", [](u32 a) { return float(u8(a >> 24)); });
    add("v_cvt_pkrtz_f16_f32",
        [](float low, float high) { return halfTowardsZero(low) | halfTowardsZero(high) << 16; });
}
