// Each expression is compiled for both the GPU and the CPU, so it is the compiler that says what
// the instructions which it chooses must do.
#include "harness.h"

namespace {

constexpr int Count = 1024;

using Shorts = i16 __attribute__((ext_vector_type(2)));
using UnsignedShorts = u16 __attribute__((ext_vector_type(2)));
using Halves = f16 __attribute__((ext_vector_type(2)));
using Bytes = u8 __attribute__((ext_vector_type(4)));

// What is the same in all lanes goes to the scalar unit.
template<bool IsUniform, typename T, typename Result, typename Function>
__global__ void apply(Result *__restrict out, const T *__restrict in, Function function)
{
    const int i = IsUniform ? blockIdx.x : blockIdx.x * 64 + threadIdx.x;
    out[i] = function(in[i], in[Count + i], in[2 * Count + i]);
}

template<typename T, bool IsUniform = false, typename Function>
void compare(const char *name, Function function, double tolerance = 0)
{
    using Result = decltype(function(T(), T(), T()));
    const std::vector<T> in = samples<T>(3 * Count);
    std::vector<Result> expected;
    for (int i = 0; i < Count; ++i)
        expected.push_back(function(in[i], in[Count + i], in[2 * Count + i]));
    const OnGpu<T> input(in);
    const OnGpu<Result> output(Count);
    apply<IsUniform><<<IsUniform ? Count : Count / 64, 64>>>(output.data(), input.data(), function);
    expect(name, output, expected, tolerance);
}

// So that one kernel can try many expressions.
template<typename... Values>
__host__ __device__ u64 mix(Values... values)
{
    u64 hash = 0;
    ((hash = hash * 0x100000001b3 + u64(values)), ...);
    return hash;
}

template<typename T>
__host__ __device__ u64 compared(T a, T b)
{
    return mix(a < b, a <= b, a == b, a != b, a > b, a >= b, !(a < b), !(a >= b), a < b || a > b);
}

#define FUNCTION(...) [](T a, T b, T c) { return __VA_ARGS__; }
#define EXACT(...) compare<T>(#__VA_ARGS__, FUNCTION(__VA_ARGS__))
#define CLOSE(...)                                                                                 \
    compare<T>(#__VA_ARGS__, FUNCTION(__VA_ARGS__), 16 * std::numeric_limits<T>::epsilon())
#define ON_BOTH_UNITS(...)                                                                         \
    EXACT(__VA_ARGS__), compare<T, true>("scalar " #__VA_ARGS__, FUNCTION(__VA_ARGS__))

template<typename T>
void integers()
{
    using S = std::make_signed_t<T>;
    constexpr int Bits = 8 * sizeof(T);
    ON_BOTH_UNITS(mix(T(a + b), T(a - b), T(1U * a * b + c), a & ~b, a | b | c, ~(a ^ b),
                      (a & b) | (~a & c), T(a + b + c), T(a - 1234), T(a * 8 + b), compared(a, b),
                      compared(S(a), S(c)), a<30000, S(b)> - 300));
    ON_BOTH_UNITS(mix(T(a << b % Bits), a >> b % Bits, S(a) >> c % Bits, a >> 3 & 63,
                      S(a << 2) >> 9, std::min(a, b), std::max(S(a), S(b)),
                      std::min(std::max(S(a), S(-9)), S(99)), std::max(std::max(a, b), c),
                      T(a + b) < a ? T(-1) : T(a + b), a > b ? a - b : 0));
    ON_BOTH_UNITS(mix(a / (b | 1), a % (c | 1), S(a) / S((b | 1) & ~2), a / 7, S(c) / 10));
    ON_BOTH_UNITS(mix(__builtin_popcountll(a), __builtin_clzll(b | 1), __builtin_ctzll(c | 256),
                      __builtin_bitreverse32(a), __builtin_bswap32(b), __builtin_rotateleft32(a, c),
                      (a & 0xffffff) * (b & 0xffffff), i8(a) * i16(b), u8(a >> 8) + u8(c)));
    EXACT(float(a) - float(S(b)));
    EXACT(double(a) - double(S(b)));
}

template<typename T>
void reals()
{
    EXACT(T(T(a + b) * c));
    EXACT(T(-a - T(b * T(0.5))));
    EXACT(T(a / b));
    EXACT(compared(a, b));
    EXACT(mix(__builtin_isnan(a), __builtin_isinf(b), __builtin_isnormal(c),
              __builtin_isunordered(a, b)));
    EXACT(a < b ? c : T(-c));
    EXACT(a > -3e4F && a < 3e4F ? mix(i16(a), i32(a), i64(a), u32(a + 3e4F)) : 0);
    EXACT(f16(float(a)));
    EXACT(double(a) + float(b));
}

template<typename T>
void mathematics()
{
    EXACT(std::fma(a, -std::abs(b), c));
    EXACT(std::fmin(a, T(2)) + std::fmax(b, c) + 1);
    EXACT(std::fmin(std::fmax(a * b, T(0)), T(1)) + 1);
    EXACT(std::floor(a) + 2 * std::ceil(b) + 4 * std::trunc(c) + 8 * std::rint(a));
    EXACT(std::abs(std::round(a))); // older device libraries lose the sign of a zero
    EXACT(std::ldexp(a, int(bitsAs<u32>(float(b)) % 200) - 100));
    EXACT(std::isfinite(a) && a != 0 ? std::ilogb(a) : 0);
    CLOSE(std::sqrt(a));
    CLOSE(std::fmod(a, b));
    CLOSE(std::exp(a));
    CLOSE(std::log(a));
    CLOSE(std::sin(a));
    CLOSE(std::tanh(a));
    CLOSE(std::pow(a, b));
    CLOSE(std::erf(a));
    CLOSE(std::atan2(a, b));
}

// Parts of registers: packed arithmetic on Vega, and sub-dword addressing on both.
void parts()
{
    using T = u32;
    EXACT(bitsAs<T>(bitsAs<UnsignedShorts>(a) * bitsAs<UnsignedShorts>(b).yx
                    + bitsAs<UnsignedShorts>(c).xx));
    EXACT(bitsAs<T>((bitsAs<Shorts>(a) >> (bitsAs<Shorts>(b) & 15))
                    ^ bitsAs<Shorts>(bitsAs<UnsignedShorts>(c) - 3)));
    EXACT(bitsAs<T>(__builtin_elementwise_max(bitsAs<Shorts>(a), bitsAs<Shorts>(b))));
    EXACT(bitsAs<T>(__builtin_elementwise_add_sat(bitsAs<Shorts>(a), bitsAs<Shorts>(b))));
    EXACT(bitsAs<T>(
        __builtin_elementwise_sub_sat(bitsAs<UnsignedShorts>(a), bitsAs<UnsignedShorts>(b))));
    EXACT(bitsAs<T>(bitsAs<Bytes>(a).wzyx + bitsAs<Bytes>(b) * bitsAs<Bytes>(c).yyxz));
    EXACT(float(u8(a >> 16)) + float(i8(b >> 8)) + float(i16(c >> 16)));
    // Without the highest bit of the exponents, there is no NaN whose bits could differ.
    constexpr T Finite = 0xbfffbfff;
    EXACT(bitsAs<T>(bitsAs<Halves>(a & Finite) * -bitsAs<Halves>(b & Finite).yx));
    EXACT(bitsAs<T>(bitsAs<Halves>(a & Finite).yy - bitsAs<Halves>(b & Finite)));
    EXACT(bitsAs<T>(bitsAs<Halves>(a & Finite) + Halves{1, 3}));
    EXACT(float(bitsAs<Halves>(a).y) * float(bitsAs<Halves>(b).x));
}

// The product and the sum are exact in double precision, since the exponents are close.
__host__ __device__ f16 fused(f16 a, f16 b, f16 c)
{
#ifdef __HIP_DEVICE_COMPILE__
    return __builtin_fmaf16(a, b, c);
#else
    return f16(double(a) * double(b) + double(c));
#endif
}

__host__ __device__ u32 collatzSteps(u32 start)
{
    u32 steps = 0;
    for (u64 n = start % 5000 + 1; n != 1; ++steps) {
        n = n % 2 ? 3 * n + 1 : n / 2;
        if (n == 40 && start % 3 == 0)
            return 1000 + steps;
    }
    return steps;
}

__host__ __device__ __attribute__((noinline)) u32 recurse(u32 depth, u32 *callersValue)
{
    u32 mine = *callersValue * 3 + depth;
    if (depth > 0)
        *callersValue += recurse(depth - 1, &mine) ^ mine;
    return mine;
}

// A small array is kept in registers that are chosen at run time, and a large one in scratch
// memory.
template<typename Item, u32 Size>
__host__ __device__ u32 shuffle(u32 a, u32 b, u32 c)
{
    Item items[Size];
    for (u32 i = 0; i < Size; ++i)
        items[i] = Item(a * i + b);
    items[c % Size] = items[b % Size] + 1;
    return items[a % Size] + items[(c >> 8) % Size];
}

void control()
{
    using T = u32;
    ON_BOTH_UNITS(collatzSteps(a));
    ON_BOTH_UNITS(shuffle<u32, 16>(a, b, c));
    EXACT(shuffle<u32, 300>(a, b, c) + shuffle<i8, 333>(b, c, a));
    EXACT(recurse(a % 6, &b));
}

__global__ void halveInBothModes(float *values)
{
    asm volatile("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\n v_mul_f32 %0, 0.5, %0\n"
                 "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3\n v_mul_f32 %1, 0.5, %1"
                 : "+v"(values[0]), "+v"(values[1]));
}

void flushing()
{
    const OnGpu<float> values(std::vector(2, 0x1p-126F));
    halveInBothModes<<<1, 1>>>(values.data());
    expect("flushing denormal numbers", values, {0, 0x1p-127F});
}

} // namespace

int main()
{
    integers<u16>();
    integers<u32>();
    integers<u64>();
    reals<f16>();
    reals<float>();
    reals<double>();
    compare<f16>("fused halves", [](f16 a, f16 b, f16 c) { return fused(a, b, c); });
    mathematics<float>();
    mathematics<double>();
    parts();
    control();
    flushing();
    return conclude();
}
