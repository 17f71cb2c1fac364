#pragma once

#include "instruction.h"
#include "interpreter.h"

#include <bit>
#include <span>

struct Block;

// An instruction that ends its kernel early throws the Progress that says why.
[[noreturn]] void stopUnsupported(const std::string &reason);

// Global memory as one dispatch sees it. Every access of a kernel is checked here.
class GlobalMemory
{
public:
    GlobalMemory(Bus &bus, Results results)
        : bus(bus)
        , results(results)
    {
    }

    char *at(u64 address, u64 bytes, bool isWrite = false)
    {
        if (!m_ranges[0].holds(address, bytes) || (isWrite && !m_ranges[0].isWritable))
            findRange(address, bytes, isWrite);
        return m_ranges[0].host + (address - m_ranges[0].address);
    }

    void forgetRanges() { m_ranges = {}; }

    Bus &bus;
    const Results results;
    u64 lastResult = 0;

private:
    void findRange(u64 address, u64 bytes, bool isWrite);

    std::array<MemoryRange, 8> m_ranges; // the most recently used comes first
};

// Sixty-four lanes that share a program counter.
struct Wave
{
    enum State { Running, Sleeping, AtBarrier, Ended };

    static constexpr int VectorRegisters = 256;
    static constexpr int WidestOperand = 16;
    // The address that kernels are given for their private memory. No buffer can lie there.
    static constexpr u64 ScratchBase = u64(1) << 47;

    u32 *vector(u32 index) { return &vectors[index * Lanes]; }
    u64 pair(u32 index) const { return scalars[index] | u64(scalars[index + 1]) << 32; }
    u64 exec() const { return pair(Exec); }

    void setPair(u32 index, u64 value)
    {
        scalars[index] = u32(value);
        scalars[index + 1] = u32(value >> 32);
    }

    // For scalar registers and constants.
    u64 read(const Operand &operand) const
    {
        if (operand.kind != Operand::Scalar)
            return operand.value;
        return operand.count == 1 ? scalars[operand.index] : pair(operand.index);
    }

    void write(const Operand &operand, u64 value)
    {
        if (operand.count == 1)
            scalars[operand.index] = u32(value);
        else
            setPair(operand.index, value);
    }

    // The spare registers keep an operand that starts at the last one within the arrays.
    alignas(64) std::array<u32, (VectorRegisters + WidestOperand) * Lanes> vectors;
    std::array<u32, 128 + WidestOperand> scalars;
    std::array<bool, VectorRegisters + WidestOperand> isComputed; // kept while results are watched
    bool scc = false;
    bool indexesRegisters = false;
    u32 mode = 0;
    u64 pc = 0;
    Block *lastBlock = nullptr;
    State state = Ended;

    GlobalMemory *memory = nullptr;
    std::span<char> shared;
    std::vector<char> scratch; // one lane's part after the other's
};

template<typename Action>
void forEachLane(u64 mask, Action action)
{
    for (; mask != 0; mask &= mask - 1)
        action(std::countr_zero(mask));
}
