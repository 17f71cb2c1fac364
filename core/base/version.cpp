#include "version.h"

QVersionNumber leadingVersion(const QString &text)
{
    return QVersionNumber::fromString(text.trimmed().replace(u'-', u'.'));
}

bool versionMatches(const QString &wanted, const QString &version)
{
    qsizetype parsed = 0;
    const QVersionNumber number = QVersionNumber::fromString(wanted, &parsed);
    if (number.isNull() || parsed != wanted.size())
        return wanted == version;
    const QVersionNumber actual = leadingVersion(version);
    return number.isPrefixOf(actual) || number.normalized() == actual.normalized();
}

std::optional<VersionRange> VersionRange::parse(const QString &text)
{
    VersionRange range;
    for (const QString &bound : text.split(u' ', Qt::SkipEmptyParts)) {
        const bool isLower = bound.startsWith(">=");
        if (!isLower && !bound.startsWith(u'<'))
            return std::nullopt;
        const QString digits = bound.sliced(isLower ? 2 : 1);
        qsizetype parsed = 0;
        const QVersionNumber number = QVersionNumber::fromString(digits, &parsed);
        if (number.isNull() || parsed != digits.size())
            return std::nullopt;
        (isLower ? range.m_from : range.m_below) = number;
    }
    return range;
}

// Normalised, because QVersionNumber sorts 6.10 before 6.10.0.
bool VersionRange::contains(const QVersionNumber &version) const
{
    const QVersionNumber number = version.normalized();
    return (m_from.isNull() || number >= m_from.normalized())
           && (m_below.isNull() || number < m_below.normalized());
}

VersionRange VersionRange::intersected(const VersionRange &other) const
{
    VersionRange range;
    range.m_from = std::max(m_from, other.m_from);
    const bool otherIsTighter =
        m_below.isNull() || (!other.m_below.isNull() && other.m_below < m_below);
    range.m_below = otherIsTighter ? other.m_below : m_below;
    return range;
}

QStringList VersionRange::minorVersions() const
{
    constexpr int MaxMinorVersion = 100;
    QStringList versions;
    if (m_from.isNull() || m_from.majorVersion() != m_below.majorVersion())
        return versions;
    const int end = std::min(m_below.minorVersion(), MaxMinorVersion);
    for (int minor = m_from.minorVersion(); minor < end; ++minor)
        versions.append(QVersionNumber(m_from.majorVersion(), minor).toString());
    return versions;
}

QString VersionRange::toSpecifier() const
{
    QStringList bounds;
    if (!m_from.isNull())
        bounds.append(">=" + m_from.toString());
    if (!m_below.isNull())
        bounds.append(u'<' + m_below.toString());
    return bounds.join(u',');
}
