#include "buildoptions.h"

QString BuildOptions::remoteCompiler() const
{
    if (!distccHosts.isEmpty())
        return "distcc";
    return usesIcecream ? QString("icecc") : QString();
}

QJsonObject toJson(const BuildOptions &options)
{
    return {
        {"download_first", options.downloadsFirst}, {"skip_audit", options.skipsAudit},
        {"stall_seconds", options.stallSeconds},    {"distcc_hosts", orNull(options.distccHosts)},
        {"icecream", options.usesIcecream},         {"skipped", toJson(options.skipped)},
        {"env", toJson(options.variables)},         {"download_only", options.downloadsOnly}};
}

BuildOptions buildOptionsFromJson(const QJsonObject &json)
{
    return {.downloadsFirst = json["download_first"].toBool(),
            .downloadsOnly = json["download_only"].toBool(),
            .skipsAudit = json["skip_audit"].toBool(),
            .stallSeconds = json["stall_seconds"].toInt(BuildOptions().stallSeconds),
            .distccHosts = json["distcc_hosts"].toString(),
            .usesIcecream = json["icecream"].toBool(),
            .skipped = toStringList(json["skipped"]),
            .variables = toStringMap(json["env"])};
}
