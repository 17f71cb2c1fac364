#pragma once

// Makes a vector instruction out of a function of one lane's values. The function's types say how
// the operands are read. Only the bare loop is a template; vectorunit.cpp does everything else.

#include "instruction.h"

#include <bit>

template<typename T>
struct WithCarry
{
    T value;
    bool carry;
};

// A result's carries follow its two rows.
constexpr int CarryRow = 2 * Lanes;

void runLanewise(Wave &wave, const Instruction &instruction);
void runPacked(Wave &wave, const Instruction &instruction);

template<typename T>
T laneValue(const u32 *rows, int lane)
{
    if constexpr (sizeof(T) == 8)
        return std::bit_cast<T>(rows[lane] | u64(rows[Lanes + lane]) << 32);
    else if constexpr (sizeof(T) == 4)
        return std::bit_cast<T>(rows[lane]);
    else
        return T(rows[lane]);
}

template<typename T>
void setLane(u32 *rows, int lane, T value)
{
    if constexpr (sizeof(T) == 8) {
        rows[lane] = u32(std::bit_cast<u64>(value));
        rows[Lanes + lane] = u32(std::bit_cast<u64>(value) >> 32);
    } else if constexpr (sizeof(T) == 4) {
        rows[lane] = std::bit_cast<u32>(value);
    } else {
        rows[lane] = u16(value);
    }
}

template<typename T>
void setLane(u32 *rows, int lane, WithCarry<T> result)
{
    setLane(rows, lane, result.value);
    rows[CarryRow + lane] = result.carry;
}

template<typename Function, typename A, typename B = void, typename C = void>
[[gnu::flatten]] void computeLanes(u32 *result, const u32 *a, const u32 *b, const u32 *c)
{
    // The result may be one of the sources, but no lane depends on another.
#pragma GCC ivdep
    for (int i = 0; i < Lanes; ++i) {
        if constexpr (std::is_void_v<B>)
            setLane(result, i, Function()(laneValue<A>(a, i)));
        else if constexpr (std::is_void_v<C>)
            setLane(result, i, Function()(laneValue<A>(a, i), laneValue<B>(b, i)));
        else
            setLane(result, i,
                    Function()(laneValue<A>(a, i), laneValue<B>(b, i), laneValue<C>(c, i)));
    }
}

template<typename Function, typename Result, typename... Sources>
Semantics describeLanes(Result (Function::*)(Sources...) const)
{
    Semantics semantics{runLanewise,
                        computeLanes<Function, Sources...>,
                        typeOf<Result>(),
                        {typeOf<Sources>()...},
                        Origin::Computed};
    if (std::is_same_v<Result, double> || (std::is_same_v<Sources, double> || ...))
        semantics.denormals = Denormals::Kept;
    else if (std::is_same_v<Result, float> || (std::is_same_v<Sources, float> || ...))
        semantics.denormals = Denormals::ByMode;
    if constexpr (std::is_class_v<Result>) {
        semantics.result = typeOf<decltype(Result::value)>();
        semantics.hasCarry = true;
    }
    return semantics;
}

template<typename Function>
Semantics lanewise(Function)
{
    return describeLanes(&Function::operator());
}

// Half precision is computed in single precision, and rounded afterwards.
inline Semantics inHalfPrecision(Semantics semantics)
{
    for (Type &type : semantics.sources)
        type = type == Type::Float ? Type::Half : type;
    semantics.result = semantics.result == Type::Float ? Type::Half : semantics.result;
    return semantics;
}

// Two 16-bit values in each register.
inline Semantics packed(Semantics semantics)
{
    semantics.execute = runPacked;
    return semantics;
}
