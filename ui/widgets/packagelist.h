#pragma once

#include "core/run/runstate.h"

#include <QAbstractTableModel>
#include <QTreeView>

class PackageModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Status, Bar, Detail, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    // The bars then show when each package was worked on, instead of how far it is.
    void setTimeline(bool isTimeline);
    QString nameAt(int row) const { return m_state.packages().value(row).name; }
    // Takes a new picture of the run.
    void show(const RunState &state, qint64 nowMs);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::pair<double, double> barOf(const PackageStatus &package) const;

    RunState m_state;
    qint64 m_nowMs = 0;
    bool m_isTimeline = false;
};

// A row with a status and a progress bar for each package.
class PackageList : public QTreeView
{
public:
    explicit PackageList(PackageModel *model);

    void setBarsWide(bool areWide);
};
