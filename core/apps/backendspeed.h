#pragma once

#include "core/checks/observer.h"
#include "core/machine/machine.h"
#include "core/store/installedapplication.h"

// How fast each of llama.cpp's back ends runs a model. Which one wins depends on the GPU, the
// model and the release, so it is measured.
struct BackendSpeed
{
    Backend backend;
    double promptRate = 0; // tokens a second
    double answerRate = 0;
    std::optional<Error> error = {};
};

// Blocks for minutes.
Result<QList<BackendSpeed>> measureBackends(const InstalledApplication &application,
                                            const QString &model, const Catalogue &catalogue,
                                            const Machine &machine,
                                            const Observer<BackendSpeed> &observer);
// The one that takes least for a prompt with its answer; null if none ran.
const BackendSpeed *fastestOf(const QList<BackendSpeed> &speeds);
Text describe(const BackendSpeed &speed);
QJsonObject toJson(const BackendSpeed &speed);
