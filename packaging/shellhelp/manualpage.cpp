#include "shellhelp.h"

namespace {

QString roff(QString text)
{
    return "\\&"
           + text.replace("\\", "\\e")
                 .replace("-", "\\-")
                 .replace(QString("“"), "\\(lq")
                 .replace(QString("”"), "\\(rq");
}

QStringList describe(const CliCommand &command)
{
    QStringList lines{".SS " + command.name,
                      roff(QString("rocm-assistant %1 [OPTION...] %2")
                               .arg(command.name, command.arguments)
                               .trimmed()),
                      ".PP", roff(command.summary)};
    for (const QCommandLineOption &option : command.options) {
        QStringList spellings;
        for (const QString &name : option.names())
            spellings.append(QString(name.size() > 1 ? 2 : 1, u'-') + name);
        lines << ".TP"
              << QString("\\fB%1\\fR \\fI%2\\fR")
                     .arg(roff(spellings.join(", ")), roff(option.valueName()))
              << roff(option.description());
    }
    return lines;
}

} // namespace

QString manualPage(const QList<CliCommand> &commands)
{
    QStringList lines{
        QString(R"(.TH ROCM\-ASSISTANT 1 "" "rocm\-assistant %1" "User Commands")")
            .arg(ASSISTANT_VERSION),
        ".nh",
        ".ad l",
        ".nr HY 0", // groff 1.23 goes back to these two at every paragraph
        ".ds AD l",
        ".SH NAME",
        "rocm\\-assistant \\- set up and check ROCm and PyTorch for an AMD GPU",
        ".SH SYNOPSIS",
        ".B rocm\\-assistant",
        "[\\fICOMMAND\\fR] [\\fIOPTION\\fR...]",
        ".SH DESCRIPTION",
        "Detects the GPU and kernel, recommends one ROCm and PyTorch combination, installs or",
        "builds it, checks that the numbers are right, and explains what fails.",
        "Without a command it opens the window, which takes the options of \\fBinstall\\fR.",
        ".SH COMMANDS"};
    for (const CliCommand &command : commands)
        lines += describe(command);
    lines << ".SH EXIT STATUS"
          << "0 for success, 1 if the install or check failed, 2 for bad usage or bad input."
          << ".SH FILES"
          << "Settings, setups, journals and the cache are in folders called"
          << "\\fIrocm\\-assistant\\fR under \\fBXDG_CONFIG_HOME\\fR, \\fBXDG_DATA_HOME\\fR,"
          << "\\fBXDG_STATE_HOME\\fR and \\fBXDG_CACHE_HOME\\fR."
          << ".SH SEE ALSO"
          << "The manual, in \\fIshare/doc/rocm\\-assistant\\fR under the installation prefix.";
    return lines.join(u'\n') + u'\n';
}
