#pragma once

#include "core/plan/choice.h"

struct Rejection
{
    QString stack;
    Text reason;
};

struct Advice
{
    std::optional<Choice> recommended;
    QList<Choice> alternatives;
    QList<Rejection> rejected;
    Findings findings; // about the machine and the recommended choice

    // The recommended one first.
    QList<Choice> choices() const
    {
        return recommended ? QList{*recommended} + alternatives : alternatives;
    }
};

QJsonObject toJson(const Advice &advice);
