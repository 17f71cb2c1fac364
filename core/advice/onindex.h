#pragma once

#include "core/plan/choice.h"

// What the recent answers of a choice's index, or of the mirror that is named, say of a release.
// Without such answers every release is taken to be there.

// With its Pythons narrowed to those that have a wheel; nothing if it is not there.
std::optional<TorchRelease> asOnIndex(TorchRelease release, const Choice &choice,
                                      const Catalogue &catalogue, const QString &mirror);
// For the chosen release and components, if the index has been asked for their sizes.
std::optional<qint64> bytesOnIndex(const Choice &choice, const Catalogue &catalogue,
                                   const QString &mirror);
