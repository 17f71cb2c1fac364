#include "core/base/lists.h"
#include "core/engine/scheduler.h"

#include <QTest>

namespace {

// Starts nothing. It lists the work that it is asked for, and the test says how each piece ends.
class FakeRunner : public Runner
{
public:
    explicit FakeRunner(const Plan &plan)
        : origins(plan.packages.size(), Origin::Made)
        , m_plan(plan)
    {
    }

    QList<Origin> origins;
    QList<qsizetype> outdatedByJobs;
    QMap<QString, int> mostJobs;
    StringMap states;
    QStringList notices;
    QStringList interrupted;
    std::optional<RunChanged> outcome;

    QString pending() const { return m_work.keys().join(", "); }
    void end(const QString &work, const Outcome &how = {})
    {
        QVERIFY2(m_work.contains(work), qPrintable(work + " is not among: " + pending()));
        m_work.take(work)(how);
    }
    void fail(const QString &work) { end(work, {failure("build-failed", QString("It broke."))}); }

    void prepare(Done done) override { begin("prepare", done); }
    void changeSystem(Entered, Done done) override { begin("system", done); }
    void findOrigins(std::function<void(const Result<QList<Origin>> &)> done) override
    {
        begin("origins", [this, done](const Result<> &result) {
            done(result.map([this] { return origins; }));
        });
    }
    void fetch(qsizetype index, Done done) override { begin("fetch " + nameOf(index), done); }
    void install(qsizetype index, double, int jobs, Entered,
                 std::function<void(const Outcome &)> done) override
    {
        mostJobs.insert(nameOf(index), jobs);
        m_work.insert("install " + nameOf(index), done);
    }
    void discardBuild(qsizetype index, Done done) override
    {
        begin("discard " + nameOf(index), done);
    }
    void finish(const RunChanged &end, const QList<PackageState> &,
                std::function<void(const RunChanged &)> done) override
    {
        begin("finish", [end, done](const Result<> &) { done(end); });
    }
    bool interrupt(qsizetype index) override
    {
        interrupted.append(nameOf(index));
        return m_work.contains("install " + nameOf(index));
    }
    void interruptAll() override { interrupted.append("all"); }
    void setPaused(bool) override {}
    QList<qsizetype> setJobs(int) override { return outdatedByJobs; }
    void startNewAttempt(qsizetype) override {}
    void noteFailure(qsizetype, const Error &) override {}
    void report(const EventData &event) override
    {
        if (const auto *changed = std::get_if<PackageChanged>(&event))
            states.insert(changed->package, toId(changed->state));
        if (const auto *noticed = std::get_if<Noticed>(&event))
            notices.append(noticed->notice.code);
    }
    void conclude(const RunChanged &end) override
    {
        QVERIFY(!outcome && m_work.isEmpty());
        outcome = end;
    }

private:
    QString nameOf(qsizetype index) const { return m_plan.packages.at(index).name; }
    void begin(const QString &work, const Done &done)
    {
        m_work.insert(work, [done](const Outcome &how) { done(how.result); });
    }

    const Plan &m_plan;
    QMap<QString, std::function<void(const Outcome &)>> m_work;
};

} // namespace

// The decisions of a run, with no process, file or clock.
class SchedulerTest : public QObject
{
    Q_OBJECT

    using Stage = Scheduler::Stage;

    Plan m_plan;
    std::optional<FakeRunner> m_runner;
    std::optional<Scheduler> m_scheduler;

    PlannedPackage &add(const QString &name, const QStringList &needs = {})
    {
        PlannedPackage &package = m_plan.packages.emplaceBack();
        package.name = name;
        package.needs = needs;
        return package;
    }

    void addWithSource(const QString &name, const QStringList &needs = {})
    {
        add(name, needs).sources.emplaceBack().sha256 = name;
    }

    void prepare()
    {
        m_runner.emplace(m_plan);
        m_scheduler.emplace(m_plan, m_plan.packages, *m_runner);
        m_scheduler->start();
        m_runner->end("prepare");
    }

    void begin()
    {
        prepare();
        m_runner->end("origins");
    }

    QString ending()
    {
        if (m_runner->pending() == "finish")
            m_runner->end("finish");
        return m_runner->outcome ? toId(m_runner->outcome->phase)
                                 : "waiting for " + m_runner->pending();
    }

private slots:
    void init()
    {
        m_plan = {};
        m_plan.setup.prefix = "/prefix";
        m_plan.jobs = 4;
    }

    void sourcesAreFetchedAheadAndNeedsComeFirst()
    {
        addWithSource("base");
        addWithSource("top", {"base"});
        begin();
        QCOMPARE(m_runner->pending(), "fetch base, fetch top");
        m_runner->end("fetch top");
        QCOMPARE(m_runner->pending(), "fetch base");
        m_runner->end("fetch base");
        m_runner->end("install base");
        m_runner->end("install top");
        QCOMPARE(m_scheduler->stage(), Stage::Finishing);
        QCOMPARE(ending(), "succeeded");
        QCOMPARE(m_scheduler->stage(), Stage::Over);
    }

    void whatIsInstalledOrCachedIsNotFetched()
    {
        addWithSource("present");
        addWithSource("cached", {"present"});
        prepare();
        m_runner->origins = {Origin::Present, Origin::Cache};
        m_runner->end("origins");
        QCOMPARE(m_runner->pending(), "install cached");
        QCOMPARE(m_runner->states["present"], "done");
    }

    void withDownloadsFirstNothingIsBuiltBeforeTheLast()
    {
        m_plan.options.downloadsFirst = true;
        add("ready");
        addWithSource("late");
        begin();
        QCOMPARE(m_scheduler->stage(), Stage::FetchingFirst);
        QCOMPARE(m_runner->pending(), "fetch late");
        m_runner->end("fetch late");
        QCOMPARE(m_runner->pending(), "install late, install ready");
        QCOMPARE(m_runner->notices, QStringList{"downloads-done"});
    }

    void aFailureBlocksItsDependantsUntilItIsRetried()
    {
        add("base");
        add("top", {"base"});
        add("other");
        begin();
        m_runner->fail("install base");
        QCOMPARE(m_runner->states, (StringMap{{"base", "failed"}, {"top", "blocked"}}));
        m_scheduler->reset("base");
        m_runner->end("install other");
        m_runner->end("discard base");
        m_runner->fail("install base");
        QCOMPARE(ending(), "failed");
        m_scheduler->retry("base");
        QCOMPARE(m_runner->pending(), "");
    }

    void aRetriedPackageReleasesItsDependants()
    {
        add("base");
        add("top", {"base"});
        add("other");
        begin();
        m_runner->fail("install base");
        m_scheduler->retry("base");
        for (const char *work : {"install other", "install base", "install top"})
            m_runner->end(QLatin1String(work));
        QCOMPARE(ending(), "succeeded");
    }

    void anOptionalFailureIsPartialAndASkipIsRemembered()
    {
        m_plan.setup.components = QStringList{"extra", "skipped"};
        add("base");
        add("extra").isOptional = true;
        add("skipped");
        begin();
        m_runner->fail("install skipped");
        m_scheduler->skip("skipped");
        m_runner->fail("install extra");
        m_runner->end("install base");
        QCOMPARE(ending(), "partial");
        QCOMPARE(m_runner->outcome->setup->components, QStringList());
        QCOMPARE(m_plan.options.skipped, QStringList{"skipped"});
    }

    void installersInOneEnvironmentTakeTurns()
    {
        add("first").kind = PlannedPackage::Kind::InPlace;
        add("second").kind = PlannedPackage::Kind::InPlace;
        add("built");
        begin();
        QCOMPARE(m_runner->pending(), "install built, install first");
        m_runner->fail("install first");
        QCOMPARE(m_runner->pending(), "install built, install second");
    }

    void withoutMemoryTheJobsAreHalvedDownToOne()
    {
        add("large");
        begin();
        const Runner::Outcome killed{failure("build-failed", QString("Killed")), true};
        for (const int jobs : {2, 1}) {
            m_runner->end("install large", killed);
            QCOMPARE(m_runner->mostJobs["large"], jobs);
        }
        m_runner->end("install large", killed);
        QCOMPARE(ending(), "failed");
    }

    void aToolThatWasToldItsJobsStartsAgainWithTheNewNumber()
    {
        add("make");
        begin();
        m_runner->outdatedByJobs = {0};
        m_scheduler->setJobs(8);
        QCOMPARE(m_runner->interrupted, QStringList{"make"});
        m_runner->end("install make", {cancellation()});
        QCOMPARE(m_runner->pending(), "install make");
        QCOMPARE(m_plan.jobs, 8);
    }

    void aCancelledRunWaitsForItsWorkAndStartsNoMore()
    {
        add("base");
        add("top", {"base"});
        addWithSource("other");
        begin();
        m_scheduler->cancel();
        QCOMPARE(m_scheduler->stage(), Stage::Stopping);
        m_runner->end("install base");
        QCOMPARE(ending(), "waiting for fetch other");
        m_runner->end("fetch other", {cancellation()});
        QCOMPARE(ending(), "cancelled");
        QCOMPARE(m_runner->states, (StringMap{{"base", "done"}, {"other", "cancelled"}}));
    }

    void neededSystemChangesComeBeforeAllElse()
    {
        PlannedPackage &system = add("system");
        system.kind = PlannedPackage::Kind::System;
        system.systemChanges = {{Operation::InstallPackages, {"apt", "git"}}};
        addWithSource("base", {"system"});
        prepare();
        QCOMPARE(m_runner->pending(), "system");
        m_runner->fail("system");
        QCOMPARE(ending(), "failed");

        m_plan.packages.first().isOptional = true;
        prepare();
        QCOMPARE(m_runner->pending(), "origins, system");
        m_runner->fail("origins");
        QCOMPARE(m_runner->interrupted, QStringList{"all"});
        m_runner->end("system", {cancellation()});
        QCOMPARE(ending(), "failed");
        QCOMPARE(m_runner->outcome->error->code, "build-failed");
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "tst_scheduler.moc"
