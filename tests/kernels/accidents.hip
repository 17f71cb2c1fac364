// Does what its argument names. Most of that must stop the program.
#include "harness.h"

#include <string>

namespace {

__global__ void store(u32 *place)
{
    *place = threadIdx.x + 1;
}

__global__ void overrunScratch(u32 *out, u32 index)
{
    volatile u32 own[64];
    own[index] = 1;
    *out = own[0];
}

// For drawing, so no computing kernel needs it.
__global__ void useCubeMaps(float *out)
{
    *out = __builtin_amdgcn_cubeid(out[0], out[1], out[2]);
}

__global__ void trap()
{
    __builtin_trap();
}

__global__ void print(int number)
{
    printf("the GPU says %d\n", number * 2);
}

__global__ void spin(volatile u32 *never)
{
    while (*never == 0) {
    }
}

} // namespace

int main(int argc, char **argv)
{
    const std::string action = argc > 1 ? argv[1] : "";
    const OnGpu<u32> words(4);
    static u32 notMapped = 0;
    if (action == "host-memory")
        store<<<1, 1>>>(&notMapped);
    if (action == "freed-memory") {
        u32 *freed = nullptr;
        check(hipMalloc(&freed, 64 << 20));
        store<<<1, 1>>>(freed);
        check(hipFree(freed));
        store<<<1, 1>>>(freed);
    }
    if (action == "scratch")
        overrunScratch<<<1, 1>>>(words.data(), 1 << 20);
    if (action == "unknown")
        useCubeMaps<<<1, 1>>>(reinterpret_cast<float *>(words.data()));
    if (action == "trap")
        trap<<<1, 1>>>();
    if (action == "print")
        print<<<1, 1>>>(21);
    if (action == "too-much") {
        void *buffer = nullptr;
        check(hipMalloc(&buffer, size_t(5) << 30));
        std::puts("the first fits");
        check(hipMalloc(&buffer, size_t(5) << 30));
    }
    if (action == "exit") {
        spin<<<1, 64>>>(words.data());
        std::puts("leaving");
        std::exit(0);
    }
    check(hipDeviceSynchronize());
}
