#include "migrations.h"

#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/recipes/recipe.h"
#include "core/secrets/secretaddress.h"
#include "installedwheels.h"
#include "setuppython.h"
#include "venvfiles.h"

#include <QFile>

namespace {

bool wasMadeOfWheels(const QString &prefix)
{
    const Result<QJsonObject> setup = loadJson(setupFile(prefix));
    return setup ? setup->value("route") == "wheels" : QFile::exists(releaseRecordFile(prefix));
}

// One with a password is left out, since that would be lost when the address is masked.
QString mirrorOf(const QString &prefix)
{
    const QString index = loadReleaseRecord(prefix).value("index").toString();
    return isMirror(index) && withoutSecrets(index) == index ? index : QString();
}

QString readyMadeRocmOf(const QString &prefix)
{
    const QJsonObject plan =
        loadJson(stateFolderFor(prefix) + "/plan.json").value_or(QJsonObject());
    for (const QJsonValue &package : plan["packages"].toArray()) {
        if (const QJsonValue base = package["env"]["READY_MADE_ROCM"]; base.isString())
            return base.toString();
    }
    return {};
}

// What each step of the install asked pip for.
QMap<QString, QList<Requirement>> requirementsBySteps(const QString &prefix,
                                                      const QJsonObject &release)
{
    QMap<QString, QList<Requirement>> steps{
        {"torch", mapped(toStringList(release["packages"]), parseRequirement)}};
    for (const Offer &offer : activeCatalogue().catalogue.offers) {
        if (!offer.requirements.isEmpty() && hasManifest(prefix, offer.component))
            steps[offer.component] += mapped(offer.requirements, parseRequirement);
    }
    return steps;
}

} // namespace

bool isMirror(const QString &index)
{
    return !index.isEmpty() && !findBy(activeCatalogue().catalogue.stacks, &Stack::index, index);
}

// It kept no request, so that is taken to be what it has.
QJsonObject migratedSetup(QJsonObject json)
{
    if (json.contains("request"))
        return json;
    const QString prefix = json.value("prefix").toString();
    const QString environment = json.value("python_environment").toString();
    Request request{.targets = toStringList(json.value("targets")),
                    .components = toStringList(json.value("components"))};
    if (environment != prefix && environment != prefix + "/env")
        request.pythonEnvironment = environment;
    json.insert("request", toJson(request));
    if (json.value("route") == "system")
        json.insert("rocm_root", json.value("env")["ROCM_PATH"].toString("/usr"));
    if (json.value("route") == "source")
        json.insert("cmake_folders", QJsonArray{prefix});
    return json;
}

QJsonObject migratedSetupFile(const QJsonObject &json)
{
    if (json.contains("request"))
        return json;
    Setup setup = setupFromJson(json);
    setup.request.index = mirrorOf(setup.prefix);
    setup.request.base = readyMadeRocmOf(setup.prefix);
    return toJson(setup);
}

// A step of wheels listed whatever had appeared while it ran, which can be the user's. Only the
// environment's own files are kept, and only where their times bear the list out.
Manifest migratedManifest(const QString &prefix, Manifest manifest)
{
    if (manifest.name == OwnFilesManifest || !wasMadeOfWheels(prefix))
        return manifest;
    manifest.isInPlace = true;
    const QList<FileEntry> listed = std::exchange(manifest.files, {});
    if (manifest.name != PythonPackage)
        return manifest;
    const QList<FileEntry> untouched = untouchedVenvFilesIn(prefix);
    for (const FileEntry &file : venvFilesIn(prefix)) {
        if (const FileEntry *entry = findBy(listed, &FileEntry::path, file.path))
            manifest.files.append(untouched.contains(file) ? *entry : editedFile(file.path));
    }
    return manifest;
}

// It did not record what it installed. Ours is what it asked for and what that requires, unless
// pip's own records show that the user has put it there. In an environment of the user's, only the
// pinned packages are.
WheelRecord migratedWheelRecord(const QString &prefix)
{
    const QJsonObject release = loadReleaseRecord(prefix);
    if (release.isEmpty())
        return {};
    const Setup setup = setupFromJson(loadJson(setupFile(prefix)).value_or(QJsonObject()));
    const QList<InstalledWheel> installed = wheelsIn(prefix, environmentInPrefix(setup));
    WheelRecord record;
    const auto steps = requirementsBySteps(prefix, release);
    for (const QString &step : united({"torch"}, steps.keys())) {
        const QSet<QString> required = withAllTheyNeed(steps[step], installed);
        for (const InstalledWheel &wheel : installed) {
            const bool isUsers = QFile::exists(prefix + u'/' + wheel.folder + "/REQUESTED")
                                 && !findBy(steps[step], &Requirement::name, wheel.name);
            const bool isFromOurDownloads = originOf(prefix, wheel).contains(prefixId(prefix));
            if (required.contains(wheel.name) && (!isUsers || isFromOurDownloads)
                && !record.contains(wheel.name))
                record.insert(wheel.name, {wheel.version, step, setup.python});
        }
    }
    const StringMap pins = toStringMap(release["pins"]);
    for (const auto &[name, version] : pins.asKeyValueRange())
        record.insert(name, {version, "torch", setup.python});
    return record;
}

Result<> saveMigratedWheelRecord(const QString &prefix)
{
    if (hasWheelRecord(prefix) || !QFile::exists(releaseRecordFile(prefix)))
        return {};
    return saveWheelRecord(prefix, migratedWheelRecord(prefix));
}
