#pragma once

// What the simulated driver sees of the interpreter of GPU machine code. The interpreter is a
// library of its own, so that only the processes which run GPU code have to load LLVM.

#include <hsa/hsa.h>

#include <cstdint>
#include <string>

// Memory that is mapped for the GPU.
struct MemoryRange
{
    uint64_t address = 0;
    uint64_t size = 0;
    char *host = nullptr;
    bool isWritable = false;

    bool holds(uint64_t start, uint64_t bytes) const
    {
        return start - address < size && bytes <= size - (start - address);
    }
};

// Where flat addresses lead to a workgroup's shared memory and to a lane's private memory.
constexpr uint64_t SharedAperture = uint64_t(1) << 48;
constexpr uint64_t PrivateAperture = uint64_t(2) << 48;

// The GPU's only way to the rest of the machine.
class Bus
{
public:
    // Empty where nothing is mapped. A range is valid until Dispatch::run() returns.
    virtual MemoryRange rangeAt(uint64_t address) = 0;
    virtual void interrupt(uint32_t eventId) = 0;

protected:
    ~Bus() = default;
};

// A kernel's results are the values that it computes and stores in global memory, as opposed to
// those that it only copies. Faults strike at results, so the runtimes' copying goes on working.
enum class Results { Ignore, Watch, Drop };

struct Launch
{
    const char *target = nullptr;
    hsa_kernel_dispatch_packet_t packet = {};
    uint64_t packetAddress = 0;
    uint64_t queueAddress = 0;
    uint64_t id = 0;
    Results results = Results::Ignore;
};

struct Progress
{
    enum State { Running, Finished, PageFault, Trap, Unsupported };

    State state = Running;
    // Of the page fault; for a finished kernel, of the last byte of its last result, if watched.
    uint64_t address = 0;
    std::string reason = {}; // what is unsupported
};

// One launch of a kernel.
class Dispatch
{
public:
    virtual ~Dispatch() = default;
    // Runs for a fraction of a millisecond. All dispatches must be run by one thread.
    virtual Progress run() = 0;
};

extern "C" [[gnu::visibility("default")]] Dispatch *createDispatch(Bus &bus, const Launch &launch);
