#pragma once

#include <QWidget>

#include <functional>

// Shows what the cache holds, and deletes what the user agrees to.
void confirmCleaning(QWidget *parent, const std::function<void()> &onCleaned);
