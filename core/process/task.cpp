#include "task.h"

#include "core/base/background.h"

void Task::start()
{
    run();
}

void Task::cancel()
{
    if (m_isFinished || std::exchange(m_isCancelled, true))
        return;
    abort();
    setPaused(false);
}

void Task::setPaused(bool isPaused)
{
    if (m_isFinished || std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    if (isPaused)
        freeze();
    else
        thaw();
}

void Task::finish(const Result<> &result)
{
    if (std::exchange(m_isFinished, true))
        return;
    const Result<> outcome = m_isCancelled ? cancellation() : result;
    QMetaObject::invokeMethod(
        this,
        [this, outcome] {
            emit finished(outcome);
            deleteLater();
        },
        Qt::QueuedConnection);
}

Result<> cancellation()
{
    return failure("cancelled", Text::tr("It was cancelled."));
}

bool isCancellation(const Result<> &result)
{
    return !result && result.error().code == "cancelled";
}

FunctionTask::FunctionTask(std::function<Result<>()> function)
    : m_function(std::move(function))
{
}

void FunctionTask::run()
{
    inBackground(this, m_function, [this](const Result<> &result) { finish(result); });
}

void SequenceTask::add(Maker maker)
{
    m_makers.append(std::move(maker));
}

void SequenceTask::addFunction(std::function<Result<>()> function)
{
    add([function = std::move(function)] { return new FunctionTask(function); });
}

void SequenceTask::run()
{
    m_isHeldBetweenTasks = isPaused();
    if (m_isHeldBetweenTasks)
        return;
    while (!m_current && !m_makers.isEmpty() && !isCancelled())
        m_current = m_makers.takeFirst()();
    if (!m_current)
        return finish({});

    m_current->setParent(this);
    connect(m_current, &Task::launched, this, &Task::launched);
    connect(m_current, &Task::progressed, this, &Task::progressed);
    connect(m_current, &Task::finished, this, [this](const Result<> &result) {
        m_current = nullptr;
        if (result)
            run();
        else
            finish(result);
    });
    m_current->start();
}

void SequenceTask::abort()
{
    if (m_current)
        m_current->cancel();
}

void SequenceTask::freeze()
{
    if (m_current)
        m_current->setPaused(true);
}

void SequenceTask::thaw()
{
    if (m_current)
        m_current->setPaused(false);
    else if (m_isHeldBetweenTasks)
        run();
}
