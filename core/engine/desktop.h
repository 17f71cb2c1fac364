#pragma once

#include "core/run/runstate.h"

#include <QDBusPendingCall>
#include <QDBusUnixFileDescriptor>
#include <QObject>

// A run's dealings with the desktop, over D-Bus: it keeps the machine awake while there is work,
// and tells of a failure or the end. Without a bus the run simply goes on.
// It has no signals, because moc's code would link D-Bus into every program.
class Desktop : public QObject
{
public:
    explicit Desktop(std::function<void(const Noticed &)> onNotice);
    ~Desktop() override;

    void follow(const Event &event, bool isUserWatching);

private:
    void setKeptAwake(bool isWanted);
    void notify(const Text &summary, const Text &body);

    std::function<void(const Noticed &)> m_onNotice;
    RunState m_state;
    bool m_hasWorked = false;
    bool m_wantsAwake = false;
    QDBusUnixFileDescriptor m_inhibitor; // logind holds off sleep until it is closed
    std::optional<QDBusPendingCall> m_notification;
};
