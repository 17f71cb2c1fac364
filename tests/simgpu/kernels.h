#pragma once

// How the packet processor has a kernel run, and how that can go wrong. All need the device's
// mutex.

#include "device.h"

constexpr uint64_t PageBytes = 4096;

// Called by the thread that makes a queue: the packet processor could wait for ever for the dynamic
// loader, if a library's constructor is waiting for the GPU.
void loadInterpreter();
// Starts or continues the packet's kernel, which has ended when the queue is running none.
void runInterpreted(Device &device, Queue &queue, const hsa_kernel_dispatch_packet_t &packet);
void runTwin(Device &device, Queue &queue, const hsa_kernel_dispatch_packet_t &packet);
// Empty for the HSA runtime's own kernels.
std::string kernelName(Device &device, uint64_t descriptor);

// The codes that the HSA runtime expects in a queue's "inactive" signal.
enum class QueueError : int64_t { IllegalInstruction = 0x40000000, Trap = 0x80000000 };

// These leave the queue stuck.
void raisePageFault(Device &device, Queue &queue, uint64_t address);
void raiseQueueError(Device &device, Queue &queue, QueueError error);
// Acts on the modes hang, reset, illegal and fault.
void stopIfAsked(Device &device, Queue &queue);

void addToSignal(Device &device, hsa_signal_t handle, int64_t amount, uint64_t startNs);
