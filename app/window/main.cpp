#include "app/options.h"
#include "core/base/applog.h"
#include "core/base/language.h"
#include "ui/mainwindow.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QThreadPool>

namespace {

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
}

Result<std::unique_ptr<MainWindow>> makeWindow()
{
    QCommandLineParser parser;
    RETURN_ON_ERROR(
        parseArguments(parser, QApplication::arguments(),
                       sysrootOption() + choiceOptions() + installOptions()
                           + Options{{"application", tr("Open this application."), "NAME"}}));
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);
    const Result<Request> request = readRequest(parser);
    RETURN_ON_ERROR(request);
    RETURN_ON_ERROR(checkRequest(*request));
    auto window = std::make_unique<MainWindow>(*root, *request);
    if (parser.isSet("application"))
        window->openApplication(parser.value("application"));
    return window;
}

int refuse(const QString &reason)
{
    std::fprintf(stderr, "rocm-assistant: %s\n", qUtf8Printable(reason));
    return 2;
}

} // namespace

int main(int argc, char **argv)
{
    // Qt would abort, with advice about plugins.
    if (!hasDisplay())
        return refuse(
            tr("There is no display for the window. “rocm-assistant --help” lists the commands."));

    const QApplication application(argc, argv);
    QApplication::setApplicationName("rocm-assistant");
    QApplication::setDesktopFileName("rocm-assistant");
    startApplicationLog("window");
    // Checks and the test load each hold a thread for long, and mostly wait.
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + 4);
    const Settings settings = loadSettings();
    useLanguage(settings.language);
    Theme::apply(settings.appearance);

    const Result<std::unique_ptr<MainWindow>> window = makeWindow();
    if (!window)
        return refuse(window.error().message.translated());
    (*window)->show();
    return QApplication::exec();
}
