#pragma once

// Bit operations that the scalar and the vector unit both have.

#include "instruction.h"

#include <bit>

template<typename T>
constexpr u32 BitsIn = sizeof(T) * 8;

template<typename T>
T reverseBits(T value)
{
    T reversed = 0;
    for (u32 i = 0; i < BitsIn<T>; ++i)
        reversed |= (value >> i & 1) << (BitsIn<T> - 1 - i);
    return reversed;
}

// A signed type extends the field's sign.
template<typename T>
T extractBits(T value, u32 offset, u32 width)
{
    if (width == 0)
        return 0;
    const T shifted = value >> offset % BitsIn<T>;
    const u32 unused = width < BitsIn<T> ? BitsIn<T> - width : 0;
    return T(shifted << unused) >> unused;
}

template<typename T>
T bitMask(u32 width, u32 offset)
{
    return ((T(1) << width % BitsIn<T>)-1) << offset % BitsIn<T>;
}

// These three give -1 where there is no such bit.
template<typename T>
i32 firstOneFromTop(T value)
{
    return value ? std::countl_zero(value) : -1;
}

template<typename T>
i32 firstOneFromBottom(T value)
{
    return value ? std::countr_zero(value) : -1;
}

template<typename T>
i32 firstUnlikeSign(T value)
{
    return firstOneFromTop(std::make_unsigned_t<T>(value < 0 ? ~value : value));
}
