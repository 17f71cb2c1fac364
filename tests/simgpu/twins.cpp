// On the targets that are not interpreted, three kernels have a twin on the CPU.

#include "kernels.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace {

template<typename T>
T *translate(Device &device, Queue &queue, uint64_t address, uint64_t size)
{
    if (const MemoryRange range = device.rangeAt(address); range.holds(address, size))
        return reinterpret_cast<T *>(range.host + (address - range.address));
    raisePageFault(device, queue, address);
    return nullptr;
}

// The runtime's fill kernel has the grid size in the upper half of its fourth argument. Its two
// copy kernels differ in where they keep the end of the source.
void runFillOrCopy(Device &device, Queue &queue, const uint64_t *arguments, uint32_t gridSize)
{
    const uint64_t start = arguments[0];
    if (arguments[3] >> 32 == gridSize) {
        const uint64_t size = arguments[2] - start;
        if (auto *words = translate<uint32_t>(device, queue, start, size))
            std::fill_n(words, size / sizeof *words, uint32_t(arguments[3]));
        return;
    }
    const uint64_t size = arguments[start % 4 == arguments[1] % 4 ? 8 : 4] - start;
    const auto *from = translate<char>(device, queue, start, size);
    auto *to = translate<char>(device, queue, arguments[1], size);
    if (from && to)
        std::memmove(to, from, size);
}

// The twin of resources/checks/verify.cl.
void runVerify(Device &device, Queue &queue, const uint64_t *arguments, uint32_t count)
{
    stopIfAsked(device, queue);
    if (queue.isStuck || isMode("noop"))
        return;
    auto *out = translate<uint32_t>(device, queue, arguments[0], sizeof(uint32_t) * count);
    const auto *in = translate<uint32_t>(device, queue, arguments[1], sizeof(uint32_t) * count);
    if (!out || !in)
        return;
    for (uint32_t i = 0; i < count; ++i)
        out[i] = in[i] * in[i] + uint32_t(arguments[2]);
    if (isMode("wrong"))
        out[count / 2] ^= 1;
}

} // namespace

void runTwin(Device &device, Queue &queue, const hsa_kernel_dispatch_packet_t &packet)
{
    const auto *arguments = translate<uint64_t>(device, queue, uint64_t(packet.kernarg_address), 8);
    if (!arguments || !translate<char>(device, queue, packet.kernel_object, 64))
        return;
    const std::string name = kernelName(device, packet.kernel_object);
    if (name.empty())
        runFillOrCopy(device, queue, arguments, packet.grid_size_x);
    else if (name == "verify.kd")
        runVerify(device, queue, arguments, packet.grid_size_x);
    else // aloud, since completing in silence would look like success
        std::fprintf(stderr, "simgpu: %s has no CPU twin, and did not run\n", name.c_str());
}
