// For the HIP programs that test the simulator. Each prints what differs from the CPU's results.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <type_traits>
#include <vector>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = unsigned long long;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = long long;
using f16 = _Float16;

inline int s_cases = 0;
inline int s_failures = 0;

inline void check(hipError_t status)
{
    if (status != hipSuccess) {
        std::printf("%s\n", hipGetErrorName(status));
        std::exit(2);
    }
}

inline int conclude()
{
    std::printf("%d cases, %d failed\n", s_cases, s_failures);
    return s_failures != 0;
}

template<typename To, typename From>
__host__ __device__ To bitsAs(From value)
{
    return __builtin_bit_cast(To, value);
}

template<typename T>
constexpr bool IsReal = std::is_floating_point_v<T> || std::is_same_v<T, f16>;

// The same sequence in every run (splitmix64).
inline u64 randomBits()
{
    static u64 state = 0;
    u64 bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

// Values at the edges, values of every size, and values that are close to each other.
template<typename T>
T sample()
{
    const u64 bits = randomBits();
    const u64 kind = randomBits() % 4;
    if constexpr (IsReal<T>) {
        constexpr double Edges[] = {0,        -0.0,      1,   -1,    0.5, 2.5,
                                    INFINITY, -INFINITY, NAN, 1e-40, 1e-6};
        T any;
        __builtin_memcpy(&any, &bits, sizeof any);
        // Adding zero makes a signalling NaN quiet.
        return kind == 0   ? T(Edges[bits % std::size(Edges)])
               : kind == 1 ? any + T(0)
                           : T(double(i32(bits)) * 0x1p-28);
    } else {
        const u64 top = u64(1) << (8 * sizeof(T) - 1);
        return T(kind == 0   ? bits % 5 - 2 + (bits & top)
                 : kind == 1 ? bits >> randomBits() % 64
                             : bits);
    }
}

template<typename T>
std::vector<T> samples(size_t count)
{
    std::vector<T> values(count);
    for (T &value : values)
        value = sample<T>();
    return values;
}

template<typename T>
class OnGpu
{
public:
    explicit OnGpu(const std::vector<T> &values)
        : m_count(values.size())
    {
        check(hipMalloc(&m_data, m_count * sizeof(T)));
        check(hipMemcpy(m_data, values.data(), m_count * sizeof(T), hipMemcpyHostToDevice));
    }
    explicit OnGpu(size_t count)
        : OnGpu(std::vector<T>(count))
    {
    }
    OnGpu(const OnGpu &) = delete;
    ~OnGpu() { check(hipFree(m_data)); }

    T *data() const { return m_data; }

    std::vector<T> values() const
    {
        std::vector<T> result(m_count);
        check(hipGetLastError());
        check(hipDeviceSynchronize());
        check(hipMemcpy(result.data(), m_data, m_count * sizeof(T), hipMemcpyDeviceToHost));
        return result;
    }

private:
    T *m_data = nullptr;
    size_t m_count;
};

// The tolerance is relative. Without one, even the sign of a zero must agree.
template<typename T>
bool agrees(T actual, T expected, double tolerance)
{
    if constexpr (IsReal<T>) {
        const double a = actual;
        const double e = expected;
        if (tolerance > 0 && std::isfinite(e))
            return std::abs(a - e)
                   <= tolerance * std::abs(e) + 8 * std::numeric_limits<T>::denorm_min();
        return (a != a && e != e) || (a == e && std::signbit(a) == std::signbit(e));
    } else {
        return actual == expected;
    }
}

template<typename T>
void expect(const char *name, const OnGpu<T> &output, const std::vector<T> &expected,
            double tolerance = 0)
{
    ++s_cases;
    const std::vector<T> actual = output.values();
    for (size_t i = 0; i < expected.size(); ++i) {
        if (agrees(actual[i], expected[i], tolerance))
            continue;
        std::printf("%s: value %zu is %.17g, not %.17g\n", name, i, double(actual[i]),
                    double(expected[i]));
        ++s_failures;
        return;
    }
}
