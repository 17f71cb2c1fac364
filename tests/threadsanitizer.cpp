// Linked into every program under the thread sanitizer, to tell it what Qt does out of its sight.

#include <QFutureInterface>
#include <QThreadPool>

#include <cstdarg>

#include <dlfcn.h>
#include <sched.h>

extern "C" {

void sanitizerAcquire(void *address) asm("__tsan_acquire");
void sanitizerRelease(void *address) asm("__tsan_release");

// The linker sends our calls of QThreadPool::start() and QFutureInterfaceBase::derefT() here.
void startInPool(QThreadPool *pool, QRunnable *task, int priority) asm("__real_" POOL_START);
void handOver(QThreadPool *pool, QRunnable *task, int priority) asm("__wrap_" POOL_START);
bool dropInQt(const QFutureInterfaceBase *future) asm("__real_" DROP_RESULTS);
bool dropResults(const QFutureInterfaceBase *future) asm("__wrap_" DROP_RESULTS);

// The pool's own lock orders the caller before the task, but is in code that is not instrumented.
void handOver(QThreadPool *pool, QRunnable *task, int priority)
{
    const auto run = [task] {
        sanitizerAcquire(task);
        const std::unique_ptr<QRunnable> owner(task->autoDelete() ? task : nullptr);
        task->run();
    };
    sanitizerRelease(task);
    startInPool(pool, QRunnable::create(run), priority);
}

// Likewise the count that lets the last owner of a future destroy its results.
bool dropResults(const QFutureInterfaceBase *future)
{
    sanitizerRelease(&future->mutex());
    const bool areStillOwned = dropInQt(future);
    if (!areStillOwned)
        sanitizerAcquire(&future->mutex());
    return areStillOwned;
}

// Qt 6.4 starts a process in the parent's memory, where the sanitizer takes the parent for the
// child and stops checking it.
int unsharedClone(int (*function)(void *), void *stack, int flags, void *argument,
                  ...) asm("clone");

int unsharedClone(int (*function)(void *), void *stack, int flags, void *argument, ...)
{
    std::va_list more;
    va_start(more, argument);
    auto *processHandle = va_arg(more, pid_t *);
    va_end(more);
    const auto next = reinterpret_cast<decltype(&::clone)>(::dlsym(RTLD_NEXT, "clone"));
    return next(function, stack, flags & ~CLONE_VM, argument, processHandle, nullptr, nullptr);
}

} // extern "C"
