// The vector unit's comparisons.

#include "lanewise.h"
#include "wave.h"

#include <cmath>
#include <limits>

namespace {

void compareIntoExec(Wave &wave, const Instruction &instruction)
{
    runLanewise(wave, instruction);
    wave.setPair(Exec, wave.read(instruction.operands[0]));
}

void addBothForms(InstructionSet &set, const std::string &name, Semantics semantics)
{
    set.add("v_cmp_%", semantics, name.c_str());
    semantics.execute = compareIntoExec;
    set.add("v_cmpx_%", semantics, name.c_str());
}

// The mask has a bit for each class: two kinds of NaN, then from -infinity up to +infinity.
template<typename T>
bool isOfClass(T value, u32 mask, T leastNormal = std::numeric_limits<T>::min())
{
    using Bits = std::conditional_t<sizeof(T) == 8, u64, u32>;
    constexpr int QuietBit = std::numeric_limits<T>::digits - 2;
    const T size = std::abs(value);
    const u32 rank = (size > 0) + (size >= leastNormal) + (size > std::numeric_limits<T>::max());
    const u32 ofNumber = std::copysign(T(1), value) < 0 ? 5 - rank : 6 + rank;
    return mask >> (std::isnan(value) ? u32(std::bit_cast<Bits>(value) >> QuietBit & 1) : ofNumber)
           & 1;
}

template<typename T>
void addComparisonsOf(InstructionSet &set, const std::string &type)
{
    const auto add = [&](const std::string &condition, const Semantics &semantics) {
        addBothForms(set, condition + '_' + type, semantics);
        if (std::is_same_v<T, float>)
            addBothForms(set, condition + "_f16", inHalfPrecision(semantics));
    };
    add("eq", lanewise([](T a, T b) { return a == b; }));
    add("lt", lanewise([](T a, T b) { return a < b; }));
    add("le", lanewise([](T a, T b) { return a <= b; }));
    add("gt", lanewise([](T a, T b) { return a > b; }));
    add("ge", lanewise([](T a, T b) { return a >= b; }));
    add(std::is_integral_v<T> ? "ne" : "neq", lanewise([](T a, T b) { return a != b; }));
    if constexpr (std::is_floating_point_v<T>) {
        add("lg", lanewise([](T a, T b) { return a < b || a > b; }));
        add("nlg", lanewise([](T a, T b) { return !(a < b || a > b); }));
        add("nlt", lanewise([](T a, T b) { return !(a < b); }));
        add("nle", lanewise([](T a, T b) { return !(a <= b); }));
        add("ngt", lanewise([](T a, T b) { return !(a > b); }));
        add("nge", lanewise([](T a, T b) { return !(a >= b); }));
        add("o", lanewise([](T a, T b) { return !std::isunordered(a, b); }));
        add("u", lanewise([](T a, T b) { return std::isunordered(a, b); }));
        Semantics classify = lanewise([](T a, u32 mask) { return isOfClass(a, mask); });
        classify.denormals = Denormals::Kept;
        addBothForms(set, "class_" + type, classify);
    }
}

} // namespace

void addComparisons(InstructionSet &set)
{
    addComparisonsOf<i16>(set, "i16");
    addComparisonsOf<u16>(set, "u16");
    addComparisonsOf<i32>(set, "i32");
    addComparisonsOf<u32>(set, "u32");
    addComparisonsOf<i64>(set, "i64");
    addComparisonsOf<u64>(set, "u64");
    addComparisonsOf<float>(set, "f32");
    addComparisonsOf<double>(set, "f64");
    addBothForms(set, "class_f16", inHalfPrecision(lanewise([](float a, u32 mask) {
                     return isOfClass(a, mask, 0x1p-14F);
                 })));
}
