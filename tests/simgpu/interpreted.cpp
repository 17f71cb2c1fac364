// Hands a kernel to the interpreter, and acts on how it ends.

#include "kernels.h"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

namespace {

decltype(&createDispatch) s_createDispatch = nullptr;

Results whatToDoWithResults()
{
    if (isMode("noop"))
        return Results::Drop;
    return std::getenv("SIMGPU_MODE") ? Results::Watch : Results::Ignore;
}

// The last byte of a number holds its exponent or its highest bits, so this is a large error in
// any type. An odd step keeps the errors of successive kernels from cancelling out.
void spoil(Device &device, uint64_t lastByte)
{
    if (const MemoryRange range = device.rangeAt(lastByte); range.isWritable)
        range.host[lastByte - range.address] += 0x41;
}

void finish(Device &device, Queue &queue, const Progress &progress, uint64_t kernel)
{
    if (progress.state == Progress::PageFault) {
        std::fprintf(stderr, "simgpu: page fault at 0x%" PRIx64 " in %s\n", progress.address,
                     kernelName(device, kernel).c_str());
        raisePageFault(device, queue, progress.address);
    } else if (progress.state == Progress::Trap) {
        raiseQueueError(device, queue, QueueError::Trap);
    } else if (progress.state == Progress::Unsupported) {
        std::fprintf(stderr, "simgpu: cannot simulate %s in %s\n", progress.reason.c_str(),
                     kernelName(device, kernel).c_str());
        raiseQueueError(device, queue, QueueError::IllegalInstruction);
    } else if (progress.address != 0) {
        stopIfAsked(device, queue);
        if (isMode("wrong"))
            spoil(device, progress.address);
    }
    if (std::getenv("SIMGPU_TRACE"))
        std::fprintf(stderr, "simgpu: %9.3f ms %s\n", double(nowNs() - queue.startNs) / 1e6,
                     kernelName(device, kernel).c_str());
}

} // namespace

void loadInterpreter()
{
    if (s_createDispatch)
        return;
    void *library = ::dlopen("$ORIGIN/libsimulated-interpreter.so", RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        std::fprintf(stderr, "simgpu: %s\n", ::dlerror());
        std::abort();
    }
    s_createDispatch =
        reinterpret_cast<decltype(&createDispatch)>(::dlsym(library, "createDispatch"));
}

void runInterpreted(Device &device, Queue &queue, const hsa_kernel_dispatch_packet_t &packet)
{
    if (!queue.running) {
        queue.running.reset(s_createDispatch(device, {.target = queue.gpu->target.c_str(),
                                                      .packet = packet,
                                                      .packetAddress = uint64_t(&packet),
                                                      .queueAddress = uint64_t(queue.ring),
                                                      .id = queue.ring->read_dispatch_id,
                                                      .results = whatToDoWithResults()}));
    }
    const Progress progress = queue.running->run();
    if (progress.state == Progress::Running)
        return;
    queue.running.reset();
    finish(device, queue, progress, packet.kernel_object);
}
