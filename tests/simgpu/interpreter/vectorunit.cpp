// Brings the operands of a vector instruction into rows of lanes, and writes its result back, with
// all the modifiers that the encodings allow.

#include "lanewise.h"
#include "wave.h"

#include <algorithm>
#include <immintrin.h>
#include <utility>

namespace {

constexpr u64 AllLanes = ~u64(0);
constexpr int Batch = 8; // lanes in one of the processor's registers

template<int Count>
struct alignas(64) Rows : std::array<u32, Count * Lanes>
{
};

template<typename Function>
void fillRow(u32 *row, Function valueOf)
{
#pragma GCC ivdep
    for (int lane = 0; lane < Lanes; ++lane)
        row[lane] = valueOf(lane);
}

__m256i loadBatch(const u32 *lanes)
{
    return _mm256_loadu_si256(reinterpret_cast<const __m256i *>(lanes));
}

void storeBatch(u32 *lanes, __m256i values)
{
    _mm256_storeu_si256(reinterpret_cast<__m256i *>(lanes), values);
}

// Moves the bit of each of the batch's lanes to that lane's sign.
__m256i signsOf(u64 mask, int firstLane)
{
    return _mm256_sllv_epi32(_mm256_set1_epi32(int(mask >> firstLane)),
                             _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24));
}

u64 maskOf(const u32 *row)
{
    u64 mask = 0;
    for (int lane = 0; lane < Lanes; lane += Batch) {
        const __m256i signs = _mm256_slli_epi32(loadBatch(row + lane), 31);
        mask |= u64(_mm256_movemask_ps(_mm256_castsi256_ps(signs))) << lane;
    }
    return mask;
}

void copyLanes(u32 *to, const u32 *from, u64 mask)
{
    for (int lane = 0; lane < Lanes; lane += Batch) {
        const __m256i chosen = _mm256_srai_epi32(signsOf(mask, lane), 31);
        storeBatch(to + lane,
                   _mm256_blendv_epi8(loadBatch(to + lane), loadBatch(from + lane), chosen));
    }
}

void widenHalves(u32 *to, const u32 *from)
{
    for (int lane = 0; lane < Lanes; lane += Batch) {
        const __m256i low = _mm256_and_si256(loadBatch(from + lane), _mm256_set1_epi32(0xffff));
        const __m128i halves =
            _mm_packus_epi32(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1));
        storeBatch(to + lane, _mm256_castps_si256(_mm256_cvtph_ps(halves)));
    }
}

void roundToHalves(u32 *row)
{
    for (int lane = 0; lane < Lanes; lane += Batch) {
        const __m128i halves =
            _mm256_cvtps_ph(_mm256_castsi256_ps(loadBatch(row + lane)), _MM_FROUND_TO_NEAREST_INT);
        storeBatch(row + lane, _mm256_cvtepu16_epi32(halves));
    }
}

const u32 *applyModifiers(const Operand &operand, const u32 *rows, u32 *spare)
{
    if (operand.field.bits != 32) {
        const int up = 32 - operand.field.shift - operand.field.bits;
        const int down = 32 - operand.field.bits;
        if (operand.extendsSign)
            fillRow(spare, [&](int lane) { return i32(rows[lane] << up) >> down; });
        else
            fillRow(spare, [&](int lane) { return rows[lane] << up >> down; });
        rows = spare;
    }
    if (operand.type == Type::Half) {
        widenHalves(spare, rows);
        rows = spare;
    }
    if (!operand.isAbsolute && !operand.isNegated)
        return rows;
    const int top = isWide(operand.type) ? Lanes : 0;
    const u32 sign = operand.type == Type::Int16 ? 1U << 15 : 1U << 31;
    const u32 kept = operand.isAbsolute ? ~sign : ~0U;
    const u32 flipped = operand.isNegated ? sign : 0;
    if (top != 0)
        fillRow(spare, [&](int lane) { return rows[lane]; });
    fillRow(spare + top, [&](int lane) { return (rows[top + lane] & kept) ^ flipped; });
    return spare;
}

// Returns the registers themselves where they need no change, and otherwise the spare rows.
const u32 *readSource(Wave &wave, const Operand &operand, u32 *spare)
{
    if (operand.kind == Operand::Vector)
        return applyModifiers(operand, wave.vector(operand.index), spare);
    const u64 value = wave.read(operand);
    if (operand.type == Type::Mask) {
        for (int lane = 0; lane < Lanes; lane += Batch)
            storeBatch(spare + lane, _mm256_srli_epi32(signsOf(value, lane), 31));
        return spare;
    }
    fillRow(spare, [&](int) { return u32(value); });
    if (isWide(operand.type))
        fillRow(spare + Lanes, [&](int) { return u32(value >> 32); });
    return applyModifiers(operand, spare, spare);
}

// Returns the lanes that write their result.
u64 exchangeLanes(const LaneExchange &exchange, u64 active, const u32 *from, u32 *to)
{
    u64 writing = active & exchange.enabled;
    for (int lane = 0; lane < Lanes; ++lane) {
        const int source = exchange.sourceLanes[lane];
        const bool exists = source >= 0 && (active >> source & 1);
        to[lane] = exists ? from[source] : 0;
        if (!exists && !exchange.readsZero)
            writing &= ~(u64(1) << lane);
    }
    return writing;
}

template<typename T>
void scaleAndClamp(const Instruction &instruction, u32 *rows)
{
    for (int lane = 0; lane < Lanes; ++lane) {
        const T value = laneValue<T>(rows, lane) * instruction.scale;
        // In this order, NaN becomes zero.
        setLane(rows, lane, instruction.clamps ? std::min(T(1), std::max(T(0), value)) : value);
    }
}

void finishResult(const Instruction &instruction, u32 *rows)
{
    if (instruction.clamps || instruction.scale != 1) {
        if (instruction.result == Type::Double)
            scaleAndClamp<double>(instruction, rows);
        else
            scaleAndClamp<float>(instruction, rows);
    }
    if (instruction.result == Type::Half)
        roundToHalves(rows);
}

void placeInField(const Instruction &instruction, const u32 *old, u32 *row)
{
    const int shift = instruction.operands[0].field.shift;
    const int unused = 32 - instruction.operands[0].field.bits;
    const u32 mask = ~0U >> unused << shift;
    const u32 kept = instruction.rest == Instruction::Preserved ? ~mask : 0;
    if (instruction.rest == Instruction::SignExtended)
        fillRow(row, [&](int lane) { return u32(i32(row[lane] << unused) >> unused) << shift; });
    else
        fillRow(row, [&](int lane) { return (row[lane] << shift & mask) | (old[lane] & kept); });
}

void writeResult(Wave &wave, const Instruction &instruction, u32 *rows, u64 active)
{
    const Operand &target = instruction.operands[0];
    if (instruction.hasCarry)
        wave.write(instruction.operands[1], maskOf(rows + CarryRow) & active);
    if (instruction.result == Type::Mask)
        return wave.write(target, maskOf(rows) & active);
    u32 *registers = wave.vector(target.index);
    if (target.field.bits != 32)
        placeInField(instruction, registers, rows);
    copyLanes(registers, rows, active);
    if (isWide(instruction.result))
        copyLanes(registers + Lanes, rows + Lanes, active);
}

// The processor does the flushing. Its setting is slow to change, so that is done only on need.
void chooseFlushing(const Wave &wave, Denormals denormals)
{
    constexpr u32 AllowsSingleDenormals = 3 << 4;
    constexpr u32 Flushing = _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON;
    static bool isFlushing = false;
    const bool flushes = denormals == Denormals::ByMode && !(wave.mode & AllowsSingleDenormals);
    if (denormals != Denormals::Irrelevant && std::exchange(isFlushing, flushes) != flushes)
        _mm_setcsr((_mm_getcsr() & ~Flushing) | (flushes ? Flushing : 0));
}

void compute(Wave &wave, const Instruction &instruction)
{
    chooseFlushing(wave, instruction.denormals);
    std::array<Rows<2>, 3> spare;
    std::array<const u32 *, 3> sources = {};
    for (int i = 0; i < 3 && instruction.sources[i] != Type::None; ++i)
        sources[i] = readSource(wave, instruction.source(i), spare[i].data());
    u64 active = wave.exec();
    Rows<1> exchanged;
    if (!instruction.exchange.sourceLanes.empty()) {
        active = exchangeLanes(instruction.exchange, active, sources[0], exchanged.data());
        sources[0] = exchanged.data();
    }

    const Operand &target = instruction.operands[0];
    const bool fillsRegister = active == AllLanes && target.kind == Operand::Vector
                               && target.count == 1 && target.field.bits == 32
                               && !instruction.hasCarry;
    Rows<3> rows;
    u32 *result = fillsRegister ? wave.vector(target.index) : rows.data();
    instruction.loop(result, sources[0], sources[1], sources[2]);
    finishResult(instruction, result);
    if (!fillsRegister)
        writeResult(wave, instruction, result, active);
}

// After s_set_gpr_idx_on, M0 holds an index and says which operands it is added to.
[[gnu::noinline]] void computeIndexed(Wave &wave, Instruction instruction)
{
    const u32 m0 = wave.scalars[M0];
    for (int i = 0; i < 4; ++i) {
        Operand &operand = instruction.operands[i < 3 ? instruction.firstSource + i : 0];
        if (operand.kind == Operand::Vector && (m0 >> (12 + i) & 1))
            operand.index = (operand.index + m0) % Wave::VectorRegisters;
    }
    compute(wave, instruction);
}

} // namespace

void runLanewise(Wave &wave, const Instruction &instruction)
{
    if (wave.indexesRegisters)
        computeIndexed(wave, instruction);
    else
        compute(wave, instruction);
}

void runPacked(Wave &wave, const Instruction &instruction)
{
    std::array<Rows<1>, 2> halves;
    for (const bool isHigh : {false, true}) {
        std::array<Rows<1>, 3> spare;
        std::array<const u32 *, 3> sources = {};
        for (int i = 0; i < 3 && instruction.sources[i] != Type::None; ++i) {
            Operand operand = instruction.source(i);
            if (isHigh) {
                operand.field.shift = operand.highShift;
                operand.isNegated = operand.isHighNegated;
            }
            sources[i] = readSource(wave, operand, spare[i].data());
        }
        instruction.loop(halves[isHigh].data(), sources[0], sources[1], sources[2]);
        finishResult(instruction, halves[isHigh].data());
    }
    fillRow(halves[0].data(), [&](int lane) { return halves[0][lane] | halves[1][lane] << 16; });
    copyLanes(wave.vector(instruction.operands[0].index), halves[0].data(), wave.exec());
}
