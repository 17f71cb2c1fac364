#pragma once

#include "core/plan/choice.h"

// One question to the catalogue: what do these GPUs, on this machine, get for this request?
struct AdviceInput
{
    const Catalogue &catalogue;
    const Machine &machine;
    const Request &request;
    QList<Gpu> gpus;
    QStringList components; // wanted, with those that they need
};

// The choice that a stack amounts to, or why it cannot be used.
tl::expected<Choice, Text> fitStack(const AdviceInput &input, const Stack &stack);
