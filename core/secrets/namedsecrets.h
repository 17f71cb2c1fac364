#pragma once

#include "maskedtext.h"

// Whether a variable, option or key of this name holds a credential: HF_TOKEN, --password.
bool namesSecret(const QString &name);

// The values of such names, in whatever language, file format or message they are written.
//
// Three things are weighed: how sure the name is ("password", or only "key"), how closely the value
// is tied to it ("=", or only the same sentence), and what the value looks like. The surer the
// first two are, the less is asked of the third.
void maskNamedSecrets(MaskedText &text);
