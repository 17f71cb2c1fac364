#pragma once

#include <QByteArray>

#include <string_view>

constexpr char TerminalEscape = '\x1b';

// The length of the escape sequence that the text starts with. One that breaks off ends with its
// line.
size_t terminalEscapeLength(std::string_view text);
QByteArray withoutTerminalEscapes(const QByteArray &text);
