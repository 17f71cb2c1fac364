#include "syntax.h"

#include "interpreter.h"

#include <bit>
#include <charconv>
#include <numbers>
#include <stdexcept>

namespace {

using std::string_view;

bool strip(string_view &text, string_view prefix, string_view suffix = {})
{
    if (!text.starts_with(prefix) || !text.ends_with(suffix))
        return false;
    text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
    return true;
}

i64 parseNumber(string_view text)
{
    const bool isNegative = strip(text, "-");
    const int base = strip(text, "0x") ? 16 : 10;
    u64 value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    if (error != std::errc() || end != text.end())
        throw std::invalid_argument("not a number");
    return i64(isNegative ? -value : value);
}

// At blanks and commas, but not within brackets.
std::vector<string_view> splitWords(string_view line)
{
    std::vector<string_view> words;
    int depth = 0;
    for (size_t start = 0, i = 0; i <= line.size(); ++i) {
        const char character = i < line.size() ? line[i] : ' ';
        depth += (character == '(' || character == '[') - (character == ')' || character == ']');
        if (depth > 0 || (character != ' ' && character != '\t' && character != ','))
            continue;
        if (i > start)
            words.push_back(line.substr(start, i - start));
        start = i + 1;
    }
    return words;
}

std::optional<Operand> namedOperand(string_view name)
{
    static constexpr std::pair<string_view, u16> Pairs[] = {
        {"vcc", Vcc}, {"exec", Exec}, {"flat_scratch", FlatScratch}};
    for (const auto &[pair, index] : Pairs) {
        string_view half = name;
        if (strip(half, pair) && (half.empty() || half == "_lo" || half == "_hi")) {
            return Operand{.kind = Operand::Scalar,
                           .index = u16(index + (half == "_hi")),
                           .count = u8(half.empty() ? 2 : 1)};
        }
    }
    if (name == "m0")
        return Operand{.kind = Operand::Scalar, .index = M0};
    if (name == "src_shared_base")
        return Operand{.kind = Operand::Constant, .value = SharedAperture};
    if (name == "src_private_base")
        return Operand{.kind = Operand::Constant, .value = PrivateAperture};
    if (name == "off")
        return Operand{};
    return std::nullopt;
}

// "v7" or "s[4:7]".
std::optional<Operand> numberedRegister(string_view name)
{
    Operand operand{.kind = name.starts_with('v') ? Operand::Vector : Operand::Scalar};
    if (!(strip(name, "v") || strip(name, "s")) || name.find_first_of("[0123456789") != 0)
        return std::nullopt;
    strip(name, "[", "]");
    const size_t colon = name.find(':');
    operand.index = u16(parseNumber(name.substr(0, colon)));
    if (colon != string_view::npos)
        operand.count = u8(parseNumber(name.substr(colon + 1)) - operand.index + 1);
    return operand;
}

bool isNumber(string_view word)
{
    strip(word, "-");
    return word.find_first_of("0123456789") == 0;
}

std::optional<WrittenOperand> parseOperand(string_view word)
{
    const bool extendsSign = strip(word, "sext(", ")");
    const bool isNegated = strip(word, "neg(", ")") || (!isNumber(word) && strip(word, "-"));
    const bool isAbsolute = strip(word, "|", "|");
    WrittenOperand written{{.kind = Operand::Constant}, {}};
    if (isNumber(word) && word.find('.') != string_view::npos) {
        std::from_chars(word.begin(), word.end(), written.real.emplace());
        // The only one that is printed rounded.
        if (word.starts_with("0.159"))
            written.real = std::numbers::inv_pi / 2;
    } else if (isNumber(word)) {
        written.operand.value = u64(parseNumber(word));
        written.isLiteral = word.starts_with("0x");
    } else if (const auto named = namedOperand(word)) {
        written.operand = *named;
    } else if (const auto numbered = numberedRegister(word)) {
        written.operand = *numbered;
    } else if (!strip(word, "hwreg(") && !strip(word, "sendmsg(") && !strip(word, "gpr_idx(")) {
        // Those three are read from the instruction's own bits.
        return std::nullopt;
    }
    written.operand.extendsSign = extendsSign;
    written.operand.isNegated = isNegated;
    written.operand.isAbsolute = isAbsolute;
    return written;
}

} // namespace

Operand WrittenOperand::as(Type type) const
{
    Operand result = operand;
    result.type = type;
    if (real && isWide(type))
        result.value = std::bit_cast<u64>(*real);
    else if (real && (type == Type::Half || type == Type::Int16))
        result.value = std::bit_cast<u16>(_Float16(*real));
    else if (real)
        result.value = std::bit_cast<u32>(float(*real));
    else if (isLiteral && type == Type::Double)
        result.value <<= 32;
    else if (isLiteral && type == Type::Int64)
        result.value = u64(i32(result.value));
    return result;
}

Statement::Statement(string_view line)
{
    const std::vector<string_view> words = splitWords(line);
    if (words.empty())
        throw std::invalid_argument("no mnemonic");
    string_view name = words.front();
    isDpp = name.ends_with("_dpp");
    for (const string_view encoding : {"_e32", "_e64", "_sdwa", "_dpp"})
        strip(name, "", encoding);
    mnemonic = name;
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
        const size_t colon = word->find(':');
        if (const auto operand = parseOperand(*word))
            operands.push_back(*operand);
        else
            m_modifiers[word->substr(0, colon)] =
                colon == word->npos ? "" : word->substr(colon + 1);
    }
}

std::optional<string_view> Statement::take(string_view name)
{
    const auto modifier = m_modifiers.extract(name);
    return modifier ? std::optional(modifier.mapped()) : std::nullopt;
}

std::optional<i64> Statement::takeNumber(string_view name)
{
    const auto text = take(name);
    return text ? std::optional(parseNumber(*text)) : std::nullopt;
}

std::vector<i64> Statement::takeList(string_view name)
{
    string_view text = take(name).value_or("");
    strip(text, "[", "]");
    std::vector<i64> numbers;
    for (const string_view word : splitWords(text))
        numbers.push_back(parseNumber(word));
    return numbers;
}
