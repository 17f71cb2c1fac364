#pragma once

#include "core/base/json.h"

// Addresses that hold a password or a token. A Containerfile reads them from the builder's secret
// mounts, so that they reach neither that file, nor its folder, nor the image's history.
class BuildSecrets
{
public:
    // Passes over an address that is no secret.
    void add(const QString &address);

    // The options that a RUN instruction needs for this shell script, which is rewritten to use
    // them. Empty if it has none of the addresses.
    QString mountFor(QString &script) const;

    // Writes each address to a file that only the user can read, and returns the files by id.
    Result<StringMap> save(const QString &contextFolder) const;

private:
    QStringList m_addresses;
};
