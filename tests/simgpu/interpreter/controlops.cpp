// Branches, calls, barriers, and the wave's hardware registers.

#include "bits.h"
#include "wave.h"

#include <chrono>

namespace {

enum HardwareRegister { Mode = 1, HardwareId = 4, MemoryBases = 15 };

// The immediate of s_getreg and s_setreg.
struct RegisterField
{
    explicit RegisterField(u16 immediate)
        : id(immediate & 63)
        , offset(immediate >> 6 & 31)
        , width((immediate >> 11) + 1)
    {
    }

    u32 id;
    u32 offset;
    u32 width;
};

// The program counter is at the end of the block by the time that its instructions run.
Semantics endingBlock(Handler handler)
{
    return {.execute = handler, .endsBlock = true};
}

template<typename Condition>
Semantics branchIf(Condition)
{
    return endingBlock([](Wave &wave, const Instruction &instruction) {
        if (Condition()(wave))
            wave.pc += 4 * i64(i16(instruction.immediate));
    });
}

template<Wave::State State>
void enter(Wave &wave, const Instruction &)
{
    wave.state = State;
}

void call(Wave &wave, const Instruction &instruction)
{
    wave.pc = wave.read(instruction.operands[1]);
    wave.write(instruction.operands[0], instruction.next);
}

void readRegister(Wave &wave, const Instruction &instruction)
{
    const RegisterField field(instruction.immediate);
    u32 value = 0; // every wave has the first hardware id
    if (field.id == Mode)
        value = wave.mode;
    else if (field.id == MemoryBases)
        value = SharedAperture >> 32 | PrivateAperture >> 48;
    else if (field.id != HardwareId)
        stopUnsupported("reading hardware register " + std::to_string(field.id));
    wave.write(instruction.operands[0], extractBits(value, field.offset, field.width));
}

void writeRegister(Wave &wave, const Instruction &instruction)
{
    constexpr u32 RoundingModes = 15;
    const RegisterField field(instruction.immediate);
    if (field.id != Mode)
        stopUnsupported("writing hardware register " + std::to_string(field.id));
    const u32 mask = u32(bitMask<u64>(field.width, field.offset));
    wave.mode = (wave.mode & ~mask) | (wave.read(instruction.operands[1]) << field.offset & mask);
    if (wave.mode & RoundingModes)
        stopUnsupported("rounding other than to the nearest");
}

// This is how printf() and assert() call the host.
void sendMessage(Wave &wave, const Instruction &instruction)
{
    constexpr u16 Interrupt = 1;
    if (instruction.immediate != Interrupt)
        stopUnsupported("message " + std::to_string(instruction.immediate));
    wave.memory->bus.interrupt(wave.scalars[M0]);
}

void readClock(Wave &wave, const Instruction &instruction)
{
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    wave.write(instruction.operands[0], u64(now.count()));
}

void setIndex(Wave &wave, const Instruction &instruction)
{
    wave.scalars[M0] = (wave.scalars[M0] & ~0xffU) | u8(wave.read(instruction.operands[0]));
}

void startIndexing(Wave &wave, const Instruction &instruction)
{
    setIndex(wave, instruction);
    wave.scalars[M0] = (wave.scalars[M0] & ~0xf000U) | (instruction.immediate & 0x0f00) << 4;
    wave.indexesRegisters = true;
}

} // namespace

void addControlInstructions(InstructionSet &set)
{
    // Every instruction takes effect at once, and there are no caches.
    for (const char *name :
         {"s_nop", "v_nop", "s_waitcnt", "s_setprio", "s_icache_inv", "s_dcache_inv",
          "s_dcache_inv_vol", "s_dcache_wb", "buffer_wbinvl1", "buffer_wbinvl1_vol"})
        set.add(name, {});

    set.add("s_branch", branchIf([](const Wave &) { return true; }));
    set.add("s_cbranch_scc0", branchIf([](const Wave &wave) { return !wave.scc; }));
    set.add("s_cbranch_scc1", branchIf([](const Wave &wave) { return wave.scc; }));
    set.add("s_cbranch_vccz", branchIf([](const Wave &wave) { return wave.pair(Vcc) == 0; }));
    set.add("s_cbranch_vccnz", branchIf([](const Wave &wave) { return wave.pair(Vcc) != 0; }));
    set.add("s_cbranch_execz", branchIf([](const Wave &wave) { return wave.exec() == 0; }));
    set.add("s_cbranch_execnz", branchIf([](const Wave &wave) { return wave.exec() != 0; }));
    set.add("s_getpc_b64", {[](Wave &wave, const Instruction &instruction) {
                wave.write(instruction.operands[0], instruction.next);
            }});
    set.add("s_setpc_b64", endingBlock([](Wave &wave, const Instruction &instruction) {
                wave.pc = wave.read(instruction.operands[0]);
            }));
    set.add("s_swappc_b64", endingBlock(call));

    set.add("s_endpgm", endingBlock(enter<Wave::Ended>));
    set.add("s_barrier", endingBlock(enter<Wave::AtBarrier>));
    set.add("s_sleep", endingBlock(enter<Wave::Sleeping>));
    set.add("s_trap",
            endingBlock([](Wave &, const Instruction &) { throw Progress{Progress::Trap}; }));
    set.add("s_sendmsg", {sendMessage});

    set.add("s_getreg_b32", {readRegister});
    set.add("s_setreg_b32", {writeRegister});
    set.add("s_setreg_imm32_b32", {writeRegister});
    set.add("s_memtime", {readClock});
    set.add("s_memrealtime", {readClock});
    set.add("s_set_gpr_idx_on", {startIndexing});
    set.add("s_set_gpr_idx_idx", {setIndex});
    set.add("s_set_gpr_idx_off",
            {[](Wave &wave, const Instruction &) { wave.indexesRegisters = false; }});
}
