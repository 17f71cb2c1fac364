#pragma once

#include "checkcontext.h"

// Every check, in the order in which they run.

enum class Presence {
    Absent,
    Incidental, // installed, but not for ROCm, or only because it came along with other packages
    Expected,
};

struct Check
{
    enum class Scope {
        Install,
        EachAgent,
        EachGpu,    // that programs get to see
        EachTwin,   // likewise, if there is another of its kind
        EachDevice, // likewise, but it can run on other devices too
    };

    QString id;
    CheckStage stage;
    Text title;
    Scope scope;
    std::function<Presence(const InstallUnderTest &)> presence;
    std::function<CheckResult(CheckContext &)> run;

    // The checks after whose failure this one would be pointless, or a risk.
    QStringList prerequisites() const;
    std::chrono::seconds timeout() const;
};

const QList<Check> &allChecks();

struct CheckSelection
{
    QStringList only;     // ids of checks and of stages; empty for all that is installed
    bool isQuick = false; // nothing above the third stage
    bool anyDevice = false;

    bool isEverything() const { return only.isEmpty() && !isQuick && !anyDevice; }
};

// Reads ids as people type them, and suggests the nearest for a typo.
Result<QStringList> parseCheckIds(const QString &typed);
// What was asked for by name is always among them, so that its absence is reported.
QList<Check> checksFor(const InstallUnderTest &install, const CheckSelection &selection);
