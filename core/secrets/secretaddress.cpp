#include "secretaddress.h"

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
