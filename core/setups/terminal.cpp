#include "terminal.h"

#include "core/store/activation.h"
#include "core/store/setuppython.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

Result<> openTerminal(const Setup &setup)
{
    if (!hasItsPython(setup))
        return failure(pythonIsGone(setup));
    return openTerminal(QDir::homePath(),
                        activated(setup, QProcessEnvironment::systemEnvironment()));
}

// The terminal inherits the environment, so no command has to be quoted for it.
Result<> openTerminal(const QString &folder, const QProcessEnvironment &environment)
{
    const QStringList terminals{qEnvironmentVariable("TERMINAL"),
                                "xdg-terminal-exec",
                                "x-terminal-emulator",
                                "konsole",
                                "gnome-terminal",
                                "ptyxis",
                                "kgx",
                                "xfce4-terminal",
                                "alacritty",
                                "kitty",
                                "foot",
                                "xterm"};
    for (const QString &name : terminals) {
        const QString program = name.isEmpty() ? QString() : QStandardPaths::findExecutable(name);
        if (program.isEmpty())
            continue;
        QProcess terminal;
        terminal.setProgram(program);
        terminal.setWorkingDirectory(folder);
        terminal.setProcessEnvironment(environment);
        if (terminal.startDetached())
            return {};
    }
    return failure("no-terminal",
                   Text::tr("No terminal program was found. Name one in the variable TERMINAL."));
}
