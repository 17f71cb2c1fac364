#include "codecache.h"

#include <algorithm>
#include <map>

// Never destroyed, since a kernel may still be running while the process exits.
CodeCache &CodeCache::of(const std::string &target)
{
    static auto *caches = new std::map<std::string, CodeCache *>;
    CodeCache *&cache = (*caches)[target];
    if (!cache)
        cache = new CodeCache(target);
    return *cache;
}

CodeCache::CodeCache(const std::string &target)
    : m_decoder(target)
{
}

Block &CodeCache::blockAt(u64 address, GlobalMemory &memory, u64 dispatchNumber)
{
    Block &block = m_blocks[address];
    if (block.checkedFor == dispatchNumber)
        return block;
    const char *code = memory.at(address, 4);
    if (block.code.empty() || !memory.bus.rangeAt(address).holds(address, block.code.size())
        || !std::equal(block.code.begin(), block.code.end(), code)) {
        block = {};
        block.address = address;
        decode(block, memory);
    }
    block.checkedFor = dispatchNumber;
    return block;
}

void CodeCache::decode(Block &block, GlobalMemory &memory) const
{
    const MemoryRange range = memory.bus.rangeAt(block.address);
    const std::span code = std::span(range.host, range.size).subspan(block.address - range.address);
    size_t size = 0;
    for (bool hasEnded = false; !hasEnded && size < code.size();) {
        Instruction instruction = m_decoder.decode(code.subspan(size), block.address + size);
        size = instruction.next - block.address;
        hasEnded = instruction.endsBlock;
        if (instruction.execute)
            block.instructions.push_back(std::move(instruction));
    }
    block.code.assign(code.data(), code.data() + std::min(size, code.size()));
}
