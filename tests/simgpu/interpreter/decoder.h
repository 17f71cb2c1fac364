#pragma once

#include "instruction.h"

#include <span>

// Has LLVM disassemble machine code, and turns its text into instructions. The text is LLVM's
// stable interface, and is the same for both targets, whose encodings differ.
class [[gnu::visibility("default")]] Decoder
{
public:
    static constexpr size_t LongestInstruction = 8;

    explicit Decoder(const std::string &target);
    ~Decoder();
    Decoder(const Decoder &) = delete;
    Decoder &operator=(const Decoder &) = delete;

    // What cannot be understood becomes an instruction that stops the kernel when it is reached.
    Instruction decode(std::span<const char> code, u64 address) const;

private:
    void *m_disassembler = nullptr;
    bool m_isGfx8 = false;
};
