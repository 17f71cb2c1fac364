#include "environmentjournal.h"

#include "backup.h"
#include "core/base/files.h"
#include "core/base/lists.h"

#include <QFileInfo>

namespace {

QMap<QString, QJsonObject> journalsByFolder(const QString &environment)
{
    const QString backups = environmentBackupFolder(environment);
    QMap<QString, QJsonObject> journals;
    for (const QString &name : entriesOf(backups)) {
        const QString folder = backups + u'/' + name;
        journals.insert(folder, loadJson(folder + "/journal.json").value_or(QJsonObject()));
    }
    return journals;
}

bool wasCutOff(const QJsonObject &journal)
{
    return QStringList{"moving", "installing", "returning"}.contains(journal["state"].toString());
}

} // namespace

// By the environment and not the setup, since several setups can change one, and be removed.
QString environmentBackupFolder(const QString &environment)
{
    const QString canonical = QFileInfo(environment).canonicalFilePath();
    return backupFolderFor(canonical.isEmpty() ? environment : canonical) + "/packages";
}

QList<QJsonObject> journalsOf(const QString &environment)
{
    QMap<int, QJsonObject> inOrder;
    for (const QJsonObject &journal : journalsByFolder(environment)) {
        if (wasCutOff(journal) || journal["state"] == "done")
            inOrder.insert(journal["number"].toInt(), journal);
    }
    return inOrder.values();
}

QString filesOfCutInstall(const QString &environment)
{
    const QMap<QString, QJsonObject> journals = journalsByFolder(environment);
    const auto cut = std::find_if(journals.begin(), journals.end(), wasCutOff);
    return cut == journals.end() ? QString() : QString(cut.key() + "/files");
}

QList<InstalledWheel> wheelsOnceRestored(const QString &environment)
{
    const QString kept = filesOfCutInstall(environment);
    const QList<InstalledWheel> returning =
        kept.isEmpty() ? QList<InstalledWheel>() : wheelsIn(kept);
    return returning + filtered(wheelsIn(environment), [&](const InstalledWheel &wheel) {
               return !findBy(returning, &InstalledWheel::name, wheel.name);
           });
}
