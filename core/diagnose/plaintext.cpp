#include "plaintext.h"

#include "core/base/terminalescapes.h"

#include <QUtf8StringView>

#include <algorithm>
#include <array>

using namespace std::string_view_literals;

namespace {

bool isOrdinary(char c)
{
    return (c >= ' ' && c < '\x7f' && c != '[') || c == '\t';
}

// "[01;31m", and the "[K" that GCC puts after it.
size_t bareColourLength(std::string_view text)
{
    const size_t end = text.find_first_not_of("0123456789;", 1);
    if (end == text.npos || text[end] != 'm')
        return 0;
    const std::string_view rest = text.substr(end + 1);
    if (rest.starts_with("[K"))
        return end + 3;
    // Not "[main]" or "[12ms]".
    const bool isWord = end == 1 || rest.starts_with("s]") || rest.starts_with(']');
    return isWord ? 0 : end + 1;
}

void dropSpelledEscape(std::string &output)
{
    for (const std::string_view spelling : {"^["sv, "␛"sv, "\\x1b"sv, "\\033"sv, "\\u001b"sv}) {
        if (output.ends_with(spelling))
            output.resize(output.size() - spelling.size());
    }
}

size_t appendCharacter(std::string &output, std::string_view text)
{
    const auto lead = uchar(text.front());
    const std::string_view character = text.substr(0, lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2);
    if (lead < 0xc2 || !QByteArrayView(character.data(), qsizetype(character.size())).isValidUtf8())
        return 1;
    const bool isInvisible = character < "\u00a0" || character == "\ufeff" || character == "\ufffd"
                             || (character >= "\u200b" && character <= "\u200f")
                             || (character >= "\xe2\x80\xa8" && character <= "\xe2\x80\xae")
                             || (character >= "\xe2\x81\xa6" && character <= "\xe2\x81\xa9");
    if (!isInvisible)
        output += character == "\u00a0" ? " "sv : character;
    return character.size();
}

} // namespace

void appendAsPlainText(std::string &output, std::string_view line)
{
    while (true) {
        const auto ordinary =
            size_t(std::find_if(line.begin(), line.end(), [](char c) { return !isOrdinary(c); })
                   - line.begin());
        output += line.substr(0, ordinary);
        line.remove_prefix(ordinary);
        if (line.empty())
            return;
        size_t used = 1;
        if (line.front() == TerminalEscape) {
            used = terminalEscapeLength(line);
        } else if (line.front() != '[') {
            used = appendCharacter(output, line);
        } else if (const size_t colour = bareColourLength(line)) {
            dropSpelledEscape(output);
            used = colour;
        } else {
            output += '[';
        }
        line.remove_prefix(std::min(used, line.size()));
    }
}
