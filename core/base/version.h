#pragma once

#include <QList>
#include <QVersionNumber>

#include <optional>

// The numbers that a text starts with; null if it starts with none. A Debian-style kernel's ABI
// number counts as a fourth part: 6.17.0-19-generic is 6.17.0.19.
QVersionNumber leadingVersion(const QString &text);

// Whether "2.9" or "2.9.1", as a person would ask for it, names the version.
bool versionMatches(const QString &wanted, const QString &version);

// Bounds such as ">=3.10 <3.15". An empty range holds every version.
class VersionRange
{
public:
    static std::optional<VersionRange> parse(const QString &text);

    bool isEmpty() const { return m_from.isNull() && m_below.isNull(); }
    bool contains(const QVersionNumber &version) const;
    VersionRange intersected(const VersionRange &other) const;
    // Each X.Y in a range that is closed at both ends and keeps its X, oldest first.
    QStringList minorVersions() const;
    // As pip writes it: ">=3.10,<3.15".
    QString toSpecifier() const;
    bool operator==(const VersionRange &other) const = default;

private:
    QVersionNumber m_from;
    QVersionNumber m_below;
};
