#include "localhttp.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpServer>
#include <QTimer>

QJsonObject HttpAnswer::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HttpAnswer askLocalServer(const HttpCall &call)
{
    constexpr qint64 MaxAnswerBytes = 4 << 20;
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    QNetworkRequest request(call.url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply *reply = network.sendCustomRequest(request, call.verb, call.body);
    reply->setReadBufferSize(MaxAnswerBytes);
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(call.timeout, &loop, &QEventLoop::quit);
    loop.exec();
    if (!reply->isFinished())
        return {};
    return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll()};
}

QUrl loopbackUrl(int port, const QString &path)
{
    return QUrl(QString("http://127.0.0.1:%1%2").arg(port).arg(path));
}

int freePort(int preferred)
{
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    if (!server.listen(QHostAddress::LocalHost, quint16(preferred)))
        server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}
