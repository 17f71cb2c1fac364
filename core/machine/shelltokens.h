#pragma once

#include <QStringList>

#include <functional>
#include <optional>

// The words of a shell script, and what they stand for.

enum class ShellSyntax { Posix, Fish }; // the first serves bash and zsh

struct ShellToken
{
    QString text; // as written, with its quotes; the end of a line is ";"
    int line = 0;
    bool isOperator = false;
};

// Without comments, redirections and here-documents. Fish's "and" and "or" become && and ||.
QList<ShellToken> splitShellScript(const QString &script, ShellSyntax syntax);

// Nothing for a variable that is unset, or whose value is not known.
using VariableLookup = std::function<std::optional<QString>(const QString &name)>;

// Removes quotes and fills in variables. Nothing if only running the script would tell.
std::optional<QString> expandShellWord(const QString &word, ShellSyntax syntax,
                                       const VariableLookup &lookUp);
