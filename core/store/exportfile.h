#pragma once

#include "manifest.h"

// An export is an archive of this file, and of the built packages' own archives and records, or
// else of the setup's wheels and their lock.
constexpr char DescriptionFile[] = "/build.json";

QJsonObject exportedJson(const Manifest &package);
Manifest exportedPackageFromJson(const QJsonObject &json);

// The verb is "create" or "extract". Blocks.
Result<> runArchiver(const QString &verb, const QString &archive, const QString &folder);
Result<QString> makeScratchFolder();
