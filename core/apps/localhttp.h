#pragma once

#include <QJsonObject>
#include <QUrl>

#include <chrono>

// Talks to a server on this machine, and so never through a proxy. All of it blocks.

struct HttpCall
{
    QUrl url;
    QByteArray verb = "GET";
    QByteArray body = {};
    std::chrono::milliseconds timeout = std::chrono::seconds(2);
};

struct HttpAnswer
{
    int status = 0; // none if there was no answer
    QByteArray body = {};

    bool isSuccess() const { return status / 100 == 2; }
    QJsonObject json() const;
};

HttpAnswer askLocalServer(const HttpCall &call);
QUrl loopbackUrl(int port, const QString &path);
// The preferred one if nothing listens there, else any that is free.
int freePort(int preferred = 0);
