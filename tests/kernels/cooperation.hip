// What lanes, waves, workgroups, queues and the host do together.
#include "harness.h"

#include <algorithm>
#include <numeric>

namespace {

using Words = std::vector<u32>;

constexpr int Group = 256;

template<typename T>
__global__ void sortGroups(T *values)
{
    __shared__ T shared[Group];
    const u32 i = threadIdx.x;
    shared[i] = values[blockIdx.x * Group + i];
    for (u32 run = 2; run <= Group; run *= 2) {
        for (u32 step = run / 2; step > 0; step /= 2) {
            __syncthreads();
            const T mine = shared[i];
            const T other = shared[i ^ step];
            __syncthreads();
            shared[i] = ((i & run) == 0) == ((i & step) == 0) ? std::min(mine, other)
                                                              : std::max(mine, other);
        }
    }
    values[blockIdx.x * Group + i] = shared[i];
}

template<typename T>
void sharedMemoryAndBarriers()
{
    std::vector<T> values = samples<T>(3 * Group);
    const OnGpu<T> data(values);
    sortGroups<<<3, Group>>>(data.data());
    for (auto group = values.begin(); group != values.end(); group += Group)
        std::sort(group, group + Group);
    expect("sorting in shared memory", data, values);
}

__global__ void numberItems(u32 *out)
{
    const u32 group = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const u32 item = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    const u32 number = group * blockDim.x * blockDim.y * blockDim.z + item;
    out[number] += number;
}

void threeDimensions()
{
    Words numbers(2 * 3 * 4 * 7 * 5 * 3);
    const OnGpu<u32> out(numbers);
    numberItems<<<dim3(2, 3, 4), dim3(7, 5, 3)>>>(out.data());
    std::iota(numbers.begin(), numbers.end(), 0);
    expect("three dimensions", out, numbers);
}

constexpr int Counters = 8;

template<typename T>
__device__ void accumulate(T *to, T value)
{
    using Signed = std::make_signed_t<T>;
    atomicAdd(to, value);
    atomicMax(to + 1, value);
    __atomic_fetch_min(reinterpret_cast<Signed *>(to + 2), Signed(value), __ATOMIC_RELAXED);
    atomicXor(to + 3, value);
    atomicOr(to + 4, value & 0x1111);
    __atomic_fetch_sub(to + 5, value, __ATOMIC_RELAXED);
    for (T old = 0, seen; (seen = atomicCAS(to + 6, old, (old | 1) * (value | 1))) != old;)
        old = seen;
    // Each ticket is handed out once, so they cancel out.
    atomicXor(to + 7, atomicAdd(to + Counters, T(1)));
}

template<typename T>
__global__ void accumulateTwice(T *out, const T *in)
{
    __shared__ T shared[Counters + 1];
    if (threadIdx.x <= Counters)
        shared[threadIdx.x] = 0;
    __syncthreads();
    accumulate(out, in[threadIdx.x]);
    accumulate(shared, in[threadIdx.x]);
    __syncthreads();
    if (threadIdx.x <= Counters)
        out[Counters + 1 + threadIdx.x] = shared[threadIdx.x];
}

__global__ void addReals(float *out)
{
    __shared__ float sum;
    sum = 0;
    __syncthreads();
    atomicAdd(&sum, threadIdx.x * 0.25F);
    __syncthreads();
    atomicAdd(out, threadIdx.x == 0 ? sum : 1);
}

template<typename T>
void atomics()
{
    using Signed = std::make_signed_t<T>;
    const std::vector<T> values = samples<T>(Group);
    std::vector<T> totals{0, 0, 0, 0, 0, 0, 1, 0, Group};
    for (const T value : values) {
        totals = {totals[0] + value,
                  std::max(totals[1], value),
                  T(std::min<Signed>(totals[2], value)),
                  totals[3] ^ value,
                  totals[4] | (value & 0x1111),
                  totals[5] - value,
                  totals[6] * (value | 1),
                  0,
                  Group};
    }
    const std::vector<T> once = totals;
    totals.insert(totals.end(), once.begin(), once.end());
    const OnGpu<T> in(values);
    const OnGpu<T> out(totals.size());
    accumulateTwice<<<1, Group>>>(out.data(), in.data());
    expect("atomics", out, totals);

    const OnGpu<float> sum(1);
    addReals<<<2, Group>>>(sum.data());
    expect("atomic sums of floats", sum, {2 * (Group * (Group - 1) / 8.0F + Group - 1)});
}

template<typename Function>
__global__ void inOneWave(u32 *values, Function function)
{
    values[threadIdx.x] = function(values[threadIdx.x], threadIdx.x);
}

// The first function is a lane's; the second gets the values of all lanes.
template<typename OnLane, typename OnCpu>
void acrossLanes(const char *name, OnLane onLane, OnCpu onCpu)
{
    const Words values = samples<u32>(64);
    Words expected;
    for (int lane = 0; lane < 64; ++lane)
        expected.push_back(onCpu(values, lane));
    const OnGpu<u32> data(values);
    inOneWave<<<1, 64>>>(data.data(), onLane);
    expect(name, data, expected);
}

#define LANES(onLane, ...)                                                                         \
    acrossLanes(                                                                                   \
        #onLane, [] __device__(u32 x, int i) -> u32 { return onLane; },                            \
        [](const Words &v, int i) -> u32 { return __VA_ARGS__; })
#define DPP(value, control, rows, banks, readsZero)                                                \
    __builtin_amdgcn_update_dpp(7, value, control, rows, banks, readsZero)

__device__ u32 sumOfEarlierLanes(u32 x)
{
    x += __builtin_amdgcn_update_dpp(0, x, 0x111, 15, 15, false);
    x += __builtin_amdgcn_update_dpp(0, x, 0x112, 15, 15, false);
    x += __builtin_amdgcn_update_dpp(0, x, 0x114, 15, 14, false);
    x += __builtin_amdgcn_update_dpp(0, x, 0x118, 15, 12, false);
    x += __builtin_amdgcn_update_dpp(0, x, 0x142, 10, 15, false);
    return x + __builtin_amdgcn_update_dpp(0, x, 0x143, 12, 15, false);
}

void lanes()
{
    LANES(__shfl(x, x % 64), v[v[i] % 64]);
    LANES(__shfl_xor(x, 21), v[i ^ 21]);
    LANES(__shfl_up(x, 3, 16), v[i % 16 < 3 ? i : i - 3]);
    LANES(__lane_id(), i);
    LANES(__popcll(__ballot(x % 2)),
          std::count_if(v.begin(), v.end(), [](u32 x) { return x % 2; }));
    LANES(i > 40 ? __builtin_amdgcn_readfirstlane(x) : __builtin_amdgcn_readlane(x, 5),
          v[i > 40 ? 41 : 5]);
    LANES(__builtin_amdgcn_ds_permute(4 * (i + 9), x), v[(i + 55) % 64]);
    LANES(__builtin_amdgcn_ds_swizzle(x, 0x801b), v[i ^ 3]);
    LANES(__builtin_amdgcn_ds_swizzle(x, 0x403e), v[(i | 1) ^ 16]);
    LANES(sumOfEarlierLanes(x), std::accumulate(v.begin(), v.begin() + i + 1, 0U));
    LANES(DPP(x, 0xb1, 15, 15, false), v[i ^ 1]);
    LANES(DPP(x, 0x103, 15, 15, true), i % 16 < 13 ? v[i + 3] : 0);
    LANES(DPP(x, 0x125, 5, 15, false), i & 16 ? 7 : v[i / 16 * 16 + (i + 11) % 16]);
    LANES(DPP(x, 0x130, 15, 15, false), i < 63 ? v[i + 1] : 7);
    LANES(DPP(x, 0x13c, 15, 15, false), v[(i + 63) % 64]);
    LANES(DPP(x, 0x140, 15, 3, false), i % 16 < 8 ? v[i / 16 * 16 + 15 - i % 16] : 7);
    LANES(i % 3 ? DPP(x, 0x138, 15, 15, false) : 1, i % 3 == 2 ? v[i - 1] : i % 3 ? 7 : 1);
}

using Shorts = u16 __attribute__((ext_vector_type(2)));

// Vega loads and stores each half of a register by itself.
__global__ void gatherHalves(Shorts *pairs, const u16 *in, u16 *highHalves)
{
    __shared__ u16 shared[64];
    const u32 i = threadIdx.x;
    const Shorts old = pairs[i];
    shared[i] = highHalves[i] = old.y;
    __syncthreads();
    pairs[i] = Shorts{shared[63 - i], in[3 * i]} + old;
}

void halvesOfRegisters()
{
    const Words pairs = samples<u32>(64);
    const std::vector<u16> values = samples<u16>(3 * 64);
    Words sums;
    std::vector<u16> highHalves;
    for (int i = 0; i < 64; ++i) {
        sums.push_back(u16(pairs[i] + (pairs[63 - i] >> 16))
                       | ((pairs[i] >> 16) + values[3 * i]) << 16);
        highHalves.push_back(pairs[i] >> 16);
    }
    const OnGpu<u32> data(pairs);
    const OnGpu<u16> in(values);
    const OnGpu<u16> out(64);
    gatherHalves<<<1, 64>>>(reinterpret_cast<Shorts *>(data.data()), in.data(), out.data());
    expect("loading halves", data, sums);
    expect("storing halves", out, highHalves);
}

__device__ __attribute__((noinline)) void triple(u32 *anywhere)
{
    *anywhere *= 3;
}

// One instruction reaches global, shared and private memory, each from other lanes.
__global__ void throughFlatPointers(u32 *out)
{
    extern __shared__ u32 dynamic[];
    const u32 i = threadIdx.x;
    u32 own = 100 * i;
    dynamic[i] = 10 * i;
    out[i] = i;
    triple(i % 3 == 0 ? out + i : i % 3 == 1 ? dynamic + i : &own);
    out[i] += dynamic[i] + own;
}

void flatPointers()
{
    Words expected;
    for (u32 i = 0; i < 100; ++i)
        expected.push_back(i * (i % 3 == 0 ? 113 : i % 3 == 1 ? 131 : 311));
    const OnGpu<u32> out(100);
    throughFlatPointers<<<1, 100, 400>>>(out.data());
    expect("flat pointers", out, expected);
}

__device__ u32 awaitValue(u32 *place)
{
    u32 value = 0;
    while ((value = __atomic_load_n(place, __ATOMIC_ACQUIRE)) == 0)
        __builtin_amdgcn_s_sleep(1);
    return value;
}

// Each workgroup waits for the next, and the last one for the host.
__global__ void passBack(u32 *chain, u32 *fromHost)
{
    const u32 value = awaitValue(blockIdx.x + 1 == gridDim.x ? fromHost : chain + blockIdx.x + 1);
    __atomic_store_n(chain + blockIdx.x, value + 1, __ATOMIC_RELEASE);
}

void waiting()
{
    u32 *fromHost = nullptr;
    check(hipHostMalloc(&fromHost, sizeof *fromHost));
    *fromHost = 0;
    const OnGpu<u32> chain(4);
    passBack<<<4, 128>>>(chain.data(), fromHost);
    // The driver has to answer while the kernel runs.
    void *meanwhile = nullptr;
    check(hipMalloc(&meanwhile, 64 << 20));
    __atomic_store_n(fromHost, 10, __ATOMIC_RELEASE);
    expect("waiting for later workgroups and the host", chain, {14, 13, 12, 11});
}

void fillingAndCopying()
{
    std::vector<u8> bytes = samples<u8>(5000);
    const OnGpu<u8> data(bytes);
    check(hipMemset(data.data() + 3, 0xab, 1001));
    check(hipMemcpy(data.data() + 2501, data.data() + 2, 2000, hipMemcpyDeviceToDevice));
    std::fill_n(bytes.begin() + 3, 1001, 0xab);
    std::copy_n(bytes.begin() + 2, 2000, bytes.begin() + 2501);
    expect("the runtime's own kernels", data, bytes);
}

} // namespace

int main()
{
    sharedMemoryAndBarriers<i8>();
    sharedMemoryAndBarriers<u16>();
    sharedMemoryAndBarriers<i32>();
    sharedMemoryAndBarriers<u64>();
    threeDimensions();
    atomics<u32>();
    atomics<u64>();
    lanes();
    halvesOfRegisters();
    flatPointers();
    waiting();
    fillingAndCopying();
    return conclude();
}
