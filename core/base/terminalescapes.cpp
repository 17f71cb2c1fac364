#include "terminalescapes.h"

size_t terminalEscapeLength(std::string_view text)
{
    const auto at = [&](size_t index) { return index < text.size() ? text[index] : '\n'; };
    size_t end = 2;
    switch (at(1)) {
    case '[': // parameters, and then a letter: colours and cursor moves
        while (at(end) >= ' ' && at(end) < '@')
            ++end;
        return at(end) >= '@' && at(end) <= '~' ? end + 1 : end;
    case ']': // a title or a link, up to a bell or a string terminator
        while (at(end) != '\a' && at(end) != TerminalEscape && at(end) != '\n')
            ++end;
        if (at(end) == '\a')
            return end + 1;
        return at(end) == TerminalEscape && at(end + 1) == '\\' ? end + 2 : end;
    case '(':
    case ')': // a character set
        return at(end) > ' ' ? end + 1 : end;
    default:
        return 1;
    }
}

QByteArray withoutTerminalEscapes(const QByteArray &text)
{
    QByteArray plain;
    std::string_view rest(text.constData(), size_t(text.size()));
    while (true) {
        const size_t start = std::min(rest.find(TerminalEscape), rest.size());
        plain.append(rest.data(), qsizetype(start));
        if (start == rest.size())
            return plain;
        rest.remove_prefix(start + terminalEscapeLength(rest.substr(start)));
    }
}
