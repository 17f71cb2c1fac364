#pragma once

// A stand-in for the amdgpu compute driver and the GPU's packet processor, loaded with LD_PRELOAD.
// Everything above it (the thunk, the HSA runtime, HIP) is real. docs/simulator.md has more.

#include "interpreter/interpreter.h"

#include <hsa/amd_hsa_signal.h>
#include <linux/kfd_ioctl.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

// SIMGPU_MODE lists faults: hang, reset, wrong, noop, fault, illegal, noqueue or novram. Each may
// depend on variables being set or not: "wrong:!HSA_ENABLE_SDMA,hang:HSA_ENABLE_INTERRUPT".
bool isMode(const char *mode);
void writeToKernelLog(const char *line);
uint64_t nowNs();

struct SimulatedGpu
{
    uint32_t id = 0;
    uint32_t version = 0; // gfx_target_version
    uint32_t renderMinor = 0;
    uint64_t memoryBytes = 0;
    std::string target;
    std::string name;

    // Before Vega, doorbells are 32 bits wide and addresses 40.
    bool isLegacy() const { return version < 90000; }
    bool isInterpreted() const { return target == "gfx803" || target == "gfx900"; }
};

struct Buffer
{
    MemoryRange range;
    uint64_t poolOffset = 0; // zero for the caller's own memory
    uint32_t vramOfGpu = 0;  // the GPU's id, or zero for the host's memory
};

struct Queue
{
    amd_queue_t *ring = nullptr;
    char *doorbell = nullptr;
    const SimulatedGpu *gpu = nullptr;
    bool isStuck = false;
    std::unique_ptr<Dispatch> running = {}; // the kernel of the packet at the front
    uint64_t startNs = 0;
};

struct KernelEvent
{
    bool isUsed = false;
    uint32_t type = 0;
    bool resetsItself = false;
    bool isSet = false;
    int waiters = 0;
    uint64_t firings = 0;
};

// The packet processor would hold a plain mutex for as long as it has work.
class FairMutex
{
public:
    void lock();
    void unlock() { m_mutex.unlock(); }
    void letOthersIn();

private:
    std::mutex m_mutex;
    std::atomic<int> m_waiting = 0;
};

// All members need the mutex.
class Device final : public Bus
{
public:
    // Doorbell pages lie this far apart at the start of the pool; older thunks need that.
    static constexpr uint64_t DoorbellStride = uint64_t(1) << 32;
    static constexpr uint64_t PoolBytes = uint64_t(1) << 40; // sparse

    static Device &instance();

    void fire(uint32_t eventId);
    KernelEvent &event(uint32_t id) { return events[id % events.size()]; }
    MemoryRange rangeAt(uint64_t address) override;
    void interrupt(uint32_t eventId) override;
    uint64_t freeBytesOf(uint32_t gpuId) const;
    void startProcessingPackets();

    FairMutex mutex;
    std::condition_variable_any eventFired;
    std::vector<SimulatedGpu> gpus;
    std::map<uint64_t, Buffer> buffers;     // by handle
    std::map<uint64_t, MemoryRange> mapped; // by address
    std::array<Queue, 128> queues;
    std::array<KernelEvent, 4096> events;
    kfd_hsa_memory_exception_data fault = {};
    // One memory file backs every mapping, so that the callers' mmap() needs no hook.
    int poolFile = -1;
    char *pool = nullptr;
    uint64_t poolUsed = 0;

private:
    Device();
};

// Returns zero, or an errno.
int handleKfdIoctl(unsigned number, void *argument);
