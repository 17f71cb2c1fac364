#include "sourceplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/plan/buildsystems.h"
#include "readymade.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace {

Result<> useLocalFile(Source &source, const QString &typedPath)
{
    const QString path = absoluteUserPath(typedPath);
    if (QFileInfo(path).isDir())
        return badInput(
            Text::tr("%1 is a folder. A local source must be a tar archive.").arg(path));
    const Result<QString> hash = sha256OfFile(path);
    RETURN_ON_ERROR(hash);
    // A recipe's hash still binds: the file takes the place of the download, not of the check.
    if (!source.sha256.isEmpty() && *hash != source.sha256) {
        return badInput(Text::tr("%1 has the SHA-256 hash %2, but the recipe expects %3.")
                            .arg(path, *hash, source.sha256));
    }
    Source local;
    local.name = source.name;
    local.sha256 = *hash;
    local.localFile = path;
    source = local;
    return {};
}

// ROCm's own build scripts paste paths into shell commands without quoting them.
bool suitsRocmBuilds(const QString &path)
{
    static const QRegularExpression plain(R"(\A[\w./+@-]+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(path).hasMatch();
}

Result<> useLocalFiles(Selection &selection, const StringMap &files)
{
    QStringList names;
    for (Recipe &recipe : selection.recipes) {
        for (Source &source : recipe.sources) {
            names.append(localSourceName(recipe.name, source));
            if (files.contains(names.last()))
                RETURN_ON_ERROR(useLocalFile(source, files[names.last()]));
        }
    }
    for (const QString &name : files.keys()) {
        if (!names.contains(name)) {
            return badInput(Text::tr("This install has no source called “%1”. %2")
                                .arg(name, suggestion(name, names)));
        }
    }
    return {};
}

// A component that fails does not take ROCm and PyTorch with it.
void markOptional(Selection &selection, const Choice &choice)
{
    const QStringList essential =
        selection.namesBelow(choice.stack.packages + QStringList{"torch"});
    for (SelectedRecipe &recipe : selection.recipes)
        recipe.isOptional = !essential.contains(recipe.name);
}

StringMap knownValues(const Choice &choice, const QString &release)
{
    const Python &python = choice.python;
    const QString version = python.version.isEmpty() ? QString("3") : python.version;
    return {{"release", release},
            {"python", python.path.isEmpty() ? "python" + version : python.path},
            {"python_version", version}};
}

} // namespace

QString localSourceName(const QString &package, const Source &source)
{
    return source.name.isEmpty() ? package : package + u'.' + source.name;
}

Result<Selection> resolveRecipes(const Choice &choice, const InstallOptions &options)
{
    const Result<RecipeBook> book = RecipeBook::load(choice.stack.recipes, options.recipeFolders);
    RETURN_ON_ERROR(book);
    const QStringList wanted = options.packages.isEmpty() ? choice.recipes : options.packages;
    Result<Selection> selection =
        selectRecipes(*book, wanted + choice.buildOptions, choice.targets);
    RETURN_ON_ERROR(selection);
    if (options.packages.isEmpty())
        markOptional(*selection, choice);

    if (const QString base = options.base.isEmpty() ? choice.base : options.base; base.isEmpty()) {
        fillIn(*selection, knownValues(choice, choice.stack.rocm));
    } else {
        const Result<ReadyMadeRocm> rocm = openReadyMade(base, choice.stack.rocm);
        RETURN_ON_ERROR(rocm);
        fillIn(*selection, knownValues(choice, rocm->release));
        RETURN_ON_ERROR(takeFromReadyMade(*selection, *rocm, *book));
    }
    RETURN_ON_ERROR(useLocalFiles(*selection, options.localSources));
    return selection;
}

Result<bool> usesOnlyOwnRecipes(const Stack &stack, const InstallOptions &options)
{
    const Result<RecipeBook> book = RecipeBook::load(stack.recipes, options.recipeFolders);
    RETURN_ON_ERROR(book);
    return selectRecipes(*book, options.packages.isEmpty() ? stack.packages : options.packages, {})
        .map([&](const Selection &selection) {
            return options.base.isEmpty()
                   && std::ranges::none_of(selection.recipes, &Recipe::isShipped);
        });
}

Result<> addSourcePackages(Plan &plan, const Selection &selection)
{
    if (std::ranges::any_of(selection.recipes, &Recipe::isShipped)) {
        if (!suitsRocmBuilds(plan.setup.prefix)) {
            return badInput(Text::tr("ROCm's build scripts cannot handle the path %1. Choose one "
                                     "with only letters, digits and . _ + - in it.")
                                .arg(plan.setup.prefix));
        }
        if (!suitsRocmBuilds(plan.workFolder))
            plan.workFolder = recordFolder(plan.setup.prefix) + "/work";
    }

    QHash<QString, StringMap> exportsUpTo;
    for (const SelectedRecipe &recipe : selection.recipes) {
        if (plan.setup.targets.isEmpty() && recipe.isBuiltForTargets()) {
            return badInput(Text::tr("%1 is built for a GPU, and this machine has none from AMD. "
                                     "Name one, as in --targets gfx1012.")
                                .arg(recipe.name));
        }
        PlannedPackage package = planRecipe(recipe);
        package.isOptional = recipe.isOptional;
        if (recipe.isBuiltForTargets() && recipe.targets != plan.setup.targets)
            package.targets = recipe.targets;
        StringMap inherited;
        for (const QString &need : recipe.needs)
            inherited.insert(exportsUpTo.value(need));
        const StringMap own = std::exchange(package.environment, inherited);
        package.environment.insert(own);
        inherited.insert(recipe.exports);
        exportsUpTo.insert(recipe.name, inherited);
        plan.packages.append(package);
    }
    plan.notes = selection.notes;
    const Recipe *python = findBy(selection.recipes, &Recipe::name, "python");
    if (python && python->isShipped)
        plan.setup.pythonEnvironment = plan.setup.prefix;
    else
        plan.setup.python.clear();
    plan.setup.programFolders = QStringList{plan.setup.prefix + "/bin"};
    plan.setup.libraryFolders = QStringList{plan.setup.prefix + "/lib"};
    return {};
}
