#pragma once

#include "core/base/result.h"

#include <QObject>

#include <functional>

enum class ProgressUnit { Steps, Bytes };

struct Progress
{
    qint64 done = 0;
    qint64 total = 0; // zero while it is not known
    ProgressUnit unit = ProgressUnit::Steps;
};

// A piece of work that runs in the background and finishes exactly once, never from inside
// start() or cancel(). After cancel() it finishes with the code "cancelled", once nothing of it
// is running any more. A task deletes itself after finishing.
class Task : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void start();
    void cancel();
    // Work that cannot be frozen, such as a function, runs on to its end.
    void setPaused(bool isPaused);

signals:
    // A program has started on the task's behalf, as the leader of a new session.
    void launched(qint64 pid);
    void progressed(const Progress &progress);
    void finished(const Result<> &result);

protected:
    virtual void run() = 0;
    // Must lead to finish(). By default the work is simply awaited.
    virtual void abort() {}
    virtual void freeze() {}
    virtual void thaw() {}

    bool isCancelled() const { return m_isCancelled; }
    bool isPaused() const { return m_isPaused; }
    void finish(const Result<> &result);

private:
    bool m_isCancelled = false;
    bool m_isPaused = false;
    bool m_isFinished = false;
};

Result<> cancellation();
bool isCancellation(const Result<> &result);

// Runs a function on the thread pool.
class FunctionTask : public Task
{
public:
    explicit FunctionTask(std::function<Result<>()> function);

private:
    void run() override;

    std::function<Result<>()> m_function;
};

// Runs tasks one after another until one fails. Each is made only when its turn comes, so it can
// depend on what happened before; a maker that returns null is passed over.
class SequenceTask : public Task
{
public:
    using Maker = std::function<Task *()>;

    void add(Maker maker);
    void addFunction(std::function<Result<>()> function);

private:
    void run() override;
    void abort() override;
    void freeze() override;
    void thaw() override;

    QList<Maker> m_makers;
    Task *m_current = nullptr;
    bool m_isHeldBetweenTasks = false;
};
