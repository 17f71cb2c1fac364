#pragma once

#include "maskedtext.h"

constexpr char SecretMask[] = "<secret>";

// Tokens, passwords and private keys, by their form or by what stands before them.
void maskSecrets(MaskedText &text);
// The same for a text that is about to be cut. If masking fails, none of the text is left.
QString withSecretsMasked(const QString &text);

// The password of an address, and the parts of its path that are tokens.
QStringList secretsInAddress(const QString &address);
