#pragma once

#include <QByteArray>

// A Llama model in the GGUF format, of two layers with random weights, and the same each time. It
// has the 4-bit, 8-bit and half-precision matrices that real ones have, and it writes only letters.
QByteArray tinyLanguageModel();

// Long enough for the kernels that read a prompt in batches. In each of the 16 steps that follow
// it, the best token leads by a log-probability of about 2 or more, beyond any rounding.
constexpr char TinyModelPrompt[] = "can the graphics unit work as it should";
constexpr int TinyModelSteps = 16;
