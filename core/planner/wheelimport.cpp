#include "wheelimport.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/plan/pythoninstaller.h"
#include "core/routes/route.h"
#include "installplan.h"
#include "requestrules.h"

#include <QRegularExpression>

bool holdsItsWheels(const QString &folder, const Setup &exported, const WheelRecord &record)
{
    static const QRegularExpression word(R"(\A[A-Za-z0-9][\w.+!-]*\z)");
    static const QRegularExpression optional(R"(\A(\w\S*)?\z)");
    QStringList words =
        exported.targets + QStringList{exported.stack, exported.rocm, exported.python};
    QStringList others;
    if (!exported.pytorch.isEmpty())
        words.append(exported.pytorch);
    for (const auto &[name, wheel] : record.asKeyValueRange()) {
        words += {name, wheel.version, wheel.file};
        others += {wheel.index, wheel.sourceSha256};
    }
    const auto isThere = [&](const RecordedWheel &wheel) {
        return wheel.file.endsWith(".whl")
               && sha256OfFile(folder + u'/' + wheel.file) == wheel.sha256;
    };
    return routeOf(exported).can(Capability::UseIndex) && !record.isEmpty()
           && words.filter(word) == words && others.filter(optional) == others
           && std::ranges::all_of(record, isThere);
}

Result<Plan> planWheelImport(const Setup &exported, const WheelRecord &record,
                             const Goal::Import &goal, const Catalogue &catalogue,
                             const Machine &machine)
{
    const Catalogue knowing = withReleaseOf(exported, catalogue);
    Request request = requestLike(exported, knowing, machine);
    const Request asked = request;
    request.stack = exported.stack;
    request.python = exported.python;
    request.prefix = goal.prefix;
    const Stack *stack = knowing.stack(exported.stack);
    if (stack && findBy(stack->releases, &TorchRelease::torch, exported.pytorch))
        request.pytorch = exported.pytorch;
    const Result<Proposal> proposal = planInstall(request, knowing, machine);
    RETURN_ON_ERROR(proposal);

    Plan plan = proposal->plan;
    plan.setup.request = asked;
    for (PlannedPackage &package : plan.packages) {
        if (runsInstaller(package))
            package.files.insert("imported.json", toJsonLine({{"wheels", toJson(record)}}));
    }
    plan.estimate.downloadBytes.reset();
    plan.estimate.seconds.reset();
    if (const QStringList lost = without(exported.components, plan.setup.components);
        !lost.isEmpty())
        plan.notes.append(Text::tr("Not carried over, because their recipes are not found: %1.")
                              .arg(lost.join(", ")));
    plan.restoration.emplace();
    return plan;
}
