// Atomic operations. They are atomic for the host's threads too, which may share the memory.

#include "addressing.h"
#include "lanewise.h"

#include <cmath>

namespace {

// Only compare-and-swap has a second operand.
template<typename T>
using Update = T (*)(T old, T data, T compared);

struct Registers
{
    u32 *result = nullptr; // none if the old value is not wanted
    const u32 *data = nullptr;
    const u32 *compared = nullptr;
};

template<typename T, typename Address>
void updateLanes(Wave &wave, const Address &address, const Registers &registers, Update<T> update)
{
    forEachLane(wave.exec(), [&](int lane) {
        const Place place = address.at(lane, sizeof(T), true);
        const T data = laneValue<T>(registers.data, lane);
        const T compared = laneValue<T>(registers.compared, lane);
        T old = 0;
        if (place.bytes == sizeof(T)) {
            auto *value = reinterpret_cast<T *>(place.host);
            while (!__atomic_compare_exchange_n(value, &old, update(old, data, compared), false,
                                                __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
            }
        }
        if (registers.result)
            setLane(registers.result, lane, old);
    });
}

// With "glc", a destination comes first. The compared value follows the data's registers.
template<typename T>
void updateFlat(Wave &wave, const Instruction &instruction, Update<T> update)
{
    const int first = instruction.returnsOld;
    const u32 *data = wave.vector(instruction.operands[first + 1].index);
    u32 *result = first ? wave.vector(instruction.operands[0].index) : nullptr;
    updateLanes(wave, FlatAddress(wave, instruction, first),
                {result, data, data + sizeof(T) / 4 * Lanes}, update);
}

// With "glc", the old value replaces the data.
template<typename T>
void updateBuffer(Wave &wave, const Instruction &instruction, Update<T> update)
{
    u32 *data = wave.vector(instruction.operands[0].index);
    u32 *result = instruction.returnsOld ? data : nullptr;
    updateLanes(wave, BufferAddress(wave, instruction, 1),
                {result, data, data + sizeof(T) / 4 * Lanes}, update);
}

// The data comes last, and after the compared value.
template<typename T>
void updateShared(Wave &wave, const Instruction &instruction, bool returnsOld, Update<T> update)
{
    const int first = returnsOld;
    const Registers registers{returnsOld ? wave.vector(instruction.operands[0].index) : nullptr,
                              wave.vector(instruction.operands[instruction.operandCount - 1].index),
                              wave.vector(instruction.operands[first + 1].index)};
    updateLanes(wave, SharedAddress(wave, instruction, first), registers, update);
}

// In the name, "%" stands for "_rtn".
template<typename T, typename Function>
void addShared(InstructionSet &set, const std::string &name, Function)
{
    set.add(name.c_str(), {[](Wave &wave, const Instruction &instruction) {
                updateShared<T>(wave, instruction, false, Function());
            }});
    set.add(name.c_str(), {[](Wave &wave, const Instruction &instruction) {
                updateShared<T>(wave, instruction, true, Function());
            }},
            "_rtn");
}

template<typename T, typename Function>
void addEverywhere(InstructionSet &set, const char *name, const char *sharedName, Function function)
{
    const char *pattern = sizeof(T) == 8 ? "_atomic_%_x2" : "_atomic_%";
    const Handler flat = [](Wave &wave, const Instruction &instruction) {
        updateFlat<T>(wave, instruction, Function());
    };
    const Handler buffer = [](Wave &wave, const Instruction &instruction) {
        updateBuffer<T>(wave, instruction, Function());
    };
    for (const std::string kind : {"flat", "global", "buffer"})
        set.add((kind + pattern).c_str(), {kind == "buffer" ? buffer : flat}, name);
    addShared<T>(set, sharedName + std::to_string(8 * sizeof(T)), function);
}

template<typename T, typename Real>
void addAtomicsOf(InstructionSet &set)
{
    using Signed = std::make_signed_t<T>;
    const auto add = [&](const char *name, const char *sharedName, auto function) {
        addEverywhere<T>(set, name, sharedName, function);
    };
    add("swap", "ds_wrxchg%_b", [](T, T data, T) { return data; });
    add("cmpswap", "ds_cmpst%_b",
        [](T old, T data, T compared) { return old == compared ? data : old; });
    add("add", "ds_add%_u", [](T old, T data, T) { return old + data; });
    add("sub", "ds_sub%_u", [](T old, T data, T) { return old - data; });
    add("and", "ds_and%_b", [](T old, T data, T) { return old & data; });
    add("or", "ds_or%_b", [](T old, T data, T) { return old | data; });
    add("xor", "ds_xor%_b", [](T old, T data, T) { return old ^ data; });
    add("umin", "ds_min%_u", [](T old, T data, T) { return std::min(old, data); });
    add("umax", "ds_max%_u", [](T old, T data, T) { return std::max(old, data); });
    add("smin", "ds_min%_i", [](T old, T data, T) { return T(std::min<Signed>(old, data)); });
    add("smax", "ds_max%_i", [](T old, T data, T) { return T(std::max<Signed>(old, data)); });
    add("inc", "ds_inc%_u", [](T old, T limit, T) { return old >= limit ? 0 : old + 1; });
    add("dec", "ds_dec%_u",
        [](T old, T limit, T) { return old == 0 || old > limit ? limit : old - 1; });

    const std::string bits = std::to_string(8 * sizeof(T));
    addShared<T>(set, "ds_add%_f" + bits, [](T old, T data, T) {
        return std::bit_cast<T>(std::bit_cast<Real>(old) + std::bit_cast<Real>(data));
    });
    addShared<T>(set, "ds_min%_f" + bits, [](T old, T data, T) {
        return std::bit_cast<T>(std::fmin(std::bit_cast<Real>(old), std::bit_cast<Real>(data)));
    });
    addShared<T>(set, "ds_max%_f" + bits, [](T old, T data, T) {
        return std::bit_cast<T>(std::fmax(std::bit_cast<Real>(old), std::bit_cast<Real>(data)));
    });
}

} // namespace

void addAtomicInstructions(InstructionSet &set)
{
    addAtomicsOf<u32, float>(set);
    addAtomicsOf<u64, double>(set);
}
