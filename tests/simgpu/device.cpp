#include "device.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <sys/mman.h>
#include <unistd.h>

namespace {

constexpr int MostNodes = 9;

uint64_t propertyIn(const std::string &folder, const std::string &wanted)
{
    std::ifstream file(folder + "/properties");
    std::string name;
    for (uint64_t value = 0; file >> name >> value;) {
        if (name == wanted)
            return value;
    }
    return 0;
}

} // namespace

bool isMode(const char *mode)
{
    const char *current = std::getenv("SIMGPU_MODE");
    std::istringstream entries(current ? current : "");
    for (std::string entry; std::getline(entries, entry, ',');) {
        std::istringstream words(entry);
        std::string word;
        bool applies = std::getline(words, word, ':') && word == mode;
        while (applies && std::getline(words, word, ':')) {
            const bool isNegated = word.starts_with('!');
            applies = (std::getenv(word.c_str() + isNegated) == nullptr) == isNegated;
        }
        if (applies)
            return true;
    }
    return false;
}

// Only ever the plain file that stands in for the kernel's buffer.
void writeToKernelLog(const char *line)
{
    if (std::filesystem::is_regular_file("/dev/kmsg"))
        std::ofstream("/dev/kmsg", std::ios::app) << "3,1,1,-;" << line << '\n';
}

uint64_t nowNs()
{
    timespec time = {};
    ::clock_gettime(CLOCK_MONOTONIC_RAW, &time);
    return uint64_t(time.tv_sec) * 1'000'000'000 + uint64_t(time.tv_nsec);
}

void FairMutex::lock()
{
    ++m_waiting;
    m_mutex.lock();
    if (--m_waiting == 0)
        m_waiting.notify_all();
}

void FairMutex::letOthersIn()
{
    if (m_waiting == 0)
        return;
    unlock();
    while (const int waiting = m_waiting)
        m_waiting.wait(waiting);
    lock();
}

// Never destroyed: the runtime still calls in from its exit handlers.
Device &Device::instance()
{
    static auto *device = new Device;
    return *device;
}

Device::Device()
    : poolFile(::memfd_create("simgpu", MFD_CLOEXEC))
    , poolUsed(MostNodes * DoorbellStride)
{
    for (int number = 1; number < MostNodes; ++number) {
        const std::string node = "/sys/class/kfd/kfd/topology/nodes/" + std::to_string(number);
        SimulatedGpu gpu;
        if (!(std::ifstream(node + "/gpu_id") >> gpu.id))
            break;
        std::ifstream(node + "/name") >> gpu.target;
        gpu.name = "Simulated " + gpu.target;
        gpu.version = uint32_t(propertyIn(node, "gfx_target_version"));
        gpu.renderMinor = uint32_t(propertyIn(node, "drm_render_minor"));
        gpu.memoryBytes = propertyIn(node + "/mem_banks/0", "size_in_bytes");
        gpus.push_back(gpu);
    }
    if (::ftruncate(poolFile, PoolBytes) != 0)
        std::abort();
    pool = static_cast<char *>(::mmap(nullptr, PoolBytes, PROT_READ | PROT_WRITE,
                                      MAP_SHARED | MAP_NORESERVE, poolFile, 0));
    if (pool == MAP_FAILED)
        std::abort();
}

// Wakes everyone who is waiting now. With a plain flag a later waiter could steal the wake-up, and
// destroying a queue would sometimes hang.
void Device::fire(uint32_t eventId)
{
    KernelEvent &fired = event(eventId);
    ++fired.firings;
    fired.isSet = !fired.resetsItself || fired.waiters == 0;
    eventFired.notify_all();
}

MemoryRange Device::rangeAt(uint64_t address)
{
    auto found = mapped.upper_bound(address);
    if (found == mapped.begin() || !(--found)->second.holds(address, 1))
        return {};
    return found->second;
}

// A kernel's message has room for only the low bits of the id.
void Device::interrupt(uint32_t eventId)
{
    for (uint32_t id = eventId % 256; id < events.size(); id += 256) {
        if (events[id].isUsed && events[id].type == KFD_IOC_EVENT_SIGNAL)
            fire(id);
    }
}

uint64_t Device::freeBytesOf(uint32_t gpuId) const
{
    const auto gpu = std::ranges::find(gpus, gpuId, &SimulatedGpu::id);
    if (gpu == gpus.end() || isMode("novram"))
        return 0;
    uint64_t bytes = gpu->memoryBytes;
    for (const auto &[handle, buffer] : buffers)
        bytes -= buffer.vramOfGpu == gpuId ? buffer.range.size : 0;
    return bytes;
}
