#pragma once

#include "core/plan/choice.h"

// One question to the catalogue: what do these GPUs, on this machine, get for these wishes?
struct Question
{
    const Catalogue &catalogue;
    const Machine &machine;
    const Wishes &wishes;
    QList<Gpu> gpus;
    QStringList components; // wanted, with those that they need
};

// The choice that a stack amounts to, or why it cannot be used.
tl::expected<Choice, Text> fitStack(const Question &question, const Stack &stack);
