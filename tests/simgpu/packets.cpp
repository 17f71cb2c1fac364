// The GPU's side: reads the packets in each queue and acts on them.

#include "kernels.h"

#include <algorithm>
#include <cfenv>
#include <thread>

namespace {

bool isWaitingAt(const hsa_barrier_and_packet_t &barrier)
{
    return std::ranges::any_of(barrier.dep_signal, [](hsa_signal_t signal) {
        return signal.handle && reinterpret_cast<const amd_signal_t *>(signal.handle)->value != 0;
    });
}

// Returns whether the queue had work to do.
bool advance(Device &device, Queue &queue)
{
    if (!queue.ring || queue.isStuck)
        return false;
    const uint64_t index = queue.ring->read_dispatch_id;
    const uint64_t submitted = queue.gpu->isLegacy()
                                   ? *reinterpret_cast<volatile uint32_t *>(queue.doorbell)
                                   : *reinterpret_cast<volatile uint64_t *>(queue.doorbell) + 1;
    auto &packet = static_cast<hsa_kernel_dispatch_packet_t *>(
        queue.ring->hsa_queue.base_address)[index % queue.ring->hsa_queue.size];
    const int type = std::atomic_ref(packet.header).load(std::memory_order_acquire) & 0xff;
    if (index >= submitted || type == HSA_PACKET_TYPE_INVALID)
        return false;
    if (type == HSA_PACKET_TYPE_BARRIER_AND
        && isWaitingAt(reinterpret_cast<hsa_barrier_and_packet_t &>(packet)))
        return false;
    if (!queue.running)
        queue.startNs = nowNs();
    // Any other packet, such as the loader's cache flush, only has to complete.
    if (type == HSA_PACKET_TYPE_KERNEL_DISPATCH)
        (queue.gpu->isInterpreted() ? runInterpreted : runTwin)(device, queue, packet);
    if (queue.running || queue.isStuck)
        return true;
    const hsa_signal_t completion = packet.completion_signal;
    packet.header = HSA_PACKET_TYPE_INVALID;
    __atomic_store_n(&queue.ring->read_dispatch_id, index + 1, __ATOMIC_RELEASE);
    addToSignal(device, completion, -1, queue.startNs);
    return true;
}

// Kernels run under the mutex, so no memory is unmapped beneath them. Ringing a doorbell is a plain
// store, so it has to be polled.
[[noreturn]] void processPackets(Device &device)
{
    std::fesetenv(FE_DFL_ENV); // a thread inherits its creator's way of rounding
    for (;; std::this_thread::sleep_for(std::chrono::microseconds(200))) {
        const std::scoped_lock lock(device.mutex);
        for (bool isBusy = true; isBusy; device.mutex.letOthersIn()) {
            isBusy = false;
            for (Queue &queue : device.queues)
                isBusy |= advance(device, queue);
        }
    }
}

} // namespace

void addToSignal(Device &device, hsa_signal_t handle, int64_t amount, uint64_t startNs)
{
    auto *signal = reinterpret_cast<amd_signal_t *>(handle.handle);
    if (!signal)
        return;
    // Read first: its owner may destroy the signal as soon as the value changes.
    const uint32_t eventId = signal->event_id;
    const bool hasEvent = signal->event_mailbox_ptr != 0;
    signal->start_ts = startNs;
    signal->end_ts = nowNs();
    __atomic_add_fetch(&signal->value, amount, __ATOMIC_SEQ_CST);
    if (hasEvent)
        device.fire(eventId);
}

void Device::startProcessingPackets()
{
    static std::once_flag started;
    std::call_once(started, [this] { std::thread(processPackets, std::ref(*this)).detach(); });
}
