#include "environmentchanges.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/softwarescan.h"
#include "core/plan/pythoninstaller.h"
#include "core/store/environmentjournal.h"
#include "core/store/setuppython.h"
#include "core/store/wheelrecord.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

// resources/wheels comes to the same answers once it has the wheels, and stops where it finds more.

namespace {

using Kind = PlannedChange::Kind;

struct InstalledPackage
{
    QString name;
    QString version;
    QString folder;
    bool isOurs = false;
};

QList<InstalledPackage> packagesIn(const Setup &setup, const QString &site)
{
    static const QRegularExpression folderName(R"(\A([^-]+)(?:-([^-]+).*)?\.(?:dist|egg)-info\z)");
    static const QRegularExpression separators("[_.]+");
    const WheelRecord record = loadWheelRecord(setup.prefix);
    QList<InstalledPackage> found;
    for (const QString &entry : entriesOf(site)) {
        if (const QRegularExpressionMatch match = folderName.match(entry); match.hasMatch()) {
            const QString name = match.captured(1).toLower().replace(separators, "-");
            const QString version = match.captured(2);
            found.append({name, version, site + u'/' + entry,
                          !version.isEmpty() && record.value(name).version == version});
        }
    }
    return found;
}

bool isAsRecorded(const QFileInfo &file, const QString &hash, const QString &size,
                  const QDateTime &recorded)
{
    if (size.isEmpty() && file.isSymLink())
        return true;
    if (!size.isEmpty() && file.size() != size.toLongLong())
        return false;
    if (file.lastModified() <= recorded)
        return true;
    const QByteArray digest =
        QByteArray::fromHex(sha256OfFile(file.filePath()).value_or("").toLatin1());
    return hash.toLatin1()
           == "sha256="
                  + digest.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

// Each with the name of its package. Where two supply the same file, either one's will do.
StringMap editedFilesOf(const QList<InstalledPackage> &packages)
{
    StringMap edited;
    QSet<QString> unchanged;
    for (const InstalledPackage &package : packages) {
        const QString record = package.folder + "/RECORD";
        const QDateTime recorded = QFileInfo(record).lastModified();
        for (const QString &row : readTextFile(record, 64 << 20).value_or("").split(u'\n')) {
            QString name = row.section(u',', 0, -3);
            if (name.startsWith(u'"'))
                name = name.sliced(1).removeIf([](QChar c) { return c == u'"'; });
            const QFileInfo file(QDir::cleanPath(package.folder + "/../" + name));
            if (name.endsWith(".pyc") || name.contains(".dist-info/") || !file.isFile())
                continue;
            if (isAsRecorded(file, row.section(u',', -2, -2), row.section(u',', -1), recorded))
                unchanged.insert(file.filePath());
            else
                edited.insert(file.filePath(), package.name);
        }
    }
    for (const QString &file : std::as_const(unchanged))
        edited.remove(file);
    return edited;
}

// The version that each of the release's packages will have, if it is known beforehand.
StringMap wantedVersions(const Plan &plan)
{
    static const QRegularExpression requirement(R"(\A([a-z]+)(?:\[.*\])?(?:==(.+))?\z)");
    StringMap versions;
    for (const PlannedPackage &package : plan.packages) {
        const QStringList arguments = package.commands.value(0).arguments;
        const qsizetype candidate = arguments.indexOf("--candidate");
        if (candidate < 0)
            continue;
        // They follow the stack, its ROCm and its index.
        for (const QString &argument : arguments.mid(candidate + 4)) {
            const QRegularExpressionMatch match = requirement.match(argument);
            if (!match.hasMatch())
                break;
            versions.insert(match.captured(1), match.captured(2));
        }
    }
    versions.insert(toStringMap(loadReleaseRecord(plan.setup.prefix).value("pins")));
    return versions;
}

bool comesWithTheRelease(const QString &name, const StringMap &wanted)
{
    static const QRegularExpression ofRocm(R"(\A(rocm\z|rocm-sdk-))");
    static const QRegularExpression ofTorch(R"(\A(amd-torch|(pytorch-)?triton(-rocm)?\z))");
    return ofRocm.match(name).hasMatch()
           || (wanted.contains("torch") && ofTorch.match(name).hasMatch());
}

// What only a PyTorch for CUDA needed, or works only with that one.
QStringList cudaLeftovers(const QString &environment)
{
    static const QRegularExpression ofCuda(R"(\A(nvidia-|cuda-))");
    const QString kept = filesOfCutInstall(environment);
    const std::optional<Installation> replaced =
        kept.isEmpty() ? std::nullopt : findPyTorch({}, kept);
    if (replaced.value_or(findPyTorch({}, environment).value_or(Installation())).build != "cuda")
        return {};
    QList<InstalledWheel> wheels = wheelsOnceRestored(environment);
    const QStringList leftovers =
        QStringList(withAllTheyNeed({{"torch", {}, {}}}, wheels).values()).filter(ofCuda)
        << "xformers";
    wheels.removeIf([](const InstalledWheel &wheel) { return wheel.name == "torch"; });
    QList<Requirement> staying;
    for (const QString &name : without(mapped(wheels, &InstalledWheel::name), leftovers))
        staying.append({name, {}, {}});
    return without(leftovers, withAllTheyNeed(staying, wheels).values());
}

// What an earlier run found in its way only when it had the wheels.
StringMap furtherChanges(const Setup &setup, const QList<InstalledPackage> &packages)
{
    StringMap afterOf;
    const QString folder = recordFolder(setup.prefix) + "/further-changes";
    for (const QString &file : entriesOf(folder)) {
        const QJsonObject changes =
            loadJson(folder + u'/' + file).value_or(QJsonObject()).value("changes").toObject();
        for (const QString &name : changes.keys()) {
            // The user may have upgraded the package since.
            const InstalledPackage *found = findBy(packages, &InstalledPackage::name, name);
            if (!found || found->version == changes[name]["before"].toString())
                afterOf.insert(name, changes[name]["after"].toString());
        }
    }
    return afterOf;
}

} // namespace

void listEnvironmentChanges(Plan &plan)
{
    if (std::ranges::none_of(plan.packages, runsInstaller))
        return;
    const Setup &setup = plan.setup;
    const QDir environment(setup.pythonEnvironment);
    const QList<InstalledPackage> packages = packagesIn(setup, sitePackagesOf(setup));
    QList<InstalledPackage> ours = filtered(packages, std::mem_fn(&InstalledPackage::isOurs));
    const StringMap further = furtherChanges(setup, packages);
    const bool hasRelease = !loadReleaseRecord(setup.prefix).isEmpty();
    StringMap wanted = wantedVersions(plan);
    wanted.insert(further);

    // Packages cannot move to another version of Python. They stay in their folder, unused.
    const Setup earlier = loadSetup(setup.prefix).value_or(setup);
    if (ownsItsEnvironment(setup) && earlier.python != setup.python && !hasItsPython(earlier)) {
        plan.changes.append({Kind::Replace, "Python", earlier.python, setup.python});
        for (const InstalledPackage &found : packagesIn(setup, sitePackagesOf(earlier))) {
            if (found.isOurs)
                ours.append(found);
            else if (found.name != "pip" && found.name != "setuptools")
                plan.changes.append({Kind::Remove, found.name, found.version, {}});
        }
    }

    QStringList agreed;
    for (const InstalledPackage &found : packages) {
        const QString after = wanted.value(found.name);
        const bool isInTheWay = wanted.contains(found.name)
                                    ? after != found.version || further.contains(found.name)
                                    : !hasRelease && comesWithTheRelease(found.name, wanted);
        if (found.isOurs || !isInTheWay)
            continue;
        plan.changes.append({Kind::Replace, found.name, found.version, after});
        agreed.append(found.name);
    }

    const bool isUsers = !ownsItsEnvironment(setup) && wanted.contains("torch");
    const QStringList leftovers = isUsers ? cudaLeftovers(setup.pythonEnvironment) : QStringList();
    for (const InstalledPackage &found : packages) {
        if (leftovers.contains(found.name))
            plan.changes.append({Kind::Remove, found.name, found.version, {}});
    }

    StringMap files = editedFilesOf(ours);
    const Result<QString> pipSettings = readTextFile(environment.filePath("pip.conf"), 1 << 20);
    if (isUsers && pipSettings && !pipSettings->contains("/rocm-constraints.txt"))
        files.insert(environment.filePath("pip.conf"), "torch");
    for (const auto &[path, package] : further.asKeyValueRange()) {
        if (path.contains(u'/') && environment.exists(path))
            files.insert(environment.filePath(path), package);
    }
    for (const auto &[file, package] : files.asKeyValueRange()) {
        plan.changes.append(overwritingOf(file, package));
        agreed.append(environment.relativeFilePath(file));
    }

    for (PlannedPackage &package : plan.packages) {
        if (runsInstaller(package))
            package.files.insert("agreed.json", toJsonLine({{"names", toJson(agreed + leftovers)},
                                                            {"leftovers", toJson(leftovers)}}));
    }
}
