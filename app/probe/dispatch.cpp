#include "dispatch.h"

#include "compare.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <unistd.h>

namespace {

constexpr uint32_t ValueCount = 4096;
constexpr size_t BufferBytes = ValueCount * sizeof(uint32_t);
constexpr uint16_t WorkgroupSize = 64;

struct KernelArguments
{
    uint32_t *out;
    const uint32_t *in;
    uint32_t seed;
};

struct Kernel
{
    uint64_t object = 0;
    uint32_t argumentBytes = 0;
    uint32_t groupBytes = 0;
    uint32_t privateBytes = 0;
};

hsa_amd_memory_pool_t findPool(const HsaRuntime &runtime, hsa_agent_t agent, uint32_t wantedFlags)
{
    std::vector<hsa_amd_memory_pool_t> pools;
    CHECKED(runtime, hsa_amd_agent_iterate_memory_pools, agent, appendTo<hsa_amd_memory_pool_t>,
            &pools);
    for (const hsa_amd_memory_pool_t pool : pools) {
        hsa_amd_segment_t segment = {};
        CHECKED(runtime, hsa_amd_memory_pool_get_info, pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT,
                &segment);
        if (segment != HSA_AMD_SEGMENT_GLOBAL)
            continue;
        uint32_t flags = 0;
        CHECKED(runtime, hsa_amd_memory_pool_get_info, pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS,
                &flags);
        if (flags & wantedFlags)
            return pool;
    }
    throw ProbeError("resources", "there is no suitable memory pool");
}

template<typename T>
T *allocate(const HsaRuntime &runtime, hsa_amd_memory_pool_t pool, hsa_agent_t gpu, size_t bytes)
{
    void *memory = nullptr;
    CHECKED(runtime, hsa_amd_memory_pool_allocate, pool, bytes, 0, &memory);
    CHECKED(runtime, hsa_amd_agents_allow_access, 1, &gpu, nullptr, memory);
    return static_cast<T *>(memory);
}

Kernel loadKernel(const HsaRuntime &runtime, hsa_agent_t gpu, const std::string &codeObject)
{
    hsa_profile_t profile = {};
    hsa_code_object_reader_t reader = {};
    hsa_executable_t executable = {};
    hsa_executable_symbol_t symbol = {};
    CHECKED(runtime, hsa_agent_get_info, gpu, HSA_AGENT_INFO_PROFILE, &profile);
    CHECKED(runtime, hsa_code_object_reader_create_from_memory, codeObject.data(),
            codeObject.size(), &reader);
    CHECKED(runtime, hsa_executable_create_alt, profile, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
            nullptr, &executable);
    CHECKED(runtime, hsa_executable_load_agent_code_object, executable, gpu, reader, nullptr,
            nullptr);
    CHECKED(runtime, hsa_executable_freeze, executable, nullptr);
    CHECKED(runtime, hsa_executable_get_symbol_by_name, executable, "verify.kd", &gpu, &symbol);

    Kernel kernel;
    const auto ask = [&](hsa_executable_symbol_info_t attribute, void *value) {
        CHECKED(runtime, hsa_executable_symbol_get_info, symbol, attribute, value);
    };
    ask(HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &kernel.object);
    ask(HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE, &kernel.argumentBytes);
    ask(HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE, &kernel.groupBytes);
    ask(HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE, &kernel.privateBytes);
    return kernel;
}

// Called on one of the runtime's threads, while ours waits for a signal that will never come.
void onQueueError(hsa_status_t status, hsa_queue_t *, void *runtime)
{
    try {
        static_cast<const HsaRuntime *>(runtime)->check(status, "the queue");
    } catch (const ProbeError &error) {
        reportError(error.kind == "resources" ? error.kind : "queue", error.what());
    }
    ::_exit(1);
}

void dispatchAndWait(const HsaRuntime &runtime, hsa_agent_t gpu, const Kernel &kernel,
                     KernelArguments *arguments)
{
    uint32_t queueSize = 0;
    hsa_queue_t *queue = nullptr;
    hsa_signal_t done = {};
    CHECKED(runtime, hsa_agent_get_info, gpu, HSA_AGENT_INFO_QUEUE_MIN_SIZE, &queueSize);
    CHECKED(runtime, hsa_queue_create, gpu, queueSize, HSA_QUEUE_TYPE_SINGLE, onQueueError,
            const_cast<HsaRuntime *>(&runtime), UINT32_MAX, UINT32_MAX, &queue);
    CHECKED(runtime, hsa_signal_create, 1, 0, nullptr, &done);

    const uint64_t index = FUNCTION(runtime, hsa_queue_add_write_index_relaxed)(queue, 1);
    auto &packet =
        static_cast<hsa_kernel_dispatch_packet_t *>(queue->base_address)[index % queue->size];
    packet.setup = 1 << HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS;
    packet.workgroup_size_x = WorkgroupSize;
    packet.workgroup_size_y = packet.workgroup_size_z = 1;
    packet.grid_size_x = ValueCount;
    packet.grid_size_y = packet.grid_size_z = 1;
    packet.private_segment_size = kernel.privateBytes;
    packet.group_segment_size = kernel.groupBytes;
    packet.kernel_object = kernel.object;
    packet.kernarg_address = arguments;
    packet.completion_signal = done;
    // The header comes last: it hands the packet to the GPU.
    std::atomic_ref(packet.header)
        .store(HSA_PACKET_TYPE_KERNEL_DISPATCH << HSA_PACKET_HEADER_TYPE
                   | HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE
                   | HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE,
               std::memory_order_release);
    FUNCTION(runtime, hsa_signal_store_screlease)(queue->doorbell_signal,
                                                  hsa_signal_value_t(index));

    const auto wait = FUNCTION(runtime, hsa_signal_wait_scacquire);
    while (wait(done, HSA_SIGNAL_CONDITION_LT, 1, UINT64_MAX, HSA_WAIT_STATE_BLOCKED) != 0) {
    }
}

} // namespace

size_t runVerifyKernel(const HsaRuntime &runtime, hsa_agent_t gpu, const std::string &codeObject)
{
    const Kernel kernel = loadKernel(runtime, gpu, codeObject);
    const auto host = findPool(runtime, runtime.agents(HSA_DEVICE_TYPE_CPU).at(0),
                               HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT);
    const auto device = findPool(runtime, gpu, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED);

    auto *in = allocate<uint32_t>(runtime, host, gpu, BufferBytes);
    std::ranges::copy(randomWords(ValueCount), in);
    auto *out = allocate<uint32_t>(runtime, device, gpu, BufferBytes);
    CHECKED(runtime, hsa_amd_memory_fill, out, Marker, ValueCount);

    const size_t argumentBytes = std::max<size_t>(kernel.argumentBytes, sizeof(KernelArguments));
    auto *arguments = allocate<KernelArguments>(runtime, host, gpu, argumentBytes);
    std::memset(arguments, 0, argumentBytes);
    *arguments = {out, in, randomWords(1).front()};
    dispatchAndWait(runtime, gpu, kernel, arguments);

    auto *result = allocate<uint32_t>(runtime, host, gpu, BufferBytes);
    CHECKED(runtime, hsa_memory_copy, result, out, BufferBytes);
    return expectSquares({result, ValueCount}, {in, ValueCount}, arguments->seed);
}
