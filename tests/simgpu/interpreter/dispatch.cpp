// Starts a kernel's workgroups as its descriptor asks, and takes turns between their waves. LLVM's
// "User Guide for AMDGPU Backend" describes the descriptor and the registers at a kernel's start.

#include "codecache.h"

#include <hsa/amd_hsa_kernel_code.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <memory>
#include <utility>

namespace {

using Triple = std::array<u32, 3>;

constexpr int InstructionsPerTurn = 4096;
constexpr size_t MostResidentGroups = 512;
constexpr u32 MostSharedBytes = 64 << 10;
constexpr u32 MostPrivateBytes = 1 << 20;
constexpr u32 MostGroupItems = 1024;

// The runtime's own kernels have the older amd_kernel_code_t, which agrees in these fields.
struct KernelDescriptor
{
    std::array<u32, 4> sizes;
    i64 entryOffset;
    std::array<u32, 6> reserved;
    u32 resources1;
    u32 resources2;
    u32 properties;
    u32 unused;
};
static_assert(offsetof(KernelDescriptor, properties)
              == offsetof(amd_kernel_code_t, kernel_code_properties));

struct Workgroup
{
    std::vector<std::unique_ptr<Wave>> waves;
    std::vector<char> shared;
};

u32 roundUp(u32 value, u32 step)
{
    return (value + step - 1) / step * step;
}

// Waves are large, so those that have ended are used again, with whatever their registers hold.
std::vector<std::unique_ptr<Wave>> &spareWaves()
{
    static auto *waves = new std::vector<std::unique_ptr<Wave>>;
    return *waves;
}

void noteOrigin(Wave &wave, const Instruction &instruction)
{
    const Operand &target = instruction.operands[0];
    const Operand &source = instruction.operands[1];
    if (instruction.origin == Origin::Unchanged || target.kind != Operand::Vector)
        return;
    const bool isComputed = instruction.origin == Origin::Computed
                            || (instruction.origin == Origin::Moved
                                && source.kind == Operand::Vector && wave.isComputed[source.index]);
    std::fill_n(&wave.isComputed[target.index], target.count, isComputed);
}

class KernelDispatch : public Dispatch
{
public:
    KernelDispatch(Bus &bus, const Launch &launch);
    Progress run() override;

private:
    enum class Turn { Working, Waiting, Finished };

    void readDescriptor();
    bool hasUnstartedGroups() const { return m_nextGroup[2] < m_groupCounts[2]; }
    void startGroup();
    void startWave(Wave &wave, const Triple &size, u32 firstItem);
    void setScalars(Wave &wave, const Triple &size, bool isFirst) const;
    Turn runGroup(Workgroup &group, int &budget);
    int runBlock(Wave &wave);

    static inline u64 s_dispatches = 0;
    const u64 m_number = ++s_dispatches;
    const Launch m_launch;
    GlobalMemory m_memory;
    CodeCache &m_code;
    KernelDescriptor m_descriptor = {};
    const Triple m_grid;
    const Triple m_groupSize;
    Triple m_groupCounts = {};
    Triple m_nextGroup = {};
    bool m_hasStarted = false;
    std::deque<Workgroup> m_groups;
};

KernelDispatch::KernelDispatch(Bus &bus, const Launch &launch)
    : m_launch(launch)
    , m_memory(bus, launch.results)
    , m_code(CodeCache::of(launch.target))
    , m_grid{launch.packet.grid_size_x, launch.packet.grid_size_y, launch.packet.grid_size_z}
    , m_groupSize{launch.packet.workgroup_size_x, launch.packet.workgroup_size_y,
                  launch.packet.workgroup_size_z}
{
}

void KernelDispatch::readDescriptor()
{
    const hsa_kernel_dispatch_packet_t &packet = m_launch.packet;
    std::memcpy(&m_descriptor, m_memory.at(packet.kernel_object, sizeof m_descriptor),
                sizeof m_descriptor);
    const u64 items = u64(m_groupSize[0]) * m_groupSize[1] * m_groupSize[2];
    if (items == 0 || items > MostGroupItems || packet.group_segment_size > MostSharedBytes
        || packet.private_segment_size > MostPrivateBytes)
        stopUnsupported("a workgroup of that size");
    if (m_descriptor.resources1
        & (AMD_COMPUTE_PGM_RSRC_ONE_FLOAT_ROUND_MODE_32
           | AMD_COMPUTE_PGM_RSRC_ONE_FLOAT_ROUND_MODE_16_64))
        stopUnsupported("rounding other than to the nearest");
    if (std::ranges::count(m_grid, 0) > 0)
        return;
    for (size_t axis = 0; axis < 3; ++axis)
        m_groupCounts[axis] = (m_grid[axis] - 1) / m_groupSize[axis] + 1;
}

// Workgroups run one after the other. Another is let in only when one sleeps, because it may be
// waiting for a later one.
Progress KernelDispatch::run()
{
    m_memory.forgetRanges();
    try {
        if (!std::exchange(m_hasStarted, true))
            readDescriptor();
        for (int budget = InstructionsPerTurn; budget > 0;) {
            if (m_groups.empty() && !hasUnstartedGroups())
                return {Progress::Finished, m_memory.lastResult};
            if (m_groups.empty())
                startGroup();
            const Turn turn = runGroup(m_groups.front(), budget);
            if (turn == Turn::Finished) {
                std::ranges::move(m_groups.front().waves, std::back_inserter(spareWaves()));
                m_groups.pop_front();
            } else if (turn == Turn::Waiting) {
                if (hasUnstartedGroups() && m_groups.size() < MostResidentGroups)
                    startGroup();
                m_groups.push_back(std::move(m_groups.front()));
                m_groups.pop_front();
            }
        }
        return {};
    } catch (const Progress &stop) {
        return stop;
    }
}

void KernelDispatch::startGroup()
{
    constexpr u32 SharedGranule = 512;
    Workgroup &group = m_groups.emplace_back();
    group.shared.resize(roundUp(m_launch.packet.group_segment_size, SharedGranule));
    // The last group along an axis may be smaller.
    Triple size = {};
    for (size_t axis = 0; axis < 3; ++axis)
        size[axis] =
            std::min(m_groupSize[axis], m_grid[axis] - m_nextGroup[axis] * m_groupSize[axis]);
    for (u32 item = 0; item < size[0] * size[1] * size[2]; item += Lanes) {
        if (spareWaves().empty())
            spareWaves().push_back(std::make_unique<Wave>());
        Wave &wave = *group.waves.emplace_back(std::move(spareWaves().back()));
        spareWaves().pop_back();
        wave.shared = group.shared;
        startWave(wave, size, item);
    }
    for (size_t axis = 0; ++m_nextGroup[axis] == m_groupCounts[axis] && axis < 2; ++axis)
        m_nextGroup[axis] = 0;
}

void KernelDispatch::startWave(Wave &wave, const Triple &size, u32 firstItem)
{
    constexpr u32 PrivateGranule = 16;
    constexpr u32 ClampsNan = 1 << 8;
    constexpr u32 FollowsIeee = 1 << 9;
    wave.state = Wave::Running;
    wave.pc = m_launch.packet.kernel_object + m_descriptor.entryOffset;
    wave.mode =
        (m_descriptor.resources1 >> AMD_COMPUTE_PGM_RSRC_ONE_FLOAT_ROUND_MODE_32_SHIFT & 0xff)
        | ClampsNan | FollowsIeee;
    wave.lastBlock = nullptr;
    wave.indexesRegisters = false;
    wave.isComputed = {};
    wave.memory = &m_memory;
    wave.scratch.resize(size_t(roundUp(m_launch.packet.private_segment_size, PrivateGranule))
                        * Lanes);
    setScalars(wave, size, firstItem == 0);

    const u32 lanes = std::min<u32>(Lanes, size[0] * size[1] * size[2] - firstItem);
    wave.setPair(Exec, ~u64(0) >> (Lanes - lanes));
    Triple item{firstItem % size[0], firstItem / size[0] % size[1], firstItem / size[0] / size[1]};
    for (u32 lane = 0; lane < lanes; ++lane) {
        for (u32 axis = 0; axis < 3; ++axis)
            wave.vector(axis)[lane] = item[axis];
        for (size_t axis = 0; ++item[axis] == size[axis] && axis < 2; ++axis)
            item[axis] = 0;
    }
}

void KernelDispatch::setScalars(Wave &wave, const Triple &size, bool isFirst) const
{
    // Swizzled, with four bytes for each of 64 lanes in turn, and without a limit.
    constexpr u64 ScratchStart = Wave::ScratchBase | u64(1) << 63;
    constexpr u64 ScratchLayout = u64(0x00e80000) << 32 | UINT32_MAX;
    u32 next = 0;
    const auto give = [&](u32 isWanted, std::initializer_list<u64> values, u32 width) {
        for (const u64 value : values) {
            if (isWanted)
                wave.setPair(std::exchange(next, next + width), value);
        }
    };
    const u32 user = m_descriptor.properties;
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
         {ScratchStart, ScratchLayout}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_DISPATCH_PTR, {m_launch.packetAddress}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_QUEUE_PTR, {m_launch.queueAddress}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_KERNARG_SEGMENT_PTR,
         {u64(m_launch.packet.kernarg_address)}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_DISPATCH_ID, {m_launch.id}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_FLAT_SCRATCH_INIT, {0}, 2);
    give(user & AMD_KERNEL_CODE_PROPERTIES_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE,
         {m_launch.packet.private_segment_size}, 1);

    const u32 system = m_descriptor.resources2;
    const u32 waves = roundUp(size[0] * size[1] * size[2], Lanes) / Lanes;
    next = (system & AMD_COMPUTE_PGM_RSRC_TWO_USER_SGPR_COUNT)
           >> AMD_COMPUTE_PGM_RSRC_TWO_USER_SGPR_COUNT_SHIFT;
    give(system & AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_WORKGROUP_ID_X, {m_nextGroup[0]}, 1);
    give(system & AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_WORKGROUP_ID_Y, {m_nextGroup[1]}, 1);
    give(system & AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_WORKGROUP_ID_Z, {m_nextGroup[2]}, 1);
    give(system & AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_WORKGROUP_INFO, {u32(isFirst) << 31 | waves},
         1);
    give(system & AMD_COMPUTE_PGM_RSRC_TWO_ENABLE_SGPR_PRIVATE_SEGMENT_WAVE_BYTE_OFFSET, {0}, 1);
}

// The waves take turns after every block, to stay about as close together as on a GPU. Libraries
// count on that: in rocSOLVER's Cholesky kernel, all waves read a value that the first one then
// overwrites, with no barrier in between.
KernelDispatch::Turn KernelDispatch::runGroup(Workgroup &group, int &budget)
{
    for (const auto &wave : group.waves) {
        if (wave->state == Wave::Running)
            budget -= runBlock(*wave) + 1;
    }
    const auto count = [&](Wave::State state) {
        return size_t(std::ranges::count(group.waves, state, &Wave::state));
    };
    if (count(Wave::Ended) == group.waves.size())
        return Turn::Finished;
    const bool hasSlept = count(Wave::Sleeping) > 0;
    const bool opensBarrier = !hasSlept && count(Wave::Running) == 0;
    for (const auto &wave : group.waves) {
        if (wave->state == (opensBarrier ? Wave::AtBarrier : Wave::Sleeping))
            wave->state = Wave::Running;
    }
    return hasSlept ? Turn::Waiting : Turn::Working;
}

// Returns the number of instructions.
int KernelDispatch::runBlock(Wave &wave)
{
    Block *block = wave.lastBlock ? wave.lastBlock->successor : nullptr;
    if (!block || block->address != wave.pc || block->checkedFor != m_number)
        block = &m_code.blockAt(wave.pc, m_memory, m_number);
    if (wave.lastBlock)
        wave.lastBlock->successor = block;
    wave.lastBlock = block;
    wave.pc += block->code.size();
    const bool watchesResults = m_memory.results != Results::Ignore;
    for (const Instruction &instruction : block->instructions) {
        instruction.execute(wave, instruction);
        if (watchesResults)
            noteOrigin(wave, instruction);
    }
    return int(block->instructions.size());
}

} // namespace

Dispatch *createDispatch(Bus &bus, const Launch &launch)
{
    return new KernelDispatch(bus, launch);
}
