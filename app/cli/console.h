#pragma once

#include "core/advice/facts.h"

#include <QSize>

// The terminal. Whatever is printed through it has lost its own escape sequences.
namespace Console {

enum class Style { Plain, Bold, Dim, Good, Warning, Bad };

bool isInteractive(); // standard output is a terminal that can redraw
QSize size();

QString styled(const QString &text, Style style);
void write(const QString &styledText);
void line(const QString &text = {}, Style style = Style::Plain);
// Wraps at the terminal's width, and continues under the first word.
void paragraph(const QString &lead, Style leadStyle, const QString &text);
void field(const QString &label, const QString &value);
void facts(const QList<Fact> &facts);
void findings(const Findings &findings);
// The findings, and after an error how to ask for help.
void diagnosis(const Findings &found);
void json(const QJsonObject &document);
void error(const Error &error);

// Fails once anything could not be written to standard output.
Result<> checkOutput();

// Fails when there is nobody to ask, or what is asked about could not be shown.
Result<bool> confirm(const QString &question);

} // namespace Console
