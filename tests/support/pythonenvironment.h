#pragma once

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/store/filetree.h"
#include "sandbox.h"

// A virtual environment, as a user would work with it.
class PythonEnvironment
{
public:
    explicit PythonEnvironment(const QString &folder)
        : m_folder(folder)
    {
    }

    // Copies one that is made only once, since that takes seconds.
    [[nodiscard]] bool create() const
    {
        static const QTemporaryDir original;
        static const bool isMade =
            Sandbox::run({"python3", "-m", "venv", original.path()}).status == 0;
        return isMade && Sandbox::run({"cp", "-a", original.path(), m_folder}).status == 0;
    }

    QString folder() const { return m_folder; }
    QString python() const { return m_folder + "/bin/python"; }
    QString version() const { return entriesOf(m_folder + "/lib").value(0).remove("python"); }
    QString inSite(const QString &path) const
    {
        return m_folder + "/lib/python" + version() + "/site-packages/" + path;
    }

    [[nodiscard]] bool install(const QStringList &requirements) const
    {
        return Sandbox::run(QStringList{python(), "-m", "pip", "install"} + requirements).status
               == 0;
    }

    // Empty if it cannot be imported.
    QString versionOf(const QString &module) const
    {
        const QString code = QString("import %1; print(%1.__version__)").arg(module);
        return Sandbox::run({python(), "-B", "-c", code}).output.trimmed();
    }

    // Every folder, link and file, the last with its hash. Python writes the rest when it likes.
    QStringList contents() const
    {
        QStringList lines;
        for (const FileEntry &entry : walkTree(m_folder)) {
            const bool isFile = entry.type == FileEntry::Type::File;
            if (!entry.path.contains("__pycache__"))
                lines.append(entry.path + u' '
                             + (isFile ? *sha256OfFile(m_folder + u'/' + entry.path) : QString()));
        }
        lines.sort();
        return lines;
    }

private:
    QString m_folder;
};

// The changes of a plan, each as "kind what before after", or "overwrite path".
inline QStringList changesIn(const Outcome &dryRun)
{
    return fromJsonArray(dryRun.json()["changes"], [](const QJsonObject &change) {
        QStringList words{change["kind"].toString(), change["what"].toString()};
        if (words.first() != "overwrite")
            words += {change["before"].toString(), change["after"].toString()};
        return words.join(u' ').trimmed();
    });
}

// The files below a folder that hold the text.
inline QStringList filesHolding(const QString &text, const QString &folder)
{
    return Sandbox::run({"grep", "-rlF", "--", text, folder})
        .output.split(u'\n', Qt::SkipEmptyParts);
}
