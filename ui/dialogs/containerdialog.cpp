#include "containerdialog.h"

#include "core/base/background.h"
#include "core/planner/imageplan.h"
#include "sheet.h"
#include "ui/wizardstate.h"

#include <QCoreApplication>

void exportAndShowContainer(QWidget *parent, const WizardState &wizard, const QString &folder)
{
    const auto write = std::bind_front(saveAsImage, wizard.chosenRequest(), folder,
                                       wizard.catalogue(), *wizard.machine());
    inBackground(parent, write, [parent](const Result<SavedImage> &image) {
        if (!image)
            return showError(parent, image.error());
        auto *sheet = new Sheet(
            QCoreApplication::translate("ContainerDialog", "The Containerfile is written"), parent);
        for (const ContainerCommands &tool : image->commands) {
            sheet->add(makeLabel(tool.tool, TextStyle::Strong));
            sheet->add(makeCommandBox(tool.commands.join(u'\n')));
        }
        sheet->open();
    });
}
