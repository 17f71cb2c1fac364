#include "indexpage.h"

#include "core/base/lists.h"

#include <QRegularExpression>

namespace {

VersionRange pythonsOf(const QList<ListedWheel> &wheels)
{
    const auto [oldest, newest] = std::ranges::minmax(mapped(wheels, &ListedWheel::pythonMinor));
    const QString range = QString(">=3.%1 <3.%2").arg(oldest).arg(newest + 1);
    return oldest == 0 ? VersionRange() : VersionRange::parse(range).value_or(VersionRange());
}

} // namespace

QList<ListedWheel> wheelsOnPage(const QString &html, const QUrl &page)
{
    static const QRegularExpression anchor(R"re(<a\s[^>]*?href\s*=\s*["']([^"']+)["'][^>]*>)re",
                                           QRegularExpression::CaseInsensitiveOption);
    // Not those for a free-threaded Python, whose ABI ends in "t".
    static const QRegularExpression file(
        R"(\A[\w.]+-([\w.+]+)(?:-\d\w*)?-(?:cp3(\d\d?)-cp3\d+|[\w.]+-(?:none|abi3))-(?:any|\S*linux\S*x86_64)\.whl\z)");
    QList<ListedWheel> wheels;
    for (const QRegularExpressionMatch &link : anchor.globalMatch(html)) {
        const QUrl url = page.resolved(QUrl(link.captured(1).replace("&amp;", "&")));
        const QRegularExpressionMatch match = file.match(url.fileName());
        if (match.hasMatch() && !link.captured().contains("data-yanked")
            && !url.isLocalFile() == !page.isLocalFile())
            wheels.append({url, match.captured(1), match.capturedView(2).toInt()});
    }
    return wheels;
}

QList<ListedRelease> releasesOn(const IndexPages &pages, const QString &deviceProject,
                                const QStringList &companions)
{
    // Nightlies have letters in their versions.
    static const QRegularExpression stable(R"(\A(\d+(?:\.\d+)+)\+rocm(\d+(?:\.\d+)+)\z)");
    const auto ofVersion = [&](const QString &project, const QString &version) {
        return filtered(pages[project],
                        [&](const ListedWheel &wheel) { return wheel.version == version; });
    };
    QList<ListedRelease> releases;
    for (const QString &version : united(mapped(pages["torch"], &ListedWheel::version), {})) {
        const QRegularExpressionMatch match = stable.match(version);
        const QList<ListedWheel> device =
            ofVersion(deviceProject.isEmpty() ? QString("torch") : deviceProject, version);
        if (!match.hasMatch() || device.isEmpty())
            continue;
        ListedRelease release{match.captured(2), match.captured(1)};
        release.python = pythonsOf(ofVersion("torch", version)).intersected(pythonsOf(device));
        release.companions = filtered(
            companions, [&](const QString &id) { return wheelOf(release, id, pages) != nullptr; });
        releases.append(release);
    }
    std::ranges::sort(releases, std::greater(), [](const ListedRelease &release) {
        return std::pair(leadingVersion(release.rocm), leadingVersion(release.torch));
    });
    return releases;
}

const ListedWheel *wheelOf(const ListedRelease &release, const QString &project,
                           const IndexPages &pages)
{
    const QString local = "rocm" + release.rocm;
    const auto belongs = [&](const ListedWheel &wheel) {
        if (project == "torch" || project.startsWith("amd-torch-"))
            return wheel.version == release.torch + u'+' + local;
        return project.startsWith("rocm-") ? wheel.version == release.rocm
                                           : wheel.version.endsWith(local);
    };
    const auto page = pages.constFind(project);
    if (page == pages.cend())
        return nullptr;
    const auto found = std::find_if(page->crbegin(), page->crend(), belongs);
    return found == page->crend() ? nullptr : &*found;
}
