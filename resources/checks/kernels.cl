// Compiled when a check runs, by OpenCL or by hipRTC. The speed test defines SCALAR and WIDTH.

#ifdef __HIP__
#define __kernel extern "C" __attribute__((global))
#define __global
#define get_local_id(dimension) threadIdx.x
#define get_local_size(dimension) blockDim.x
#define get_group_id(dimension) blockIdx.x
#define get_global_id(dimension) (blockIdx.x * blockDim.x + threadIdx.x)
#define get_global_size(dimension) (gridDim.x * blockDim.x)
#define mad(a, b, c) ((a) * (b) + (c))
#define half _Float16
#else
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#endif

#ifndef SCALAR

__kernel void verify(__global unsigned *out, __global const unsigned *in, unsigned seed)
{
    const unsigned i = get_global_id(0);
    out[i] = in[i] * in[i] + seed;
}

#else

#define JOIN(a, b) a##b
#define JOINED(a, b) JOIN(a, b)

#if WIDTH == 1
typedef SCALAR Vector;
#elif defined(__HIP__)
typedef SCALAR Vector __attribute__((ext_vector_type(WIDTH)));
#else
typedef JOINED(SCALAR, WIDTH) Vector;
#endif

#define SUM_1(v) (v)
#define SUM_2(v) ((v).lo + (v).hi)
#define SUM_4(v) SUM_2((v).lo + (v).hi)
#define SUM_8(v) SUM_4((v).lo + (v).hi)
#define SUM_16(v) SUM_8((v).lo + (v).hi)
#define SUM_OF_LANES JOINED(SUM_, WIDTH)

#define FROM_1(n) (n)
#define FROM_2(n) FROM_1(n), FROM_1(n + 1)
#define FROM_4(n) FROM_2(n), FROM_2(n + 2)
#define FROM_8(n) FROM_4(n), FROM_4(n + 4)
#define FROM_16(n) FROM_8(n), FROM_8(n + 8)
#define LANE_NUMBERS JOINED(FROM_, WIDTH)(0)

#define FOUR_TIMES(step) step; step; step; step
#define SIXTEEN_TIMES(step) FOUR_TIMES(FOUR_TIMES(step))

// Each item reads sixteen vectors: from a stretch that its workgroup shares, or from all over.
// Four in a round, as in clpeak: written out, they would suit a CPU's prefetcher better.
__kernel void read_grouped(__global float *out, __global const Vector *in, unsigned unused)
{
    int at = get_group_id(0) * get_local_size(0) * 16 + get_local_id(0);
    Vector sum = 0;
    for (int round = 0; round < 4; ++round) {
        FOUR_TIMES((sum += in[at], at += get_local_size(0)));
    }
    out[get_global_id(0)] = SUM_OF_LANES(sum);
}

__kernel void read_spread(__global float *out, __global const Vector *in, unsigned unused)
{
    int at = get_global_id(0);
    Vector sum = 0;
    for (int round = 0; round < 4; ++round) {
        FOUR_TIMES((sum += in[at], at += get_global_size(0)));
    }
    out[get_global_id(0)] = SUM_OF_LANES(sum);
}

// Each item makes 2048 steps across its lanes, each waiting for the one before. With "one" they
// merely count, exactly even in half precision, but the compiler cannot know that. The lanes and
// the items start apart, or it would compute one of them and copy it.
__kernel void multiply_add(__global float *out, __global const float *unused, unsigned one)
{
    // A constant, since lanes that are filled in through memory stall a CPU at every item.
    const Vector lanes = {LANE_NUMBERS};
    const Vector first = -lanes - (SCALAR)(int)get_local_id(0);
    const Vector unit = (SCALAR)one;
    Vector count = first;
    for (int round = 0; round < 128 / WIDTH; ++round) {
        SIXTEEN_TIMES(count = mad(count, unit, unit));
    }
    out[get_global_id(0)] = SUM_OF_LANES(count - first);
}

#endif
