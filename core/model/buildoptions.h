#pragma once

#include "core/base/json.h"

constexpr int MostJobs = 4096;

// How a plan is carried out.
struct BuildOptions
{
    bool downloadsFirst = false;
    bool downloadsOnly = false; // for wheels; the setup stays unfinished
    bool skipsAudit = false;
    int stallSeconds = 600;
    QString distccHosts = {};
    bool usesIcecream = false;
    QStringList skipped = {}; // packages; what needs them is left out too
    StringMap variables = {}; // for every command; one without a value is dropped

    // The program that sends host code to other machines; empty if there is none.
    QString remoteCompiler() const;
};

QJsonObject toJson(const BuildOptions &options);
BuildOptions buildOptionsFromJson(const QJsonObject &json);
