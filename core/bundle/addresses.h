#pragma once

#include "core/secrets/maskedtext.h"

// IP, hardware and e-mail addresses. Loopback stays, and so do versions of four numbers.
void maskAddresses(MaskedText &text);
// Serial numbers by their labels, and UUIDs. Hashes stay.
void maskSerials(MaskedText &text);
