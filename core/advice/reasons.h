#pragma once

#include "core/plan/choice.h"

// Why a choice suits this machine, the weightiest reason first.
QList<Text> reasonsFor(const Choice &choice, const Catalogue &catalogue, const Machine &machine);
