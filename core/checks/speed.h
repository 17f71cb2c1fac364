#pragma once

#include "checkhistory.h"
#include "figure.h"
#include "observer.h"

struct SpeedOptions
{
    bool anyDevice = false;
    bool withPyTorch = true;
    double secondsEach = 0.5;
    std::optional<std::chrono::seconds> timeout = {}; // for each child
};

struct SpeedReport
{
    Figures figures;
    Findings findings; // why some are missing
    bool hasHung = false;
    RunRecord record; // compared with the last speed test

    bool isComplete() const { return !figures.isEmpty() && findings.isEmpty(); }
};

// These block for a minute or so; the observer gets all the figures so far.

SpeedReport measureSpeed(const Catalogue &catalogue, const InstallUnderTest &install,
                         const SpeedOptions &options, const Observer<Figures> &observer);
// Also compares the figures with the last ones, and keeps them unless it is cancelled.
SpeedReport runSpeedTest(const Catalogue &catalogue, const InstallUnderTest &install,
                         const SpeedOptions &options, const Observer<Figures> &observer);

QJsonObject toJson(const SpeedReport &report);
