#include "removaldialog.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/words.h"
#include "core/setups/removal.h"
#include "sheet.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace {

class RemovalDialog : public Sheet
{
    Q_DECLARE_TR_FUNCTIONS(RemovalDialog)

public:
    RemovalDialog(const RemovalPlan &plan, QWidget *parent)
        : Sheet(tr("Remove this setup?"), parent)
    {
        add(makeLabel(
            tr("Removing %1 frees %2.")
                .arg(withTilde(plan.prefix), formatBytes(plan.freedBytes()).translated())));
        if (!plan.keptEnvironment.isEmpty())
            add(makeLabel(tr("Your environment %1 is kept, with the packages in it.")
                              .arg(withTilde(plan.keptEnvironment))));
        if (!plan.mountPoints.isEmpty())
            add(makeLabel(tr("These are mounted from elsewhere, and are kept: %1")
                              .arg(plan.mountPoints.join(", "))));
        if (!plan.projects.isEmpty()) {
            add(makeLabel(tr("These project environments depend on it, and will stop working:"),
                          TextStyle::Strong));
            for (const QString &project : plan.projects)
                add(makeLabel("•  " + withTilde(project)));
        }
        auto *withAdditions = new QCheckBox(tr("&Delete these too"));
        if (!plan.topAdditions.isEmpty()) {
            add(makeLabel(tr("You added or changed these, so they are kept:"), TextStyle::Strong));
            add(makeTextList(plan.topAdditions), 1);
        }
        add(withAdditions);
        withAdditions->setVisible(!plan.topAdditions.isEmpty());
        addConfirmButton(tr("&Remove"), [this, plan, withAdditions] {
            finishWith(std::bind_front(removeSetup, plan, withAdditions->isChecked()));
        });
    }
};

} // namespace

void confirmRemoval(QWidget *parent, const QString &prefix, const std::function<void()> &onRemoved)
{
    inBackground(
        parent, [prefix] { return planRemoval(prefix); },
        [parent, onRemoved](const Result<RemovalPlan> &plan) {
            if (!plan)
                return showError(parent, plan.error());
            auto *dialog = new RemovalDialog(*plan, parent);
            QObject::connect(dialog, &QDialog::accepted, parent, onRemoved);
            dialog->open();
        });
}
