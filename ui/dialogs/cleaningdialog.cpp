#include "cleaningdialog.h"

#include "core/base/background.h"
#include "core/base/lists.h"
#include "core/setups/cleaning.h"
#include "sheet.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace {

class CleaningDialog : public Sheet
{
    Q_DECLARE_TR_FUNCTIONS(CleaningDialog)

public:
    CleaningDialog(const QList<CachePart> &parts, QWidget *parent)
        : Sheet(tr("Free the cache?"), parent)
    {
        const QList<CachePart> needed = filtered(parts, std::mem_fn(&CachePart::isNeeded));
        const QList<CachePart> spare = filtered(parts, std::not_fn(&CachePart::isNeeded));
        addList(tr("These are deleted:"), spare);
        addList(tr("Your setups need these, so they are kept:"), needed);
        auto *withNeeded = new QCheckBox(tr("&Also delete these"));
        add(withNeeded);
        withNeeded->setVisible(!needed.isEmpty());
        QPushButton *confirm = addConfirmButton(tr("&Delete"), [this, parts, spare, withNeeded] {
            finishWith(std::bind_front(removeFromCache, withNeeded->isChecked() ? parts : spare));
        });
        confirm->setEnabled(!spare.isEmpty());
        if (spare.isEmpty())
            connect(withNeeded, &QCheckBox::toggled, confirm, &QWidget::setEnabled);
    }

private:
    void addList(const QString &heading, const QList<CachePart> &parts)
    {
        if (!parts.isEmpty())
            add(makeLabel(heading, TextStyle::Strong));
        for (const CachePart &part : parts)
            add(makeLabel("•  " + describe(part).translated()));
    }
};

} // namespace

void confirmCleaning(QWidget *parent, const std::function<void()> &onCleaned)
{
    inBackground(parent, cacheParts, [parent, onCleaned](const QList<CachePart> &parts) {
        auto *dialog = new CleaningDialog(parts, parent);
        QObject::connect(dialog, &QDialog::accepted, parent, onCleaned);
        dialog->open();
    });
}
