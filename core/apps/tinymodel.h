#pragma once

#include <QByteArray>

// A Llama model in the GGUF format, of two layers with random weights, and the same each time. It
// has the 4-bit, 8-bit and half-precision matrices that real ones have, and it writes only letters.
QByteArray tinyLanguageModel();

// Long enough for the kernels that read a prompt in batches.
constexpr char TinyModelPrompt[] = "does this graphics card count right";
