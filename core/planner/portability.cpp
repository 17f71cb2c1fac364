#include "portability.h"

#include "core/advice/advise.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/findings/variablefindings.h"
#include "core/machine/sysroot.h"
#include "core/process/runprogram.h"
#include "core/store/packagecache.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

namespace {

Result<> addLibraryNeeds(const QStringList &files, QMap<QString, QStringList> &libraries)
{
    static const QRegularExpression fact(
        R"(\(NEEDED\).*\[(?<needed>.+)\]|Version: \d+ +File: (?<file>\S+)|  Name: (?<version>\S+) +Flags: none)");
    const ProgramResult listing =
        queryTool(QStringList{"readelf", "--wide", "--dynamic", "--version-info", "--"} + files);
    if (listing.end != ProgramResult::End::Exited)
        return failure("missing-build-dependency",
                       Text::tr("The program “%1” is not installed.").arg(QString("readelf")));
    QString library;
    for (const QRegularExpressionMatch &match : fact.globalMatch(listing.text())) {
        if (match.hasCaptured(u"version")) {
            libraries[library].append(match.captured("version"));
        } else {
            library = match.captured("needed") + match.captured("file");
            libraries[library];
        }
    }
    return {};
}

// Where the loader finds each library of this machine's own architecture.
StringMap systemLibraries()
{
    static const QRegularExpression entry(R"(\t(\S+) \(libc6,[^)]*\) => (.+))");
    StringMap paths;
    const QString listing = queryTool({"ldconfig", "-p"}).text();
    for (const QRegularExpressionMatch &match : entry.globalMatch(listing)) {
        if (!paths.contains(match.captured(1)))
            paths.insert(match.captured(1), match.captured(2));
    }
    return paths;
}

// The names of the versions that a library defines are among its strings.
QStringList versionsLackedBy(const QString &path, const QStringList &versions)
{
    QFile file(path);
    const uchar *mapping = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView bytes(mapping, mapping ? file.size() : 0);
    return filtered(versions, [&](const QString &version) {
        return !bytes.contains(version.toLatin1() + '\0');
    });
}

QList<Text> libraryMisfits(const HostNeeds &needs, const Setup &setup, const Machine &machine)
{
    const StringMap system = systemLibraries();
    const auto numberIn = [](const QString &name) {
        return leadingVersion(name.section(u'_', -1));
    };
    QList<Text> reasons;
    for (const auto &[library, versions] : needs.libraries.asKeyValueRange()) {
        QStringList places = mapped(setup.libraryFolders, [name = library](const QString &folder) {
            return folder + u'/' + name;
        });
        places = filtered(places << system.value(library),
                          [](const QString &path) { return QFile::exists(path); });
        if (places.isEmpty()) {
            reasons.append(
                Text::tr("It needs the library %1, which is not installed.").arg(library));
            continue;
        }
        const QStringList lacking = versionsLackedBy(places.first(), versions);
        if (lacking.isEmpty())
            continue;
        const QString newest = *std::ranges::max_element(lacking, {}, numberIn);
        reasons.append(
            newest.startsWith("GLIBC_2")
                ? Text::tr("It needs glibc %1, and this machine has %2.")
                      .arg(numberIn(newest).toString(), machine.glibc)
                : Text::tr("It needs a newer %1, one that has %2.").arg(library, newest));
    }
    return reasons;
}

QStringList cpuFlags()
{
    return Sysroot().table("/proc/cpuinfo", u':').value("flags").split(u' ');
}

} // namespace

Result<HostNeeds> hostNeedsOf(const Setup &setup, const QList<Manifest> &packages)
{
    constexpr qsizetype FilesAtOnce = 100;
    static const QRegularExpression pythonFolder(R"(^lib(?:64)?/(python3\.\d+)$)");
    HostNeeds needs{QSysInfo::currentCpuArchitecture(), {}, {}, {}};
    QStringList programs;
    QStringList ownNames;
    for (const Manifest &package : packages) {
        if (const auto record = CachedPackage(package.name, package.key).record())
            needs.cpuFeatures += record->cpuFeatures;
        for (const FileEntry &entry : package.files) {
            ownNames.append(lastPart(entry.path));
            if (isProgramOrLibrary(setup.prefix, entry))
                programs.append(setup.prefix + u'/' + entry.path);
            if (const auto match = pythonFolder.match(entry.path); match.hasMatch())
                needs.pythons.append(match.captured(1));
        }
    }
    for (qsizetype at = 0; at < programs.size(); at += FilesAtOnce)
        RETURN_ON_ERROR(addLibraryNeeds(programs.mid(at, FilesAtOnce), needs.libraries));
    for (const QString &name : std::as_const(ownNames))
        needs.libraries.remove(name);
    for (QStringList &versions : needs.libraries)
        versions.removeDuplicates();
    needs.cpuFeatures.removeDuplicates();
    needs.pythons.removeDuplicates();
    return needs;
}

QList<Text> misfits(const HostNeeds &needs, const Setup &setup, const Machine &machine)
{
    if (needs.architecture != QSysInfo::currentCpuArchitecture())
        return {Text::tr("It was built for %1 processors, and this machine is %2.")
                    .arg(needs.architecture, QSysInfo::currentCpuArchitecture())};
    QList<Text> reasons = libraryMisfits(needs, setup, machine);
    const QStringList flags = cpuFlags();
    const QStringList lacking = filtered(
        needs.cpuFeatures, [&](const QString &feature) { return !flags.contains(feature); });
    if (!lacking.isEmpty())
        reasons.append(Text::tr("It was compiled for a CPU with %1, which this one lacks.")
                           .arg(lacking.join(", ")));
    for (const QString &python : needs.pythons) {
        if (QStandardPaths::findExecutable(python).isEmpty())
            reasons.append(
                Text::tr("Its Python packages need %1, which is not installed.").arg(python));
    }
    return reasons;
}

Setup withoutThisMachine(const Catalogue &catalogue, Setup setup)
{
    QStringList names = visibilityVariables() + overrideVariablesIn(setup.environment);
    for (const Rule &rule : catalogue.rules)
        names += rule.environment.keys();
    for (const QString &name : std::as_const(names))
        setup.environment.remove(name);
    setup.unsetVariables.removeIf([](const QString &name) {
        return visibilityVariables().contains(name)
               || name.startsWith(OverrideVariable + QString("_"));
    });
    setup.workaround.clear();
    return setup;
}

Setup fittedTo(const Machine &machine, const Catalogue &catalogue, const Setup &setup)
{
    Setup fitted = withoutThisMachine(catalogue, setup);
    Request request;
    request.stack = setup.stack;
    request.targets = filtered(setup.targets, [&](const QString &target) {
        return findBy(machine.gpus, &Gpu::target, target) != nullptr;
    });
    if (request.targets.isEmpty())
        return fitted;
    // The user's own recipes have no stack to ask, and get no variables at an install either.
    const Result<Advice> advice = advise(catalogue, machine, request);
    if (advice && advice->recommended) {
        fitted.environment.insert(advice->recommended->environment);
        fitted.unsetVariables += advice->recommended->unsetVariables;
        fitted.unsetVariables.removeDuplicates();
    }
    return fitted;
}

QJsonObject toJson(const HostNeeds &needs)
{
    QJsonObject libraries;
    for (const auto &[library, versions] : needs.libraries.asKeyValueRange())
        libraries.insert(library, toJson(versions));
    return {{"architecture", needs.architecture},
            {"libraries", libraries},
            {"cpu_features", toJson(needs.cpuFeatures)},
            {"pythons", toJson(needs.pythons)}};
}

HostNeeds hostNeedsFromJson(const QJsonObject &json)
{
    HostNeeds needs{json["architecture"].toString(),
                    {},
                    toStringList(json["cpu_features"]),
                    toStringList(json["pythons"])};
    const QJsonObject libraries = json["libraries"].toObject();
    for (auto it = libraries.constBegin(); it != libraries.constEnd(); ++it)
        needs.libraries.insert(it.key(), toStringList(it.value()));
    return needs;
}
