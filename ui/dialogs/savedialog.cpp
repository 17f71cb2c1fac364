#include "savedialog.h"

#include "core/base/files.h"
#include "core/base/words.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace {

void confirmReplacing(QWidget *parent, const QString &title, const QString &path,
                      const std::function<void(const QString &)> &save)
{
    const Text question = Text::tr("%1 exists. Replace it?").arg(printable(withTilde(path)));
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question.translated(),
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton *replace =
        box->addButton(Text::tr("&Replace").translated(), QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(replace, &QPushButton::clicked, parent, [save, path] { save(path); });
    box->open();
}

} // namespace

// Not with QFileDialog's default suffix: Qt adds that after a desktop's own dialog has checked the
// name, so nobody would be asked about the file that is then replaced.
void chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                      const QString &filter, const std::function<void(const QString &)> &save)
{
    auto *dialog = new QFileDialog(parent, title, QDir::home().filePath(suggestedName), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &chosen) {
        if (!QFileInfo(chosen).suffix().isEmpty())
            return save(chosen);
        const QString path = chosen + u'.' + QFileInfo(suggestedName).suffix();
        if (QFileInfo::exists(path))
            confirmReplacing(parent, title, path, save);
        else
            save(path);
    });
    dialog->open();
}
