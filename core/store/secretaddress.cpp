#include "secretaddress.h"

#include "core/base/privacy.h"
#include "setup.h"

#include <QRegularExpression>

// Not with QUrl, because an address that it rejects is shown too: in the error message.
QString withoutSecrets(const QString &address)
{
    if (address.startsWith("file:"))
        return address;
    static const QRegularExpression login(R"(\A((?:[\w+]+:/+)?).*@)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression query(R"(\?.+)");
    // What follows a label, or has a long run of letters and digits, or is a UUID.
    static const QRegularExpression token(
        R"((?<=[^/]/)(?:(?<=/t/|/token/)[^/?]+|[^/?]*(?:[A-Za-z\d]{16}|[\da-f]{4}-[\da-f]{12})[^/?]*))");
    return QString(address)
        .replace(login, R"(\1***@)")
        .replace(query, "?***")
        .replace(token, "***");
}

QString hideSecrets(const QString &address, StringMap &secretAddresses)
{
    const QString shown = withoutSecrets(address);
    if (shown != address)
        secretAddresses.insert(shown, address);
    return shown;
}

QString secretAddressesFile(const QString &prefix)
{
    return stateFolderFor(prefix) + "/secret-addresses.json";
}

Result<> saveSecretAddresses(const QString &prefix, const StringMap &secretAddresses)
{
    if (secretAddresses.isEmpty())
        return {};
    const QString file = secretAddressesFile(prefix);
    StringMap all = toStringMap(loadJson(file).value_or(QJsonObject()).value("addresses"));
    all.insert(secretAddresses);
    RETURN_ON_ERROR(makePrivateFolder(stateFolderFor(prefix)));
    return saveJson(file, {{"addresses", toJson(all)}}).map([&] { makePrivate(file); });
}
