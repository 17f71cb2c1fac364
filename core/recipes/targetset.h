#pragma once

#include <QStringList>

class Fields;

// Names of targets; a name that ends in * stands for all that start like it.
struct TargetSet
{
    QStringList patterns;

    bool isEmpty() const { return patterns.isEmpty(); }
    bool contains(const QString &target) const;
};

TargetSet readTargets(const Fields &fields, const QString &key);
