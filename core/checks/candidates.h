#pragma once

#include "installundertest.h"

#include "core/machine/machine.h"

// One change to the environment that has helped someone with such a GPU.
struct Candidate
{
    QString id;
    Text title;
    Text cost;           // what is known of it beforehand
    StringMap variables; // an empty one is unset
    bool mayHang = false;
};

using Candidates = QList<Candidate>;

// Those that apply and would change something. The machine has the install's variables.
Candidates candidatesFor(const Catalogue &catalogue, const InstallUnderTest &install,
                         const Machine &machine);

// Each set of them that does not contradict itself: the smallest first, and among those the safest.
QList<Candidates> combinationsOf(const Candidates &candidates);
StringMap variablesOf(const Candidates &candidates);
bool mayHang(const Candidates &candidates);
// As lines for a POSIX shell.
QString shellLinesFor(const StringMap &variables);
