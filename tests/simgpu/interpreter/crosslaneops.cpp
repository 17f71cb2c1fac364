// Instructions that move values between lanes, or between registers chosen at run time.

#include "lanewise.h"
#include "wave.h"

#include <algorithm>

namespace {

using Row = std::array<u32, Lanes>;

Row rowOf(Wave &wave, u32 index)
{
    Row row;
    std::copy_n(wave.vector(index % Wave::VectorRegisters), Lanes, row.begin());
    return row;
}

void writeRow(Wave &wave, u32 index, const Row &row)
{
    u32 *lanes = wave.vector(index % Wave::VectorRegisters);
    forEachLane(wave.exec(), [&](int lane) { lanes[lane] = row[lane]; });
}

void readFirstLane(Wave &wave, const Instruction &instruction)
{
    const int lane = std::countr_zero(wave.exec()) % Lanes;
    wave.write(instruction.operands[0], wave.vector(instruction.operands[1].index)[lane]);
}

void readLane(Wave &wave, const Instruction &instruction)
{
    const u64 lane = wave.read(instruction.operands[2]) % Lanes;
    wave.write(instruction.operands[0], wave.vector(instruction.operands[1].index)[lane]);
}

void writeLane(Wave &wave, const Instruction &instruction)
{
    const u64 lane = wave.read(instruction.operands[2]) % Lanes;
    wave.vector(instruction.operands[0].index)[lane] = u32(wave.read(instruction.operands[1]));
}

// Counts the bits, in one half of a mask, of the lanes before this one.
template<int FirstLane>
void countEarlierLanes(u32 *result, const u32 *mask, const u32 *start, const u32 *)
{
    for (int lane = 0; lane < Lanes; ++lane) {
        const u64 earlier = (u64(1) << lane) - 1;
        result[lane] = std::popcount(mask[lane] & u32(earlier >> FirstLane)) + start[lane];
    }
}

// A lane that is not active gives zero.
template<typename Rule>
void gather(Wave &wave, const Operand &target, const Operand &source, Rule sourceOf)
{
    const u32 *values = wave.vector(source.index);
    const u64 active = wave.exec();
    Row row;
    for (int lane = 0; lane < Lanes; ++lane) {
        const u32 from = sourceOf(lane) % Lanes;
        row[lane] = active >> from & 1 ? values[from] : 0;
    }
    writeRow(wave, target.index, row);
}

void permuteBackward(Wave &wave, const Instruction &instruction)
{
    const u32 *addresses = wave.vector(instruction.operands[1].index);
    gather(wave, instruction.operands[0], instruction.operands[2],
           [&](int lane) { return (addresses[lane] + instruction.offsets[0]) / 4; });
}

void permuteForward(Wave &wave, const Instruction &instruction)
{
    const u32 *addresses = wave.vector(instruction.operands[1].index);
    const u32 *values = wave.vector(instruction.operands[2].index);
    Row row = {};
    forEachLane(wave.exec(), [&](int lane) {
        row[(addresses[lane] + instruction.offsets[0]) / 4 % Lanes] = values[lane];
    });
    writeRow(wave, instruction.operands[0].index, row);
}

// Either a choice within each four lanes, or three masks for the lane's number within its 32.
void swizzle(Wave &wave, const Instruction &instruction)
{
    const u32 pattern = instruction.immediate;
    if (pattern >= 0xc000)
        stopUnsupported("a swizzle that rotates, or is for Fourier transforms");
    gather(wave, instruction.operands[0], instruction.operands[1], [&](u32 lane) {
        if (pattern & 0x8000)
            return (lane & ~3U) | (pattern >> lane % 4 * 2 & 3);
        return (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31);
    });
}

void swap(Wave &wave, const Instruction &instruction)
{
    const Row first = rowOf(wave, instruction.operands[0].index);
    writeRow(wave, instruction.operands[0].index, rowOf(wave, instruction.operands[1].index));
    writeRow(wave, instruction.operands[1].index, first);
}

// M0 is added to the number of one of the registers.
template<int Indexed>
void moveRelative(Wave &wave, const Instruction &instruction)
{
    Instruction move = instruction;
    Operand &operand = move.operands[Indexed];
    operand.index = (operand.index + wave.scalars[M0]) % Wave::VectorRegisters;
    runLanewise(wave, move);
}

template<int Indexed>
void moveScalarRelative(Wave &wave, const Instruction &instruction)
{
    std::array operands{instruction.operands[0], instruction.operands[1]};
    operands[Indexed].index = (operands[Indexed].index + wave.scalars[M0]) % 128;
    wave.write(operands[0], wave.read(operands[1]));
}

} // namespace

void addCrossLaneInstructions(InstructionSet &set)
{
    set.add("v_readfirstlane_b32", {readFirstLane});
    set.add("v_readlane_b32", {readLane});
    set.add("v_writelane_b32", {writeLane});
    set.add("v_swap_b32", {.execute = swap, .origin = Origin::Moved});
    set.add("ds_bpermute_b32", {.execute = permuteBackward, .origin = Origin::Computed});
    set.add("ds_permute_b32", {.execute = permuteForward, .origin = Origin::Computed});
    set.add("ds_swizzle_b32", {.execute = swizzle, .origin = Origin::Computed});

    Semantics count = *set.find("v_add_u32");
    count.loop = countEarlierLanes<0>;
    set.add("v_mbcnt_lo_u32_b32", count);
    count.loop = countEarlierLanes<32>;
    set.add("v_mbcnt_hi_u32_b32", count);

    Semantics move = *set.find("v_mov_b32");
    move.execute = moveRelative<0>;
    set.add("v_movreld_b32", move);
    move.execute = moveRelative<1>;
    set.add("v_movrels_b32", move);
    for (const char *bits : {"32", "64"}) {
        set.add("s_movreld_b%", {moveScalarRelative<0>}, bits);
        set.add("s_movrels_b%", {moveScalarRelative<1>}, bits);
    }
}
