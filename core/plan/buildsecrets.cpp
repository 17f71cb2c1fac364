#include "buildsecrets.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/privacy.h"
#include "core/base/words.h"
#include "core/secrets/secrets.h"

#include <QRegularExpression>

namespace {

QString idOf(qsizetype index)
{
    return "address-" + QString::number(index + 1);
}

} // namespace

void BuildSecrets::add(const QString &address)
{
    if (withSecretsMasked(address) != address && !m_addresses.contains(address))
        m_addresses.append(address);
}

QString BuildSecrets::mountFor(QString &script) const
{
    QString options;
    for (qsizetype i = 0; i < m_addresses.size(); ++i) {
        const QRegularExpression word(
            R"((?<!\S))" + QRegularExpression::escape(shellQuoted(m_addresses[i])) + R"((?!\S))");
        if (!script.contains(word))
            continue;
        script.replace(word, "\"$(cat /run/secrets/" + idOf(i) + ")\"");
        options += "--mount=type=secret,id=" + idOf(i) + ",required=true ";
    }
    return options;
}

Result<StringMap> BuildSecrets::save(const QString &contextFolder) const
{
    const QString folder =
        Locations::state() + "/build-secrets/" + digestOf({{"folder", contextFolder}}).left(16);
    StringMap files;
    for (qsizetype i = 0; i < m_addresses.size(); ++i) {
        const QString file = folder + u'/' + idOf(i);
        RETURN_ON_ERROR(makePrivateFolder(folder));
        RETURN_ON_ERROR(writeFile(file, m_addresses[i].toUtf8()));
        makePrivate(file);
        files.insert(idOf(i), file);
    }
    return files;
}
