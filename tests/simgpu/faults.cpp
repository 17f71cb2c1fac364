// Tells the runtime of a kernel that has failed, as the driver and the GPU would.

#include "kernels.h"

void raisePageFault(Device &device, Queue &queue, uint64_t address)
{
    const MemoryRange range = device.rangeAt(address);
    device.fault = {};
    device.fault.failure.ReadOnly = range.size > 0 && !range.isWritable;
    device.fault.failure.NotPresent = !device.fault.failure.ReadOnly;
    device.fault.va = address & ~(PageBytes - 1);
    device.fault.gpu_id = queue.gpu->id;
    for (uint32_t id = 0; id < device.events.size(); ++id) {
        if (device.events[id].isUsed && device.events[id].type == KFD_IOC_EVENT_MEMORY)
            device.fire(id);
    }
    queue.isStuck = true;
}

void raiseQueueError(Device &device, Queue &queue, QueueError error)
{
    addToSignal(device, queue.ring->queue_inactive_signal, int64_t(error), nowNs());
    queue.isStuck = true;
}

void stopIfAsked(Device &device, Queue &queue)
{
    queue.isStuck = isMode("hang");
    if (isMode("illegal"))
        raiseQueueError(device, queue, QueueError::IllegalInstruction);
    if (isMode("hang") || isMode("reset"))
        writeToKernelLog("amdgpu: GPU reset begin!");
    if (isMode("fault")) {
        writeToKernelLog("amdgpu: [gfxhub] page fault");
        raisePageFault(device, queue, PageBytes);
    }
}
