#pragma once

#include <QList>
#include <QStringList>

#include <algorithm>
#include <functional>

// Plain loops, because these are used hundreds of times and std::ranges is slow to compile.

// The first item whose member has the given value, or null.
template<typename T, typename Member, typename Value>
const T *findBy(const QList<T> &items, Member member, const Value &value)
{
    for (const T &item : items) {
        if (std::invoke(member, item) == value)
            return &item;
    }
    return nullptr;
}

template<typename T, typename Function>
auto mapped(const QList<T> &items, Function function)
{
    QList<std::decay_t<std::invoke_result_t<Function, const T &>>> result;
    result.reserve(items.size());
    for (const T &item : items)
        result.append(std::invoke(function, item));
    return result;
}

// Both lists' items, each once and in their order.
inline QStringList united(const QStringList &first, const QStringList &second)
{
    QStringList all = first + second;
    all.removeDuplicates();
    return all;
}

inline QStringList without(QStringList items, const QStringList &unwanted)
{
    items.removeIf([&](const QString &item) { return unwanted.contains(item); });
    return items;
}

template<typename T, typename Predicate>
QList<T> filtered(const QList<T> &items, Predicate predicate)
{
    QList<T> result;
    for (const T &item : items) {
        if (std::invoke(predicate, item))
            result.append(item);
    }
    return result;
}
