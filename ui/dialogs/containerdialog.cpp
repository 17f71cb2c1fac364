#include "containerdialog.h"

#include "core/base/background.h"
#include "core/planner/containerfile.h"
#include "core/routes/container/containercommands.h"
#include "sheet.h"
#include "ui/wizardstate.h"

#include <QCoreApplication>

void exportAndShowContainer(QWidget *parent, const WizardState &wizard, const QString &folder)
{
    using Commands = QList<ContainerCommands>;
    const Choice choice = wizard.choice().value_or(Choice());
    const auto write = [catalogue = wizard.catalogue(), machine = *wizard.machine(), choice,
                        options = wizard.options.suitedTo(choice.stack),
                        folder]() -> Result<Commands> {
        const Result<ContainerExport> container = exportContainer(catalogue, choice, options);
        RETURN_ON_ERROR(container);
        const Result<ImageBuild> build = saveContainerExport(*container, folder);
        RETURN_ON_ERROR(build);
        return containerCommands(machine, choice.environment, container->image, *build);
    };
    inBackground(parent, write, [parent](const Result<Commands> &tools) {
        if (!tools)
            return showError(parent, tools.error());
        auto *sheet = new Sheet(
            QCoreApplication::translate("ContainerDialog", "The Containerfile is written"), parent);
        for (const ContainerCommands &tool : *tools) {
            sheet->add(makeLabel(tool.tool, TextStyle::Strong));
            sheet->add(makeCommandBox(tool.commands.join(u'\n')));
        }
        sheet->open();
    });
}
