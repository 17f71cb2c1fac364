#pragma once

// Each kind of memory instruction has a class that finds the memory of one lane's access. They
// take the number of the first operand that belongs to the address.

#include "wave.h"

#include <algorithm>

struct Place
{
    char *host = nullptr;
    u32 bytes = 0;         // those within range; the others read as zero, and are not written
    u64 globalAddress = 0; // zero in shared and private memory
};

inline Place sharedPlace(const Wave &wave, u32 address, u32 bytes)
{
    if (u64(address) + bytes > wave.shared.size())
        return {};
    return {wave.shared.data() + address, bytes};
}

inline Place privatePlace(Wave &wave, int lane, u32 offset, u32 bytes)
{
    const size_t size = wave.scratch.size() / Lanes;
    if (u64(offset) + bytes > size)
        throw Progress{Progress::PageFault, PrivateAperture + offset};
    return {&wave.scratch[lane * size + offset], bytes};
}

// ds_*: a register with the address in the workgroup's shared memory (LDS).
class SharedAddress
{
public:
    static constexpr Origin Loads = Origin::Computed;

    SharedAddress(Wave &wave, const Instruction &instruction, int first)
        : m_wave(wave)
        , m_addresses(wave.vector(instruction.operands[first].index))
        , m_offset(instruction.offsets[0])
    {
    }

    Place at(int lane, u32 bytes, bool) const
    {
        return sharedPlace(m_wave, m_addresses[lane] + m_offset, bytes);
    }

private:
    const Wave &m_wave;
    const u32 *m_addresses;
    u32 m_offset;
};

// flat_* and global_*: a pair of registers, or one register and a scalar base at the end.
class FlatAddress
{
public:
    static constexpr Origin Loads = Origin::Loaded;

    FlatAddress(Wave &wave, const Instruction &instruction, int first)
        : m_wave(wave)
        , m_addresses(wave.vector(instruction.operands[first].index))
        , m_isPair(instruction.operands[first].count == 2)
        , m_base(instruction.offsets[0])
    {
        if (!m_isPair)
            m_base += wave.read(instruction.operands[instruction.operandCount - 1]);
    }

    Place at(int lane, u32 bytes, bool isWrite) const
    {
        const u64 address =
            m_base + m_addresses[lane] + (m_isPair ? u64(m_addresses[Lanes + lane]) << 32 : 0);
        if (address >> 32 == SharedAperture >> 32)
            return sharedPlace(m_wave, u32(address), bytes);
        if (address >> 32 == PrivateAperture >> 32)
            return privatePlace(m_wave, lane, u32(address), bytes);
        return {m_wave.memory->at(address, bytes, isWrite), bytes, address};
    }

private:
    Wave &m_wave;
    const u32 *m_addresses;
    bool m_isPair;
    u64 m_base;
};

// buffer_*: registers with an index and an offset, a descriptor of the buffer, and a scalar offset.
class BufferAddress
{
public:
    static constexpr Origin Loads = Origin::Loaded;

    BufferAddress(Wave &wave, const Instruction &instruction, int first)
        : m_wave(wave)
        , m_scalarOffset(u32(wave.read(instruction.operands[first + 2])))
        , m_offset(instruction.offsets[0])
    {
        const u32 *registers = wave.vector(instruction.operands[first].index);
        m_indexes = instruction.hasVectorIndex ? registers : nullptr;
        m_offsets = instruction.hasVectorOffset ? registers + (m_indexes ? Lanes : 0) : nullptr;
        const u32 descriptor = instruction.operands[first + 1].index;
        const u64 start = wave.pair(descriptor);
        m_base = start << 16 >> 16;
        m_stride = start >> 48 & 0x3fff;
        m_isSwizzled = start >> 63;
        m_records = wave.scalars[descriptor + 2];
        if (m_isSwizzled && (m_base < Wave::ScratchBase || m_indexes))
            stopUnsupported("a swizzled buffer other than private memory");
    }

    Place at(int lane, u32 bytes, bool isWrite) const
    {
        const u32 offset = m_offset + (m_offsets ? m_offsets[lane] : 0);
        // The hardware interleaves the lanes' private memory, so scalar offsets count all lanes.
        if (m_isSwizzled)
            return privatePlace(m_wave, lane, u32(m_base + m_scalarOffset) / Lanes + offset, bytes);
        const u64 index = m_indexes ? m_indexes[lane] : 0;
        const u64 position = index * m_stride + m_scalarOffset + offset;
        if (m_stride != 0 ? index >= m_records : position >= m_records)
            return {};
        // Each dword is checked by itself.
        if (m_stride == 0)
            bytes = u32(std::min<u64>(bytes, (m_records - position + 3) & ~u64(3)));
        return {m_wave.memory->at(m_base + position, bytes, isWrite), bytes, m_base + position};
    }

private:
    Wave &m_wave;
    u32 m_scalarOffset;
    u32 m_offset;
    const u32 *m_indexes = nullptr;
    const u32 *m_offsets = nullptr;
    u64 m_base = 0;
    u32 m_stride = 0;
    u32 m_records = 0;
    bool m_isSwizzled = false;
};
