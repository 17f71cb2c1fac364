#include "fileserver.h"

#include "core/base/files.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QUrl>

FileServer::FileServer(const QString &folder, QTcpServer *server)
    : m_folder(folder)
    , m_server(server)
{
    m_server->setParent(this);
    if (!m_server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on the loopback address");
    connect(m_server, &QTcpServer::pendingConnectionAvailable, this, [this] {
        QTcpSocket *socket = m_server->nextPendingConnection();
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            if (socket->peek(1 << 16).contains("\r\n\r\n"))
                answer(socket, QString::fromLatin1(socket->readAll()));
        });
    });
}

QString FileServer::url(const QString &path, const QString &scheme) const
{
    return QString("%1://127.0.0.1:%2/%3")
        .arg(scheme, QString::number(m_server->serverPort()), path);
}

void FileServer::answer(QTcpSocket *socket, const QString &request)
{
    // A request to a proxy has the whole address here.
    const QString path = QUrl(request.section(u' ', 1, 1)).path();
    const QRegularExpression pattern(R"(range: bytes=(\d+)-(\d*))",
                                     QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch range = pattern.match(request);
    const int asked = range.captured(1).toInt();
    requests.append(asked > 0 ? path + " from " + QString::number(asked) : path);
    if (const QByteArray head = intercept ? intercept(path, request) : QByteArray();
        !head.isEmpty()) {
        socket->write("HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
        return socket->disconnectFromHost();
    }

    const bool isPage = path.endsWith(u'/');
    const QString name = m_folder + path + (isPage ? QString("index.html") : QString());
    const Result<QByteArray> file = readFile(name, 1 << 30);
    QByteArray body = file.value_or(QByteArray());
    QByteArray status = file ? "200 OK" : "404 Not Found";
    if (file && range.hasMatch() && !ignoresRanges) {
        const qsizetype size = body.size();
        body = body.left(range.captured(2).isEmpty() ? size : range.captured(2).toInt() + 1)
                   .mid(asked);
        status = QString("206 Partial Content\r\nContent-Range: bytes %1-%2/%3\r\nETag: \"%4\"")
                     .arg(asked)
                     .arg(asked + body.size() - 1)
                     .arg(size)
                     .arg(QFileInfo(name).lastModified().toMSecsSinceEpoch())
                     .toLatin1();
    }
    if (isDown)
        status = "502 Bad Gateway";
    if (!login.isEmpty() && !request.contains("Basic " + QString::fromLatin1(login.toBase64()))) {
        status = "401 Unauthorized";
        body.clear();
    }
    socket->write(QByteArray("HTTP/1.1 ") + status + "\r\nConnection: close\r\nContent-Type: "
                  + (isPage ? "text/html" : "application/octet-stream")
                  + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n");
    const bool stalls = !stallsOn.isEmpty() && path.contains(stallsOn);
    bool isCut = false;
    for (auto it = cuts.begin(); it != cuts.end(); ++it)
        isCut = isCut || (path.contains(it.key()) && it.value()-- > 0);
    bytesSent += socket->write(isCut || stalls ? body.left(body.size() / 2) : body);
    if (!stalls)
        socket->disconnectFromHost();
}
