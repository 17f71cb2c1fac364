#include "replaceprocess.h"

#include "core/base/lists.h"

#include <QFile>

#include <unistd.h>

Error replaceProcess(const QStringList &command, const QProcessEnvironment &environment)
{
    // Only what differs, so that a value which is not valid text passes unharmed.
    const QProcessEnvironment before = QProcessEnvironment::systemEnvironment();
    for (const QString &name : before.keys() + environment.keys()) {
        if (!environment.contains(name))
            qunsetenv(qPrintable(name));
        else if (!before.contains(name) || before.value(name) != environment.value(name))
            qputenv(qPrintable(name), environment.value(name).toLocal8Bit());
    }
    QByteArrayList words =
        mapped(command, [](const QString &word) { return QFile::encodeName(word); });
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    ::execvp(arguments.front(), arguments.data());
    return {"bad-input",
            Text::tr("%1 could not be started: %2.").arg(command.first(), qt_error_string(errno))};
}
