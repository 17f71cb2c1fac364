// Loads and stores.

#include "addressing.h"

#include <cstring>

namespace {

// The "d16" instructions use one half of a register, and leave the other alone.
enum class Part { Whole, Low, High };

template<typename Address>
constexpr bool IsBuffer = std::is_same_v<Address, BufferAddress>;

template<typename T>
T valueAt(const Place &place, u32 number)
{
    T value = 0;
    if (number * sizeof(T) < place.bytes)
        std::memcpy(&value, place.host + number * sizeof(T), sizeof(T));
    return value;
}

template<typename T, u32 Count, Part Where = Part::Whole>
void loadLane(u32 *registers, const Place &place)
{
#pragma GCC unroll 4
    for (u32 i = 0; i < Count; ++i) {
        const u32 value = u32(valueAt<T>(place, i));
        u32 &target = registers[i * Lanes];
        target = Where == Part::Whole ? value
                 : Where == Part::Low ? (target & 0xffff0000) | u16(value)
                                      : u16(target) | value << 16;
    }
}

template<typename T, u32 Count, Part Where = Part::Whole>
void storeLane(const Place &place, const u32 *registers)
{
#pragma GCC unroll 4
    for (u32 i = 0; i < Count; ++i) {
        const T value = T(registers[i * Lanes] >> (Where == Part::High ? 16 : 0));
        if (i * sizeof(T) < place.bytes)
            std::memcpy(place.host + i * sizeof(T), &value, sizeof(T));
    }
}

template<typename T>
void loadToShared(Wave &wave, const Instruction &instruction)
{
    const BufferAddress address(wave, instruction, 0);
    const u32 start = u16(wave.scalars[M0]) + instruction.offsets[0];
    forEachLane(wave.exec(), [&](int lane) {
        const u32 value = u32(valueAt<T>(address.at(lane, sizeof(T), false), 0));
        storeLane<u32, 1>(sharedPlace(wave, start + 4 * lane, 4), &value);
    });
}

template<typename Address, typename T, u32 Count = 1, Part Where = Part::Whole>
Semantics load()
{
    const Handler handler = [](Wave &wave, const Instruction &instruction) {
        if (IsBuffer<Address> && instruction.loadsToShared)
            return loadToShared<T>(wave, instruction);
        const Address address(wave, instruction, 1);
        u32 *registers = wave.vector(instruction.operands[0].index);
        forEachLane(wave.exec(), [&](int lane) {
            loadLane<T, Count, Where>(registers + lane, address.at(lane, Count * sizeof(T), false));
        });
    };
    return {.execute = handler, .origin = Address::Loads};
}

// Buffer instructions name their data first, and the others their address.
template<typename Address, typename T, u32 Count = 1, Part Where = Part::Whole>
Semantics store()
{
    return {[](Wave &wave, const Instruction &instruction) {
        const Address address(wave, instruction, IsBuffer<Address> ? 1 : 0);
        const u32 data = instruction.operands[IsBuffer<Address> ? 0 : 1].index;
        const bool isComputed = wave.isComputed[data + Count - 1];
        forEachLane(wave.exec(), [&](int lane) {
            const Place place = address.at(lane, Count * sizeof(T), true);
            if (isComputed && place.globalAddress != 0) {
                wave.memory->lastResult = place.globalAddress + place.bytes - 1;
                if (wave.memory->results == Results::Drop)
                    return;
            }
            storeLane<T, Count, Where>(place, wave.vector(data) + lane);
        });
    }};
}

// Two values of Count dwords each, whose offsets count in steps of that many values.
template<u32 Count, u32 Step>
std::array<Place, 2> pairAt(const Wave &wave, const Instruction &instruction, u32 address)
{
    return {sharedPlace(wave, address + instruction.offsets[0] * Step * Count * 4, Count * 4),
            sharedPlace(wave, address + instruction.offsets[1] * Step * Count * 4, Count * 4)};
}

template<u32 Count, u32 Step>
void readPair(Wave &wave, const Instruction &instruction)
{
    u32 *registers = wave.vector(instruction.operands[0].index);
    const u32 *addresses = wave.vector(instruction.operands[1].index);
    forEachLane(wave.exec(), [&](int lane) {
        const auto places = pairAt<Count, Step>(wave, instruction, addresses[lane]);
        loadLane<u32, Count>(registers + lane, places[0]);
        loadLane<u32, Count>(registers + Count * Lanes + lane, places[1]);
    });
}

template<u32 Count, u32 Step>
void writePair(Wave &wave, const Instruction &instruction)
{
    const u32 *addresses = wave.vector(instruction.operands[0].index);
    forEachLane(wave.exec(), [&](int lane) {
        const auto places = pairAt<Count, Step>(wave, instruction, addresses[lane]);
        storeLane<u32, Count>(places[0], wave.vector(instruction.operands[1].index) + lane);
        storeLane<u32, Count>(places[1], wave.vector(instruction.operands[2].index) + lane);
    });
}

void loadScalars(Wave &wave, const Instruction &instruction)
{
    const Operand &target = instruction.operands[0];
    const u64 address = wave.read(instruction.operands[1]) + wave.read(instruction.operands[2])
                        + instruction.offsets[0];
    const u32 bytes = 4 * target.count;
    std::memcpy(&wave.scalars[target.index], wave.memory->at(address & ~u64(3), bytes), bytes);
}

void loadScalarsFromBuffer(Wave &wave, const Instruction &instruction)
{
    const Operand &target = instruction.operands[0];
    const u32 descriptor = instruction.operands[1].index;
    const u64 base = wave.pair(descriptor) << 16 >> 16;
    const u64 size = wave.scalars[descriptor + 2];
    u64 offset = (wave.read(instruction.operands[2]) + instruction.offsets[0]) & ~u64(3);
    for (u32 i = 0; i < target.count; ++i, offset += 4) {
        const Place place = offset < size ? Place{wave.memory->at(base + offset, 4), 4} : Place();
        wave.scalars[target.index + i] = valueAt<u32>(place, 0);
    }
}

template<typename Address>
void addTransfers(InstructionSet &set, const char *kind)
{
    set.add("%_load_ubyte", load<Address, u8>(), kind);
    set.add("%_load_sbyte", load<Address, i8>(), kind);
    set.add("%_load_ushort", load<Address, u16>(), kind);
    set.add("%_load_sshort", load<Address, i16>(), kind);
    set.add("%_load_dword", load<Address, u32>(), kind);
    set.add("%_load_dwordx2", load<Address, u32, 2>(), kind);
    set.add("%_load_dwordx3", load<Address, u32, 3>(), kind);
    set.add("%_load_dwordx4", load<Address, u32, 4>(), kind);
    set.add("%_load_ubyte_d16", load<Address, u8, 1, Part::Low>(), kind);
    set.add("%_load_ubyte_d16_hi", load<Address, u8, 1, Part::High>(), kind);
    set.add("%_load_sbyte_d16", load<Address, i8, 1, Part::Low>(), kind);
    set.add("%_load_sbyte_d16_hi", load<Address, i8, 1, Part::High>(), kind);
    set.add("%_load_short_d16", load<Address, u16, 1, Part::Low>(), kind);
    set.add("%_load_short_d16_hi", load<Address, u16, 1, Part::High>(), kind);
    set.add("%_store_byte", store<Address, u8>(), kind);
    set.add("%_store_short", store<Address, u16>(), kind);
    set.add("%_store_dword", store<Address, u32>(), kind);
    set.add("%_store_dwordx2", store<Address, u32, 2>(), kind);
    set.add("%_store_dwordx3", store<Address, u32, 3>(), kind);
    set.add("%_store_dwordx4", store<Address, u32, 4>(), kind);
    set.add("%_store_byte_d16_hi", store<Address, u8, 1, Part::High>(), kind);
    set.add("%_store_short_d16_hi", store<Address, u16, 1, Part::High>(), kind);
}

void addSharedTransfers(InstructionSet &set)
{
    using Address = SharedAddress;
    set.add("ds_read_u8", load<Address, u8>());
    set.add("ds_read_i8", load<Address, i8>());
    set.add("ds_read_u16", load<Address, u16>());
    set.add("ds_read_i16", load<Address, i16>());
    set.add("ds_read_b32", load<Address, u32>());
    set.add("ds_read_b64", load<Address, u32, 2>());
    set.add("ds_read_b96", load<Address, u32, 3>());
    set.add("ds_read_b128", load<Address, u32, 4>());
    set.add("ds_read_u8_d16", load<Address, u8, 1, Part::Low>());
    set.add("ds_read_u8_d16_hi", load<Address, u8, 1, Part::High>());
    set.add("ds_read_i8_d16", load<Address, i8, 1, Part::Low>());
    set.add("ds_read_i8_d16_hi", load<Address, i8, 1, Part::High>());
    set.add("ds_read_u16_d16", load<Address, u16, 1, Part::Low>());
    set.add("ds_read_u16_d16_hi", load<Address, u16, 1, Part::High>());
    set.add("ds_write_b8", store<Address, u8>());
    set.add("ds_write_b16", store<Address, u16>());
    set.add("ds_write_b32", store<Address, u32>());
    set.add("ds_write_b64", store<Address, u32, 2>());
    set.add("ds_write_b96", store<Address, u32, 3>());
    set.add("ds_write_b128", store<Address, u32, 4>());
    set.add("ds_write_b8_d16_hi", store<Address, u8, 1, Part::High>());
    set.add("ds_write_b16_d16_hi", store<Address, u16, 1, Part::High>());

    set.add("ds_read2_b32", {.execute = readPair<1, 1>, .origin = Address::Loads});
    set.add("ds_read2_b64", {.execute = readPair<2, 1>, .origin = Address::Loads});
    set.add("ds_read2st64_b32", {.execute = readPair<1, 64>, .origin = Address::Loads});
    set.add("ds_read2st64_b64", {.execute = readPair<2, 64>, .origin = Address::Loads});
    set.add("ds_write2_b32", {writePair<1, 1>});
    set.add("ds_write2_b64", {writePair<2, 1>});
    set.add("ds_write2st64_b32", {writePair<1, 64>});
    set.add("ds_write2st64_b64", {writePair<2, 64>});
}

} // namespace

void addMemoryInstructions(InstructionSet &set)
{
    addTransfers<FlatAddress>(set, "flat");
    addTransfers<FlatAddress>(set, "global");
    addTransfers<BufferAddress>(set, "buffer");
    addSharedTransfers(set);
    for (const char *width : {"", "x2", "x4", "x8", "x16"}) {
        set.add("s_load_dword%", {loadScalars}, width);
        set.add("s_buffer_load_dword%", {loadScalarsFromBuffer}, width);
    }
}
