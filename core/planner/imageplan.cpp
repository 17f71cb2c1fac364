#include "imageplan.h"

#include "core/findings/variablefindings.h"
#include "core/routes/route.h"
#include "installplan.h"

namespace {

// Only a build's image has the tools to build more.
Result<> checkAddOnsCanGoIn(const PlanInput &input)
{
    // With PyTorch's own wheels, pip would put a Triton for CUDA over theirs.
    for (const QString &id : input.choice.components) {
        const Offer *offer = input.catalogue.offer(id, input.choice.stack, input.choice.targets);
        if (input.catalogue.component(id)->isApplication()
            && (offer->requirements.isEmpty() || !input.choice.stack.hasDeviceExtras))
            return badInput(Text::tr("%1 cannot go into this image. Leave it out.").arg(id));
    }
    if (routeOf(input.choice.stack).can(Capability::Build))
        return {};
    QStringList built = input.request.addOns;
    for (const Offer &offer : input.catalogue.offers) {
        if (addOnsOf(input.choice, input.catalogue).contains(offer.addOn)
            && offer.requirements.isEmpty())
            built.append(offer.addOn);
    }
    if (built.isEmpty())
        return {};
    return badInput(
        Text::tr("%1 has to be built, so it can go only into the image of a build from source.")
            .arg(built.first()));
}

Result<ContainerExport> exportContainer(const PlanInput &input)
{
    RETURN_ON_ERROR(checkAddOnsCanGoIn(input));
    const Choice &choice = input.choice;
    ContainerExport container;
    container.image =
        "localhost/rocm-" + (QStringList{choice.stack.id} + choice.targets).join(u'-').toLower();
    Result<QStringList> lines = routeOf(choice.stack).imageLines(input, container);
    RETURN_ON_ERROR(lines);

    const QStringList &packages = input.request.packages;
    container.summary = packages.isEmpty() ? choice.summary() : Text(packages.join(", "));
    lines->prepend("# " + container.summary.english() + ", for " + choice.targets.join(", "));
    // Which GPU to hide depends on the machine, so that is left to the command that starts it.
    for (const auto &[name, value] : choice.environment.asKeyValueRange()) {
        if (name != VisibilityVariable)
            lines->append(Containerfile::envLine(name, value));
    }
    lines->append(R"(LABEL com.github.containers.toolbox="true")");
    lines->append(R"(CMD ["bash"])");
    container.containerfile = lines->join(u'\n') + u'\n';
    return container;
}

} // namespace

Result<SavedImage> saveAsImage(const Request &request, const QString &folder,
                               const Catalogue &catalogue, const Machine &machine)
{
    const Result<AdvisedRequest> advised = adviseOn(request, catalogue, machine);
    RETURN_ON_ERROR(advised);
    const Result<ContainerExport> container =
        exportContainer({advised->catalogue, machine, advised->choice, advised->request});
    RETURN_ON_ERROR(container);
    const Result<ImageBuild> build = saveContainerExport(*container, folder);
    RETURN_ON_ERROR(build);
    return SavedImage{
        container->image, container->summary,
        containerCommands(machine, advised->choice.environment, container->image, *build)};
}
