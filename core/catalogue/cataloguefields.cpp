#include "cataloguefields.h"

#include <QRegularExpression>

namespace CatalogueFields {

QList<Fields> entries(const Fields &root, const QString &key)
{
    const QList<Fields> list = root.tables(key);
    if (list.isEmpty())
        root.reject(key, Text::tr("there is no such entry, so the file is incomplete."));
    for (const Fields &fields : list)
        fields.requiredString("source");
    return list;
}

QString name(const Fields &fields, const QString &key)
{
    return fields.matching(key, NamePattern, Text::tr("a name without spaces"));
}

QString requiredName(const Fields &fields, const QString &key, const QStringList &taken)
{
    if (taken.contains(fields.requiredString(key)))
        fields.reject(key, Text::tr("an earlier entry has the same one."));
    return name(fields, key);
}

QString address(const Fields &fields, const QString &key)
{
    return fields.matching(key, R"(https://[!-~]+)", Text::tr("an https:// address"));
}

QString image(const Fields &fields)
{
    return fields.matching("image", "[a-z0-9][A-Za-z0-9._/:@-]*", Text::tr("an image name"));
}

QStringList words(const Fields &fields, const QString &key, const QString &pattern)
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    const QStringList values = fields.strings(key);
    for (const QString &value : values) {
        if (!expression.match(value).hasMatch())
            fields.reject(key, Text::tr("“%1” is not allowed here.").arg(value));
    }
    return values;
}

QString oneOf(const Fields &fields, const QString &key, const QStringList &known)
{
    const QString value = fields.string(key);
    if (fields.contains(key))
        fields.expectAmong(key, {value}, known);
    return value;
}

QStringList someOf(const Fields &fields, const QString &key, const QStringList &known)
{
    const QStringList values = fields.strings(key);
    fields.expectAmong(key, values, known);
    return values;
}

} // namespace CatalogueFields
