#pragma once

#include <QWidget>

// Shows what putting a setup's environment back would change, and does it if the user agrees.
void confirmEnvironmentUndo(QWidget *parent, const QString &prefix,
                            const std::function<void()> &onDone);
