#pragma once

#include "task.h"

#include <QFile>

// The complete output of one package's steps. It passes straight to the disk; only the last few
// kilobytes stay in memory.
class PackageLog
{
public:
    explicit PackageLog(const QString &path);

    // Progress, if the output has told of any.
    std::optional<Progress> append(const QByteArray &output);
    // A line of our own, which also starts a new step.
    void note(const QString &line);
    // What the current step printed last.
    QStringList lastLines() const;
    // Our own helpers end a failure with a sentence that says more than their exit status.
    std::optional<Text> helpersComplaint() const;
    QString path() const { return m_file.fileName(); }
    qint64 bytesWritten() const { return m_bytesWritten; }
    // What is written next starts the log of a new attempt.
    void startNewAttempt();
    // Frees the file descriptor until more is written.
    void close() { m_file.close(); }

private:
    void write(const QByteArray &bytes);

    QFile m_file;
    qint64 m_bytesWritten = 0;
    bool m_isFresh = true;
    bool m_isAtLineStart = true;
    QByteArray m_tail;
};

// Understands Ninja, CMake's makefiles, git, apt, and our own helpers.
std::optional<Progress> progressInLine(QByteArrayView line);
