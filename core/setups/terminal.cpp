#include "terminal.h"

#include "core/base/files.h"
#include "core/machine/softwarescan.h"
#include "core/process/runprogram.h"
#include "core/store/activation.h"
#include "core/store/setuppython.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace {

Result<> appendTo(const QString &path, const QString &text)
{
    const Result<QByteArray> contents = readFile(path, 1 << 20);
    RETURN_ON_ERROR(contents);
    return writeFile(path, *contents + '\n' + text.toUtf8());
}

} // namespace

Result<> createProjectEnvironment(const Setup &setup, const QString &folder)
{
    if (setup.route != Route::Wheels || !setup.isFinished)
        return badInput(
            Text::tr("Only a finished setup of Python packages can be shared with a project."));
    if (!hasItsPython(setup))
        return failure(pythonIsGone(setup));
    if (!entriesOf(folder).isEmpty() || QFileInfo(folder).isFile())
        return badInput(Text::tr("%1 exists already. Choose another folder.").arg(folder));

    // Where the venv module cannot supply a pip, the setup's own shows through.
    const QString python = setup.pythonEnvironment + "/bin/python";
    ProgramResult venv = runProgram({{python, "-m", "venv", folder}});
    if (!venv.hasSucceeded())
        venv = runProgram({{python, "-m", "venv", "--without-pip", folder}});
    const QString site = sitePackagesOf({}, folder).value(0);
    const QString shared = sitePackagesOf(setup);
    if (site.isEmpty() || !venv.hasSucceeded()) {
        return failure(Error{"install-failed", Text::tr("The environment could not be created."),
                             venv.text().split(u'\n', Qt::SkipEmptyParts)});
    }
    // In hexadecimal, because a .pth file is read in the locale's encoding.
    RETURN_ON_ERROR(writeFile(site + "/rocm-setup.pth",
                              "import os, site; site.addsitedir(os.fsdecode(bytes.fromhex('"
                                  + QFile::encodeName(shared).toHex() + "')))\n"));
    const QUrl constraints = QUrl::fromLocalFile(constraintsFile(setup.prefix));
    RETURN_ON_ERROR(writeFile(folder + "/pip.conf",
                              "[install]\nconstraint = " + constraints.toEncoded() + '\n'));

    Setup variablesOnly = setup;
    variablesOnly.environment.remove("VIRTUAL_ENV");
    variablesOnly.programFolders.clear();
    RETURN_ON_ERROR(appendTo(folder + "/bin/activate", posixActivation(variablesOnly)));
    return appendTo(folder + "/bin/activate.fish", fishActivation(variablesOnly));
}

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
