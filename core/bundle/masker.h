#pragma once

#include "core/secrets/maskedtext.h"
#include "identity.h"

// Replaces what is private with <user>, <host>, <address>, <email>, <serial>, <network> and
// <secret>. Where that cannot be done there is an error, and no text.
class Masker
{
public:
    explicit Masker(const Identity &identity);

    Result<QString> masked(const QString &text) const;
    // Value by value, so that the result is JSON still.
    Result<QJsonValue> maskedJson(const QJsonValue &json) const;

private:
    struct Rule
    {
        QRegularExpression pattern;
        QString mask;
    };

    static QList<Rule> rulesFor(const QStringList &texts, qsizetype shortest,
                                const QRegularExpression &pattern, const QString &mask);
    void addNames(const QStringList &names, const QStringList &places, const QString &mask);
    Result<QJsonValue> maskedArray(const QJsonArray &array) const;

    QSet<QString> m_ordinaryWords;
    QStringList m_secrets;
    QList<Rule> m_literals;
    QList<Rule> m_names;
};
