#pragma once

#include <QString>

// Replaces each half of a surrogate pair that stands alone. In a text with one, a regular
// expression matches nothing at all, and so would neither mask nor clean it.
inline QString wellFormed(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}
