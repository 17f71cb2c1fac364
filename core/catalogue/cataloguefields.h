#pragma once

#include "catalogue.h"
#include "core/base/fields.h"

// The kinds of value that the catalogue's tables share. Whatever ends up as an argument of pip or a
// package manager must not be able to pass for an option, since a catalogue can come from anywhere.
namespace CatalogueFields {

constexpr char NamePattern[] = "[A-Za-z0-9][A-Za-z0-9._+-]*";

// There has to be one at least, and each has to name its source.
QList<Fields> entries(const Fields &root, const QString &key);

QString name(const Fields &fields, const QString &key);
QString requiredName(const Fields &fields, const QString &key, const QStringList &taken = {});
QString address(const Fields &fields, const QString &key);
QString image(const Fields &fields);
QStringList words(const Fields &fields, const QString &key, const QString &pattern);

// References to other entries. The first is empty if the key is absent.
QString oneOf(const Fields &fields, const QString &key, const QStringList &known);
QStringList someOf(const Fields &fields, const QString &key, const QStringList &known);

} // namespace CatalogueFields
