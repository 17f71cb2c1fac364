#pragma once

#include <QString>

// What a value looks like, for where its name or its place does not settle whether it is secret.

// It has a stretch of at least this length that a program made up: "c0ffee12", unlike "float16".
bool looksGenerated(const QString &value, qsizetype shortest);
// Also what a person made up: "hunter2" or "s!cret", unlike a word, a version or a path.
bool looksLikePassword(const QString &value);
// Upper case, lower case and digits alternate as in no name. This needs no label to be suspect.
bool looksRandom(QStringView value);
// It stands where a value would: "None", "$HF_TOKEN", "required".
bool isPlaceholder(const QString &value);
