#include "containerroute.h"

namespace {

class ContainerRoute : public Route
{
public:
    ContainerRoute()
        : Route("container", {})
    {
    }

    Objection fitToMachine(Choice &, const Machine &machine) const override
    {
        return requireX86(machine);
    }

    Effort effort(const Choice &, const Machine &) const override
    {
        return Effort::ThirdPartyImage;
    }

    Text reason(const Choice &, const Machine &) const override
    {
        return Text::tr("It is made by a third party, not by AMD, and runs in Docker or Podman.");
    }

    Result<SystemChanges> planBase(Plan &plan, const PlanInput &input) const override
    {
        const StringMap &tools = input.machine.tools;
        const auto commands =
            containerCommands(input.machine, input.choice.environment, input.choice.stack.image);
        const bool prefersPodman = tools.contains("podman") && !tools.contains("docker");
        plan.manualCommands = commands[prefersPodman ? 1 : 0].commands;
        return {};
    }

    Result<QStringList> imageLines(const PlanInput &input, ContainerExport &) const override
    {
        return QStringList{"FROM " + input.choice.stack.image};
    }
};

} // namespace

const Route &containerRoute()
{
    static const ContainerRoute route;
    return route;
}
