#pragma once

#include "text.h"

// Splits a list as people type it: with commas, semicolons or spaces, quoted or not.
QStringList splitTypedList(const QString &typed);

Text inOneList(const QList<Text> &names);

// "Did you mean ...?" where a candidate is close, else the list of candidates.
Text suggestion(const QString &typed, const QStringList &candidates);

// "NAME=value" for each variable.
QStringList assignmentsOf(const QMap<QString, QString> &variables);

// Quotes for a POSIX shell, only where needed.
QString shellQuoted(const QString &word);
QString shellCommand(const QStringList &words);

// Replaces each half of a surrogate pair that stands alone. In a text with one, a regular
// expression matches nothing at all, and so would neither mask nor clean it.
QString wellFormed(const QString &text);
// Drops terminal escapes and control characters, so that foreign text stays text on screen.
QString printable(const QString &text);

Text formatDecimal(double value, int decimals);
Text formatBytes(qint64 bytes);
Text formatDuration(qint64 seconds);
// For estimates: rounded, so as not to promise more than is known.
Text formatRoughDuration(qint64 seconds);
