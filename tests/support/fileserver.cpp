#include "fileserver.h"

#include "core/base/files.h"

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
    const QRegularExpression range(R"(range: bytes=(\d+)-)",
                                   QRegularExpression::CaseInsensitiveOption);
    const int asked = range.match(request).captured(1).toInt();
    requests.append(asked > 0 ? path + " from " + QString::number(asked) : path);
    const int offset = ignoresRanges ? 0 : asked;

    const bool isPage = path.endsWith(u'/');
    const Result<QByteArray> file =
        readFile(m_folder + path + (isPage ? QString("index.html") : QString()), 1 << 30);
    QByteArray body = file.value_or(QByteArray()).mid(offset);
    const char *status = !file ? "404 Not Found" : offset > 0 ? "206 Partial Content" : "200 OK";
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
    socket->write(isCut || stalls ? body.left(body.size() / 2) : body);
    if (!stalls)
        socket->disconnectFromHost();
}
