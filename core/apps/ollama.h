#pragma once

#include "core/base/json.h"

#include <QUrl>

// The user's own ollama. We do not install, start or change it. All of these block.

constexpr char OllamaId[] = "ollama";

struct Ollama
{
    QString program;
    QUrl address;    // empty if OLLAMA_HOST names another machine, which is not ours to ask
    QString version; // empty unless it answers
    bool isService = false;
    QString serviceUser = {};
    StringMap variables = {}; // the service's, or else this user's

    bool isFound() const { return !program.isEmpty() || !version.isEmpty(); }
};

Ollama findOllama();
// Of its service, since that last started; empty if it is none, or the journal is closed to us.
QStringList logOf(const Ollama &ollama);
