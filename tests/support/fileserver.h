#pragma once

#include <QHash>
#include <QTcpServer>

// Serves a folder over HTTP on the loopback address, and misbehaves on request.
class FileServer : public QObject
{
public:
    // Takes over the server, so that it can be one that speaks TLS.
    explicit FileServer(const QString &folder, QTcpServer *server = new QTcpServer);

    QString url(const QString &path, const QString &scheme = "http") const;
    int requestsFor(const QString &part) const { return int(requests.filter(part).size()); }

    QHash<QString, int> cuts; // how often a file whose name holds the key breaks off halfway
    QString stallsOn;         // such a file gets its first half, and then nothing
    QByteArray login;         // "user:password", if one is required
    bool isDown = false;
    bool ignoresRanges = false;
    qint64 bytesSent = 0; // of files and pages
    // Sees each request first. If it returns a status and headers, those are the whole answer.
    std::function<QByteArray(const QString &path, const QString &request)> intercept;
    QStringList requests; // "path" or "path from OFFSET"

private:
    void answer(QTcpSocket *socket, const QString &request);

    QString m_folder;
    QTcpServer *m_server;
};
