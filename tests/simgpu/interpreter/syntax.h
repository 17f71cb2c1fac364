#pragma once

#include "instruction.h"

#include <map>
#include <optional>
#include <string_view>

// An operand as it is written. A constant's bits depend on the type that the instruction expects.
struct WrittenOperand
{
    Operand operand;
    std::optional<double> real;
    bool isLiteral = false; // 32 bits that follow the instruction, not a built-in constant

    Operand as(Type type) const;
};

// One line of LLVM's AMDGPU assembly: "v_add_f32_e64 v0, -|v1|, 1.0 clamp mul:2". What does not
// parse throws std::invalid_argument.
class Statement
{
public:
    explicit Statement(std::string_view line);

    // Each removes the modifier, so that those which nothing understood are left.
    std::optional<std::string_view> take(std::string_view name);
    std::optional<i64> takeNumber(std::string_view name);
    std::vector<i64> takeList(std::string_view name);
    bool hasModifiers() const { return !m_modifiers.empty(); }

    std::string mnemonic; // without the suffix that names the encoding
    bool isDpp = false;
    std::vector<WrittenOperand> operands;

private:
    std::map<std::string_view, std::string_view> m_modifiers;
};
