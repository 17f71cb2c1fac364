#include "wave.h"

#include <algorithm>

void stopUnsupported(const std::string &reason)
{
    throw Progress{Progress::Unsupported, 0, reason};
}

void GlobalMemory::findRange(u64 address, u64 bytes, bool isWrite)
{
    auto found = std::ranges::find_if(
        m_ranges, [&](const MemoryRange &range) { return range.holds(address, bytes); });
    if (found == m_ranges.end())
        *--found = bus.rangeAt(address);
    std::rotate(m_ranges.begin(), found, found + 1);
    if (!m_ranges[0].holds(address, bytes) || (isWrite && !m_ranges[0].isWritable))
        throw Progress{Progress::PageFault, address};
}
