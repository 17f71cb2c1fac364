#include "packagecommands.h"

ManagerCommands commandsOf(PackageManager manager, ChangedConfiguration changed)
{
    const QStringList listRpms{"rpm", "--query", "--all", "--queryformat", R"(%{NAME}\n)"};
    switch (manager) {
    case PackageManager::Apt: {
        // Pattern-Only keeps apt from reading an unknown name as a regular expression.
        const QStringList install{"apt-get", "install", "--no-install-recommends", "-o",
                                  "APT::Cmd::Pattern-Only=true"};
        // --yes does not answer dpkg's question about a changed configuration file.
        const QString force = "--option=DPkg::Options::=--force-";
        const QStringList unattended =
            QStringList{"--yes", "--option=DPkg::Lock::Timeout=300", "--option=APT::Status-Fd=1"}
            + (changed == ChangedConfiguration::Keep
                   ? QStringList{force + "confold"}
                   : QStringList{force + "confnew", force + "confask"});
        return {.refresh = {"apt-get", "update"},
                .simulateInstall = install + QStringList{"--simulate"},
                .install = install + QStringList{"--no-remove"} + unattended,
                .listInstalled = {"dpkg-query", "--show", "--showformat",
                                  R"(${db:Status-Status} ${Package}\n)"},
                .simulateRemove = {"apt-get", "remove", "--simulate"},
                .simulateTidy = {"apt-get", "remove", "--simulate", "--autoremove"},
                .remove = QStringList{"apt-get", "remove"} + unattended,
                .removalPattern = R"(^(?:Remv|Purg) ([^ :]+))",
                .installedPattern = R"(\bUnpacking ([^\s:]+))",
                .rebuildBootImage = {"update-initramfs", "-u"}};
    }
    case PackageManager::Dnf: {
        // Without --allowerasing, dnf removes a package only when another one obsoletes it.
        const QStringList install{"dnf", "install", "--setopt=obsoletes=False"};
        return {.refresh = {},
                .simulateInstall = install + QStringList{"--assumeno"},
                .install = install + QStringList{"--assumeyes"},
                .listInstalled = listRpms,
                .simulateRemove = {},
                .remove = {"rpm", "--erase"},
                .removalPattern = R"(^Removing\b.*)",
                .installedPattern = R"(^ (\S+)\s+(?:x86_64|i686|noarch)\s)",
                .rebuildBootImage = {"dracut", "--force"}};
    }
    case PackageManager::Pacman: {
        // No refresh: without a full upgrade it would leave a partial one. With --noconfirm, the
        // question whether to remove a conflicting package is answered with no.
        const QStringList install{"pacman", "--sync", "--needed", "--noconfirm"};
        return {.refresh = {},
                .simulateInstall = install + QStringList{"--print"},
                .install = install + QStringList{"--noprogressbar"},
                .listInstalled = {"pacman", "--query", "--quiet"},
                .simulateRemove = {},
                .remove = {"pacman", "--remove", "--noconfirm"},
                .removalPattern = R"(^.* are in conflict.*)",
                .installedPattern = R"(^installing (\S+)\.\.\.)",
                .rebuildBootImage = {"mkinitcpio", "--allpresets"}};
    }
    case PackageManager::Zypper:
        break;
    }
    const QStringList install{"zypper", "--non-interactive", "install", "--no-recommends",
                              "--no-force-resolution"};
    return {.refresh = {},
            .simulateInstall = install + QStringList{"--dry-run"},
            .install = install,
            .listInstalled = listRpms,
            .simulateRemove = {},
            .remove = {"rpm", "--erase"},
            .removalPattern = R"(^.* going to be REMOVED.*)",
            .installedPattern = R"(Installing: (\S+)-[^\s-]+-[^\s-]+\s)",
            .rebuildBootImage = {"dracut", "--force"}};
}

// A line is a name, or for dpkg a state and a name.
QStringList packagesIn(const QString &outputOfList)
{
    QStringList names;
    for (const QString &line : outputOfList.split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.contains(u' ') || line.startsWith("installed "))
            names.append(line.section(u' ', -1));
    }
    return names;
}
