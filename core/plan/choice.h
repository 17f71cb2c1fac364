#pragma once

#include "core/machine/machine.h"

// What the user wants to be different from the default. Every member may be empty.
struct Wishes
{
    QStringList gpus; // PCI addresses
    QStringList targets;
    QString stack;
    QString rocm;
    QString pytorch;
    QString python;
    std::optional<QStringList> components;
    QString product = {}; // the shop name of a card in another machine
};

// Lower bounds; docs/source-stacks.md says how those of a build are made.
struct Estimate
{
    std::optional<qint64> downloadBytes;
    std::optional<qint64> diskBytes;
    std::optional<qint64> seconds;
};

// A stack, fitted to a machine.
struct Choice
{
    Stack stack;
    QList<Gpu> gpus;
    QStringList targets;     // the GPUs' own
    QStringList codeTargets; // whose code they will run; differs under an override
    TorchRelease release;
    QString namedRocm; // as the user gave them, if at all; no other release may stand in
    QString namedPytorch;
    Python python; // with no path if that version has yet to be installed
    QString base;  // the installed ROCm that it builds on
    QStringList components;
    QStringList missingComponents;
    QStringList recipes;      // of a build: the stack's own and those of the components
    QStringList buildOptions; // recipes too, but they hold whichever packages are built
    StringMap environment;
    QStringList unsetVariables;
    Evidence evidence = Evidence::Untested;
    QList<Text> reasons;
    Estimate estimate;
    Findings findings;

    bool usesOverride() const { return targets != codeTargets; }
    bool hasPyTorch() const { return components.contains("torch"); }
    bool lacksMemoryOn(const Machine &machine) const;
    Text summary() const { return describeVersions(stack.rocm, hasPyTorch(), release.torch); }
};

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

QJsonObject toJson(const Choice &choice);
QJsonObject toJson(const Advice &advice);
