#include "secretaddressfile.h"

#include "core/base/privacy.h"
#include "setup.h"

QString secretAddressesFile(const QString &prefix)
{
    return stateFolderFor(prefix) + "/secret-addresses.json";
}

StringMap loadSecretAddresses(const QString &prefix)
{
    return toStringMap(
        loadJson(secretAddressesFile(prefix)).value_or(QJsonObject()).value("addresses"));
}

Result<> saveSecretAddresses(const QString &prefix, const StringMap &secretAddresses)
{
    if (secretAddresses.isEmpty())
        return {};
    const QString file = secretAddressesFile(prefix);
    StringMap all = loadSecretAddresses(prefix);
    all.insert(secretAddresses);
    RETURN_ON_ERROR(makePrivateFolder(stateFolderFor(prefix)));
    return saveJson(file, {{"addresses", toJson(all)}}).map([&] { makePrivate(file); });
}
