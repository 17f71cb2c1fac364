#pragma once

#include <QString>

#include <functional>

class QWidget;

// Asks where to save a file, and before one is replaced. A name without an ending gets that of
// the suggested name.
void chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                      const QString &filter, const std::function<void(const QString &)> &save);
