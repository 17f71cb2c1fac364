#include "applog.h"

#include "locations.h"
#include "privacy.h"

#include <QFile>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

namespace {

constexpr size_t MaxFileBytes = 1 << 20;
constexpr size_t KeptFiles = 2;

// Never deleted: Qt may still log while static objects are being destroyed.
spdlog::logger *s_logger = nullptr;
QtMessageHandler s_previousHandler = nullptr;

spdlog::level::level_enum levelOf(QtMsgType type)
{
    switch (type) {
    case QtDebugMsg:
        return spdlog::level::debug;
    case QtInfoMsg:
        return spdlog::level::info;
    case QtWarningMsg:
        return spdlog::level::warn;
    case QtCriticalMsg:
    case QtFatalMsg:
        break;
    }
    return spdlog::level::err;
}

void handleMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    const QByteArray utf8 = message.toUtf8();
    s_logger->log(levelOf(type), spdlog::string_view_t(utf8.constData(), utf8.size()));
    if (levelOf(type) >= spdlog::level::warn && s_previousHandler)
        s_previousHandler(type, context, message);
}

} // namespace

void startApplicationLog(const QString &program)
{
    const QString folder = Locations::state() + "/logs";
    if (!makePrivateFolder(folder))
        return;
    spdlog::file_event_handlers handlers;
    handlers.after_open = [](const spdlog::filename_t &name, std::FILE *) {
        makePrivate(QFile::decodeName(name.c_str()));
    };
    try {
        s_logger = new spdlog::logger(
            program.toStdString(),
            std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                QFile::encodeName(folder + u'/' + program + ".log").toStdString(), MaxFileBytes,
                KeptFiles, false, handlers));
    } catch (const spdlog::spdlog_ex &) {
        return;
    }
    s_logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %P %l: %v");
    s_logger->flush_on(spdlog::level::info);
    s_previousHandler = qInstallMessageHandler(handleMessage);
    qInfo("ROCm Setup Assistant %s, Qt %s", ASSISTANT_VERSION, qVersion());
}
