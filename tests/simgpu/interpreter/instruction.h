#pragma once

// A decoded instruction, and the table that gives each mnemonic its meaning. The meanings follow
// AMD's "GCN3" and "Vega" instruction set manuals.

#include <array>
#include <cstdint>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;

constexpr int Lanes = 64;

struct Instruction;
struct Wave;

// A mask has one bit for each lane.
enum class Type : u8 { None, Mask, Int16, Int32, Int64, UInt64, Half, Float, Double };

constexpr bool isWide(Type type)
{
    return type == Type::Int64 || type == Type::UInt64 || type == Type::Double;
}

constexpr bool isReal(Type type)
{
    return type >= Type::Half;
}

template<typename T>
constexpr Type typeOf()
{
    if (std::is_same_v<T, bool>)
        return Type::Mask;
    if (std::is_floating_point_v<T>)
        return sizeof(T) == 4 ? Type::Float : Type::Double;
    if (sizeof(T) == 8)
        return std::is_signed_v<T> ? Type::Int64 : Type::UInt64;
    return sizeof(T) == 2 ? Type::Int16 : Type::Int32;
}

// The hardware's numbers for the scalar registers that have names.
enum ScalarRegister : u16 { FlatScratch = 102, Vcc = 106, M0 = 124, Exec = 126 };

// Some bits of a register.
struct Field
{
    u8 shift = 0;
    u8 bits = 32;
};

struct Operand
{
    enum Kind : u8 { Off, Vector, Scalar, Constant };

    Kind kind = Off;
    Type type = Type::Int32;
    u16 index = 0;
    u8 count = 1; // of registers
    Field field = {};
    bool extendsSign = false;
    bool isAbsolute = false;
    bool isNegated = false;
    // A packed instruction is computed twice, the second time with these.
    u8 highShift = 0;
    bool isHighNegated = false;
    u64 value = 0;
};

// Computes all lanes. Each argument is one row of lanes, or two rows for 64-bit values.
using LaneLoop = void (*)(u32 *result, const u32 *a, const u32 *b, const u32 *c);
using Handler = void (*)(Wave &wave, const Instruction &instruction);

// Where the value that an instruction leaves in a vector register comes from.
enum class Origin : u8 { Unchanged, Computed, Moved, Loaded };

// A kernel's mode may ask for denormal numbers to be flushed to zero, in single precision.
enum class Denormals : u8 { Irrelevant, ByMode, Kept };

struct Semantics
{
    Handler execute = nullptr; // none for an instruction that has no effect here
    LaneLoop loop = nullptr;
    Type result = Type::None;
    std::array<Type, 3> sources = {};
    Origin origin = Origin::Unchanged;
    Denormals denormals = Denormals::Irrelevant;
    bool hasCarry = false; // a mask, which is the second operand
    bool endsBlock = false;
};

// Data-parallel primitives (DPP): each lane takes its first source from another lane.
struct LaneExchange
{
    std::vector<i8> sourceLanes; // negative where there is none; empty without DPP
    u64 enabled = ~u64(0);
    bool readsZero = false; // from a missing lane; otherwise the result is not written
};

struct Instruction : Semantics
{
    // What becomes of the bits beside the field that is written.
    enum Rest : u8 { Cleared, SignExtended, Preserved };

    std::array<Operand, 5> operands;
    u8 operandCount = 0;
    u8 firstSource = 0;

    Rest rest = Cleared;
    bool clamps = false;
    float scale = 1;
    LaneExchange exchange;

    std::array<i32, 2> offsets = {};
    bool hasVectorOffset = false;
    bool hasVectorIndex = false;
    bool returnsOld = false;
    bool loadsToShared = false;

    u16 immediate = 0; // the low half of the first word
    u64 next = 0;      // the address of the following instruction
    std::string unsupportedText;

    const Operand &source(int number) const { return operands[firstSource + number]; }
};

class InstructionSet
{
public:
    static const InstructionSet &instance();

    // A "%" in the name stands for the suffix.
    void add(const char *name, const Semantics &semantics, const char *suffix = "");
    const Semantics *find(const std::string &name) const;

private:
    std::unordered_map<std::string, Semantics> m_semantics;
};

void addScalarInstructions(InstructionSet &set);
void addControlInstructions(InstructionSet &set);
void addIntegerInstructions(InstructionSet &set);
void addFloatInstructions(InstructionSet &set);
void addComparisons(InstructionSet &set);
void addCrossLaneInstructions(InstructionSet &set);
void addMemoryInstructions(InstructionSet &set);
void addAtomicInstructions(InstructionSet &set);
