#include "decoder.h"

#include "syntax.h"
#include "wave.h"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace {

void require(bool isUnderstood)
{
    if (!isUnderstood)
        throw std::invalid_argument("unsupported");
}

int sourceCount(const Semantics &semantics)
{
    return int(std::ranges::find(semantics.sources, Type::None) - semantics.sources.begin());
}

// The table uses Vega's names.
std::string vegaName(const std::string &name)
{
    for (const char *stem : {"v_add", "v_sub", "v_subrev", "v_addc", "v_subb", "v_subbrev"}) {
        if (name == stem + std::string("_u32"))
            return stem + std::string("_co_u32");
    }
    for (const char *legacy :
         {"v_mad_f16", "v_mad_u16", "v_mad_i16", "v_fma_f16", "v_div_fixup_f16"}) {
        if (name == legacy)
            return std::string(name).insert(name.size() - 4, "_legacy");
    }
    return name;
}

void readOperands(Statement &statement, Instruction &instruction)
{
    std::vector<WrittenOperand> &written = statement.operands;
    instruction.firstSource = (instruction.result != Type::None) + instruction.hasCarry;
    // An instruction that accumulates also reads its destination.
    if (int(written.size()) + 1 == instruction.firstSource + sourceCount(instruction))
        written.push_back(written.at(0));
    require(written.size() <= instruction.operands.size());
    if (statement.mnemonic.starts_with("v_mad_mix")) {
        const std::vector<i64> isHalf = statement.takeList("op_sel_hi");
        for (size_t i = 0; i < isHalf.size(); ++i)
            instruction.sources.at(i) = isHalf[i] ? Type::Half : Type::Float;
    }
    for (const WrittenOperand &operand : written) {
        const int source = instruction.operandCount - instruction.firstSource;
        const bool isTyped = source >= 0 && source < sourceCount(instruction);
        instruction.operands[instruction.operandCount++] =
            operand.as(isTyped ? instruction.sources[source] : Type::Int32);
    }
}

// "BYTE_2", "WORD_1" or "DWORD".
Field fieldNamed(std::string_view name)
{
    if (name == "DWORD")
        return {};
    const u8 bits = name.starts_with("BYTE_") ? 8 : 16;
    return {u8(bits * (name.back() - '0')), bits};
}

// Sub-dword addressing (SDWA).
void readFields(Statement &statement, Instruction &instruction)
{
    if (const auto name = statement.take("dst_sel"))
        instruction.operands[0].field = fieldNamed(*name);
    if (const auto name = statement.take("src0_sel"))
        instruction.operands[instruction.firstSource].field = fieldNamed(*name);
    if (const auto name = statement.take("src1_sel"))
        instruction.operands[instruction.firstSource + 1].field = fieldNamed(*name);
    if (const auto rest = statement.take("dst_unused"); rest && rest != "UNUSED_PAD")
        instruction.rest =
            rest == "UNUSED_SEXT" ? Instruction::SignExtended : Instruction::Preserved;
}

void readPackedHalves(Statement &statement, Instruction &instruction)
{
    const std::vector<i64> low = statement.takeList("op_sel");
    const std::vector<i64> high = statement.takeList("op_sel_hi");
    const std::vector<i64> negatesLow = statement.takeList("neg_lo");
    const std::vector<i64> negatesHigh = statement.takeList("neg_hi");
    for (int i = 0; i < sourceCount(instruction); ++i) {
        Operand &source = instruction.operands[1 + i];
        source.field = {u8(!low.empty() && low.at(i) ? 16 : 0), 16};
        source.highShift = high.empty() || high.at(i) ? 16 : 0;
        source.isNegated = !negatesLow.empty() && negatesLow.at(i);
        source.isHighNegated = !negatesHigh.empty() && negatesHigh.at(i);
    }
}

// Vega's 16-bit instructions with three sources choose a half of each register, and leave the
// other half of their destination alone.
void readHalves(Statement &statement, Instruction &instruction)
{
    const std::vector<i64> isHigh = statement.takeList("op_sel");
    const size_t sources = sourceCount(instruction);
    for (size_t i = 0; i < std::min(sources, isHigh.size()); ++i) {
        if (isHigh[i]
            && (instruction.sources[i] == Type::Half || instruction.sources[i] == Type::Int16))
            instruction.operands[1 + i].field = {16, 16};
    }
    const bool writesHigh =
        statement.mnemonic == "v_mad_mixhi_f16" || (isHigh.size() > sources && isHigh.back());
    const bool isNarrow = instruction.result == Type::Half || instruction.result == Type::Int16;
    if (isNarrow
        && (writesHigh
            || (sources == 3 && statement.mnemonic.find("_legacy") == std::string::npos))) {
        instruction.operands[0].field = {u8(writesHigh ? 16 : 0), 16};
        instruction.rest = Instruction::Preserved;
    }
}

template<typename Rule>
void fillLanes(LaneExchange &exchange, Rule sourceOf)
{
    for (int lane = 0; lane < Lanes; ++lane) {
        const int source = sourceOf(lane);
        exchange.sourceLanes.push_back(i8(source >= 0 && source < Lanes ? source : -1));
    }
}

// A row has sixteen lanes, and a bank is four lanes of each row.
LaneExchange readLaneExchange(Statement &statement)
{
    LaneExchange exchange;
    if (const std::vector<i64> quad = statement.takeList("quad_perm"); !quad.empty())
        fillLanes(exchange, [&](int lane) { return (lane & ~3) + quad.at(lane % 4); });
    else if (const auto n = statement.takeNumber("row_shl"))
        fillLanes(exchange, [&](int lane) { return lane % 16 + *n < 16 ? lane + *n : -1; });
    else if (const auto n = statement.takeNumber("row_shr"))
        fillLanes(exchange, [&](int lane) { return lane % 16 >= *n ? lane - *n : -1; });
    else if (const auto n = statement.takeNumber("row_ror"))
        fillLanes(exchange, [&](int lane) { return (lane & ~15) + ((lane - *n) & 15); });
    else if (statement.take("wave_shl"))
        fillLanes(exchange, [](int lane) { return lane + 1; });
    else if (statement.take("wave_shr"))
        fillLanes(exchange, [](int lane) { return lane - 1; });
    else if (statement.take("wave_rol"))
        fillLanes(exchange, [](int lane) { return (lane + 1) & 63; });
    else if (statement.take("wave_ror"))
        fillLanes(exchange, [](int lane) { return (lane - 1) & 63; });
    else if (statement.take("row_mirror"))
        fillLanes(exchange, [](int lane) { return lane ^ 15; });
    else if (statement.take("row_half_mirror"))
        fillLanes(exchange, [](int lane) { return lane ^ 7; });
    else if (const auto n = statement.takeNumber("row_bcast"))
        fillLanes(exchange, [&](int lane) { return (lane & ~*n) - 1; });
    require(!exchange.sourceLanes.empty());

    const i64 rows = statement.takeNumber("row_mask").value_or(15);
    const i64 banks = statement.takeNumber("bank_mask").value_or(15);
    for (int lane = 0; lane < Lanes; ++lane) {
        if (!(rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1))
            exchange.enabled &= ~(u64(1) << lane);
    }
    exchange.readsZero = statement.take("bound_ctrl").has_value();
    return exchange;
}

void readArithmeticModifiers(Statement &statement, Instruction &instruction)
{
    if (statement.take("clamp")) {
        instruction.clamps = isReal(instruction.result);
        // Saturating integer arithmetic has entries of its own.
        if (!instruction.clamps) {
            const Semantics *saturating =
                InstructionSet::instance().find(statement.mnemonic + " clamp");
            require(saturating);
            instruction.loop = saturating->loop;
        }
    }
    instruction.scale = float(statement.takeNumber("mul").value_or(1))
                        / float(statement.takeNumber("div").value_or(1));
    if (statement.mnemonic.starts_with("v_pk_"))
        readPackedHalves(statement, instruction);
    else
        readHalves(statement, instruction);
    readFields(statement, instruction);
    if (statement.isDpp)
        instruction.exchange = readLaneExchange(statement);
}

void readMemoryModifiers(Statement &statement, Instruction &instruction)
{
    // Its offset is printed as a pattern of lanes.
    if (statement.mnemonic == "ds_swizzle_b32")
        statement.take("offset");
    instruction.offsets = {i32(statement.takeNumber("offset").value_or(0)
                               + statement.takeNumber("offset0").value_or(0)),
                           i32(statement.takeNumber("offset1").value_or(0))};
    instruction.hasVectorOffset = statement.take("offen").has_value();
    instruction.hasVectorIndex = statement.take("idxen").has_value();
    instruction.loadsToShared =
        statement.mnemonic.starts_with("buffer_load") && statement.take("lds");
    // Besides that, these two only steer caches, of which there are none.
    instruction.returnsOld = statement.take("glc").has_value();
    statement.take("slc");
}

Instruction interpret(std::string_view text, bool isGfx8)
{
    Statement statement(text);
    if (isGfx8)
        statement.mnemonic = vegaName(statement.mnemonic);
    const Semantics *semantics = InstructionSet::instance().find(statement.mnemonic);
    require(semantics);
    Instruction instruction;
    static_cast<Semantics &>(instruction) = *semantics;
    if (!instruction.execute)
        return instruction;
    readOperands(statement, instruction);
    if (instruction.loop)
        readArithmeticModifiers(statement, instruction);
    else
        readMemoryModifiers(statement, instruction);
    require(!statement.hasModifiers());
    return instruction;
}

Instruction unsupported(std::string_view text)
{
    Instruction instruction;
    instruction.unsupportedText = text.substr(std::min(text.find_first_not_of("\t "), text.size()));
    instruction.endsBlock = true;
    instruction.execute = [](Wave &, const Instruction &self) {
        stopUnsupported("the instruction \"" + self.unsupportedText + '"');
    };
    return instruction;
}

} // namespace

// Never destroyed, since a kernel may still be running while the process exits.
const InstructionSet &InstructionSet::instance()
{
    static const InstructionSet *set = [] {
        auto *all = new InstructionSet;
        for (const auto add :
             {addScalarInstructions, addControlInstructions, addIntegerInstructions,
              addFloatInstructions, addComparisons, addCrossLaneInstructions, addMemoryInstructions,
              addAtomicInstructions})
            add(*all);
        return all;
    }();
    return *set;
}

void InstructionSet::add(const char *name, const Semantics &semantics, const char *suffix)
{
    std::string full = name;
    if (const size_t mark = full.find('%'); mark != std::string::npos)
        full.replace(mark, 1, suffix);
    m_semantics[full] = semantics;
}

const Semantics *InstructionSet::find(const std::string &name) const
{
    const auto found = m_semantics.find(name);
    return found == m_semantics.end() ? nullptr : &found->second;
}

Decoder::Decoder(const std::string &target)
    : m_isGfx8(target.starts_with("gfx8"))
{
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    m_disassembler =
        LLVMCreateDisasmCPU("amdgcn-amd-amdhsa", target.c_str(), nullptr, 0, nullptr, nullptr);
}

Decoder::~Decoder()
{
    LLVMDisasmDispose(m_disassembler);
}

Instruction Decoder::decode(std::span<const char> code, u64 address) const
{
    std::array<u32, LongestInstruction / 4> words = {};
    const size_t available = std::min(code.size(), LongestInstruction);
    std::memcpy(words.data(), code.data(), available);
    std::array<char, 256> text = {};
    const size_t size = LLVMDisasmInstruction(m_disassembler, reinterpret_cast<u8 *>(words.data()),
                                              available, address, text.data(), text.size());
    if (size == 0)
        std::snprintf(text.data(), text.size(), ".long 0x%08x", words[0]);
    Instruction instruction;
    try {
        instruction = interpret(text.data(), m_isGfx8);
    } catch (const std::logic_error &) {
        instruction = unsupported(text.data());
    }
    instruction.immediate = u16(words[0]);
    instruction.next = address + std::max<size_t>(size, 4);
    return instruction;
}
