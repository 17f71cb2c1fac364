#include "readymade.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/version.h"
#include "core/inspect/inspect.h"
#include "core/recipes/expand.h"

#include <QDir>

namespace {

constexpr char LinkPackage[] = "ready-made";

enum class Supply { Absent, Unfit, Usable };

// HIP's library is named after its release, where no package has written a version file.
QVersionNumber versionIn(const QString &folder)
{
    const QVersionNumber stated =
        leadingVersion(readTextFile(folder + "/.info/version", 1024).value_or(QString()));
    if (!stated.isNull())
        return QVersionNumber(stated.segments().mid(0, 3));
    const QStringList libraries = QDir(folder + "/lib").entryList({"libamdhip64.so.*.*"});
    return leadingVersion(libraries.value(0).section(u'.', 2, 3));
}

bool lacksCode(const QString &path, const QString &target)
{
    using enum GpuCode::Coverage;
    const QList<GpuCode::Coverage> coverage =
        mapped(inspectPath(path).value_or(QList<InspectedFile>()),
               [&](const InspectedFile &file) { return file.code.coverageOf(target); });
    return coverage.contains(Missing) && !coverage.contains(Present);
}

Supply supplyOf(const SelectedRecipe &recipe, const QString &folder)
{
    const QStringList paths = mapped(recipe.provides, [&](const QString &path) {
        return QFileInfo(folder + u'/' + path).canonicalFilePath();
    });
    if (paths.value(0).isEmpty())
        return Supply::Absent;
    if (recipe.isPatchedForTargets)
        return Supply::Unfit;
    for (const QString &target : recipe.isBuiltForTargets() ? recipe.targets : QStringList()) {
        for (const QString &path : paths) {
            if (!path.isEmpty() && lacksCode(path, target))
                return Supply::Unfit;
        }
    }
    return Supply::Usable;
}

// "rocblas" for lib/librocblas.so: what its folders and its other libraries are called.
QString stemOf(const SelectedRecipe &recipe)
{
    const QString name = lastPart(recipe.provides.first()).section(u'.', 0, 0);
    return name.startsWith("lib") ? name.sliced(3) : name;
}

} // namespace

Result<ReadyMadeRocm> openReadyMade(const QString &typedFolder, const QString &release)
{
    const QString folder = QFileInfo(absoluteUserPath(typedFolder)).canonicalFilePath();
    const QVersionNumber version = folder.isEmpty() ? QVersionNumber() : versionIn(folder);
    if (version.isNull() || !QFileInfo::exists(folder + "/lib/libhsa-runtime64.so.1")) {
        return badInput(Text::tr("%1 holds no ROCm to build on. It takes one in a folder of its "
                                 "own, as AMD's packages install it.")
                            .arg(absoluteUserPath(typedFolder)));
    }
    const QVersionNumber line(leadingVersion(release).segments().mid(0, 2));
    if (!line.isPrefixOf(version)) {
        return badInput(Text::tr("%1 holds ROCm %2, but these recipes are for ROCm %3.")
                            .arg(folder, version.toString(), line.toString()));
    }
    return ReadyMadeRocm{folder, version.segmentCount() > 2 ? version.toString() : release};
}

Result<> takeFromReadyMade(Selection &selection, const ReadyMadeRocm &rocm, const RecipeBook &book)
{
    const Result<Selection> own = selectRecipes(book, {QString(LinkPackage)}, {});
    RETURN_ON_ERROR(own);
    SelectedRecipe links = own->recipes.last();
    links.version = rocm.release;

    // Waiting for a package that is taken means waiting for the links, and for each library below
    // it that has to be built anew. Its build tools are not needed.
    QMap<QString, QStringList> standsFor;
    QStringList unfit;
    const auto translated = [&](const QStringList &names) {
        QStringList needs;
        for (const QString &name : names)
            needs += standsFor.value(name, {name});
        needs.removeDuplicates();
        return needs;
    };
    QList<SelectedRecipe> built;
    for (SelectedRecipe recipe : std::as_const(selection.recipes)) {
        const Supply supply = supplyOf(recipe, rocm.folder);
        recipe.needs = translated(recipe.needs);
        if (supply == Supply::Usable) {
            links.exports.insert(recipe.exports);
            standsFor[recipe.name] =
                filtered(recipe.needs, [&](const QString &need) { return unfit.contains(need); })
                << links.name;
            continue;
        }
        if (supply == Supply::Unfit) {
            unfit.append(recipe.name);
            links.install.last().append(literal(stemOf(recipe)));
        }
        built.append(recipe);
    }
    links.buildEnvironment.insert("READY_MADE_ROCM", literal(rocm.folder));

    selection.recipes = QList{links} + built;
    selection.wanted = translated(selection.wanted) << links.name;
    selection.taken = standsFor.keys();
    const QStringList kept = selection.namesBelow(selection.wanted);
    selection.recipes.removeIf([&](const Recipe &recipe) { return !kept.contains(recipe.name); });
    selection.notes.append(Text::tr("These come from %1, which has to stay in place: %2.")
                               .arg(rocm.folder, selection.taken.join(", ")));
    if (!unfit.isEmpty()) {
        selection.notes.append(
            Text::tr("These are built anew, because that ROCm's do not suit the GPU: %1.")
                .arg(unfit.join(", ")));
    }
    return {};
}
