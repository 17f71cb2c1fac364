#pragma once

#include "decoder.h"
#include "wave.h"

// Instructions up to a branch or a barrier.
struct Block
{
    u64 address = 0;
    std::vector<char> code;
    std::vector<Instruction> instructions;
    u64 checkedFor = 0;         // the last dispatch that compared the code with what is in memory
    Block *successor = nullptr; // the one that followed last time
};

// Code is decoded when it is first reached, and again only if other code has taken its place.
class CodeCache
{
public:
    static CodeCache &of(const std::string &target);

    // The number is unique to a dispatch, and not zero.
    Block &blockAt(u64 address, GlobalMemory &memory, u64 dispatchNumber);

private:
    explicit CodeCache(const std::string &target);
    void decode(Block &block, GlobalMemory &memory) const;

    Decoder m_decoder;
    std::unordered_map<u64, Block> m_blocks;
};
