#pragma once

#include "core/model/systemchange.h"

#include <QDateTime>

// What it takes to undo one system change. Root writes these; everyone can read them.
struct ChangeRecord
{
    int number = 0;
    SystemChange change;
    QString user;
    QDateTime time;
    QMap<QString, std::optional<QByteArray>> earlierFiles; // empty: the file did not exist
    QStringList addedPackages;
    bool isUndone = false;
    // The SHA-256 of each file as the change left it. Records of 0.1.0 have none.
    StringMap writtenFiles = {};
};

class ChangeLog
{
public:
    explicit ChangeLog(const QString &root = {});

    QList<ChangeRecord> records() const; // the oldest first
    Result<ChangeRecord> findUndoable(int number) const;
    int nextNumber() const;
    Result<> save(const ChangeRecord &record) const;

private:
    QString m_folder;
};

QJsonObject toJson(const ChangeRecord &record);
