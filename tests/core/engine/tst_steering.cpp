#include "core/base/files.h"
#include "core/base/lists.h"
#include "tests/support/competingrecipes.h"
#include "tests/support/processes.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>
#include <QTcpServer>
#include <QTcpSocket>

#include <poll.h>
#include <unistd.h>

// Stands in for logind and the notification server.
class DesktopServices : public QDBusVirtualObject
{
public:
    QList<QDBusMessage> calls;

    bool isKeptAwake() const
    {
        pollfd watched{m_inhibitor, POLLIN, 0};
        return m_inhibitor >= 0 && ::poll(&watched, 1, 0) == 0;
    }

private:
    QString introspect(const QString &) const override { return {}; }
    bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
    {
        QVariant answer = uint(1);
        std::array<int, 2> ends{-1, -1};
        if (message.member() == "Inhibit" && ::pipe(ends.data()) == 0) {
            answer = QVariant::fromValue(QDBusUnixFileDescriptor(ends[1]));
            ::close(ends[1]);
            m_inhibitor = ends[0];
        }
        calls.append(message);
        return bus.send(message.createReply(answer));
    }

    int m_inhibitor = -1;
};

// What can be asked of a run while it goes on, and after it has failed.
class SteeringTest : public QObject
{
    Q_OBJECT

    static QJsonObject steer(const QStringList &words)
    {
        const QList<QJsonObject> documents =
            Sandbox::assistant(QStringList{"run", "--json"} + words).documents();
        return documents.value(documents.size() - 1);
    }

    static QString stateOf(const QString &package)
    {
        for (const QJsonValue entry : steer({"status"})["packages"].toArray()) {
            if (entry["name"] == package)
                return entry["state"].toString();
        }
        return {};
    }

private slots:
    void pausingReachesEveryProcess()
    {
        const Sandbox box;
        box.write("tick", R"(while [ ! -e "$1/go" ]; do echo >> "$1/$2"; sleep 0.01; done)");
        box.writeRecipe("demo",
                        R"((setsid sh "$box/tick" "$box" daemon &); sh "$box/tick" "$box" child)");
        BackgroundAssistant install(box.installArguments({"demo"}));
        QTRY_VERIFY_WITH_TIMEOUT(box.exists("daemon") && box.exists("child"), 20'000);
        QCOMPARE(steer({"pause"})["state"].toString(), "paused");
        QTest::qWait(200);
        const auto ticks = [&] { return std::pair(box.read("daemon"), box.read("child")); };
        const auto frozen = ticks();
        const qint64 clock = steer({"status"})["elapsed_ms"].toInteger();
        QTest::qWait(300);
        QVERIFY(ticks() == frozen);

        const QJsonObject resumed = steer({"resume"});
        QCOMPARE(resumed["state"].toString(), "running");
        QVERIFY(resumed["elapsed_ms"].toInteger() - clock < 300);
        QTRY_VERIFY(ticks().first != frozen.first && ticks().second != frozen.second);
        steer({"pause"});
        QCOMPARE(steer({"cancel"})["state"].toString(), "cancelled");
        const auto last = ticks();
        QTest::qWait(200);
        QVERIFY(ticks() == last);
    }

    void theJobCountChangesDuringARun()
    {
        const Sandbox box;
        box.writeRecipe(
            "make", "true", {},
            QString("build = [['sh', '-c', '''box=%1; echo $0 >> $box/jobs; %2''', '${jobs}']]")
                .arg(box.path(), Sandbox::awaiting("go")));
        box.writeRecipe("other", R"(touch "$box/other"; )" + Sandbox::awaiting("go"), {},
                        "cpu_minutes = 0.01");
        BackgroundAssistant install(box.installArguments({"make", "other", "--jobs", "1"}));
        QTRY_COMPARE_WITH_TIMEOUT(box.read("jobs"), "1\n", 20'000);
        QCOMPARE(stateOf("other"), "waiting");
        QCOMPARE(steer({"jobs", "6"})["jobs"].toInt(), 6);
        QTRY_VERIFY_WITH_TIMEOUT(box.exists("other"), 20'000);
        QTRY_COMPARE_WITH_TIMEOUT(box.read("jobs"), "1\n3\n", 20'000);
        EXPECT_STATUS(Sandbox::assistant({"run", "jobs", "none"}), 2);
        box.write("go", {});
        QCOMPARE(install.finish().status, 0);
    }

    void aFailureIsDealtWithWhileOthersBuild()
    {
        const Sandbox box;
        box.writeRecipe("slow", Sandbox::awaiting("go"));
        box.writeRecipe("flaky", R"(test -e "$box/fixed")");
        box.writeRecipe("above-flaky", "true", "needs = ['flaky']");
        box.writeRecipe("spoilt", R"(test ! -e junk; touch junk; test -e "$box/fixed")");
        box.writeRecipe("hopeless", "false");
        box.writeRecipe("above-hopeless", "true", "needs = ['hopeless']");
        BackgroundAssistant install(
            box.installArguments({"slow", "above-flaky", "spoilt", "above-hopeless", "-j4"}));
        for (const QString &name : QStringList{"flaky", "spoilt", "hopeless"})
            QTRY_COMPARE_WITH_TIMEOUT(stateOf(name), "failed", 20'000);
        EXPECT_CONTAINS(Sandbox::assistant({"run", "skip", "slow"}).errors, "has not failed");
        EXPECT_CONTAINS(Sandbox::assistant({"run", "skip", "flakey"}).errors,
                        "Did you mean flaky?");

        box.write("fixed", {});
        steer({"retry", "flaky"});
        steer({"reset", "spoilt"});
        steer({"skip", "hopeless"});
        QTRY_COMPARE_WITH_TIMEOUT(stateOf("spoilt"), "done", 20'000);
        box.write("go", {});
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(outcome.packageStates()["above-flaky"], "made");
        QCOMPARE(outcome.packageStates()["above-hopeless"], "skipped");
        QCOMPARE(
            Sandbox::assistant({"setups", "repair", "--yes", "--json"}).packageStates()["hopeless"],
            "skipped");
    }

    void aFailureIsDealtWithAfterTheRun()
    {
        const Sandbox box;
        box.writeRecipe("good", R"(echo >> "$box/builds"; touch "$out/good")");
        box.writeRecipe("demo", "test -e mended", {}, "environment = { FLAVOUR = 'for ${name}' }");
        QCOMPARE(box.install({"good", "demo"}).status, 1);
        QCOMPARE(steer({"skip", "demo"})["state"].toString(), "succeeded");
        QCOMPARE(steer({"retry", "demo"})["state"].toString(), "failed");

        QFile::setPermissions(
            box.write("shell", "#!/bin/sh\necho $FLAVOUR; cat ../commands.sh; touch mended"),
            QFile::ReadOwner | QFile::ExeOwner);
        const Outcome shell =
            Sandbox::assistant({"run", "shell", "demo"}, {{"SHELL", box.path("shell")}});
        EXPECT_CONTAINS(shell.output, "\nfor demo\n");
        EXPECT_CONTAINS(shell.output, "test -e mended");
        QCOMPARE(steer({"resume"})["state"].toString(), "succeeded");
        QCOMPARE(box.read("builds"), "\n");
        QCOMPARE(steer({"reset", "good"})["state"].toString(), "succeeded");
        QCOMPARE(box.read("builds"), "\n\n");
    }

    void aSilentIdleStepIsReportedButABusyOneIsNot()
    {
        const Sandbox box;
        box.writeRecipe("busy", R"(while [ ! -e "$box/go" ]; do :; done)");
        box.writeRecipe("stuck", R"([ -e "$box/go" ] && exit; echo fetching; sleep 601)");
        BackgroundAssistant install(
            box.installArguments({"busy", "stuck", "-j2", "--stall-after", "2"}));
        const auto notices = [] { return steer({"status"})["notices"].toArray(); };
        QTRY_VERIFY_WITH_TIMEOUT(!notices().isEmpty(), 30'000);
        const QJsonValue first = notices().last();
        QCOMPARE(first["package"].toString(), "stuck");
        const QString evidence = toStringList(first["notice"]["evidence"]).join(u'\n');
        EXPECT_CONTAINS(evidence, "fetching\n");
        EXPECT_CONTAINS(evidence, "] sleep 601");

        box.write("go", {});
        steer({"retry", "stuck"});
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output, R"("withdrawn":true)");
        EXPECT_CONTAINS(outcome.output, R"("event":"usage")");
    }

    void aPackageThatYieldsIsShownAsWaitingAndIsNoStall()
    {
        const Sandbox box;
        writeCompetingRecipes(box);
        BackgroundAssistant install(
            box.installArguments({"major", "minor", "-j2", "--stall-after", "4"}));
        const auto status = [] {
            return Sandbox::assistant({"run", "status"}).output.simplified();
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            status().contains("minor Waiting for its turn") && box.exists("begun"), 30'000);
        QTest::qWait(6000);
        box.write("go", {});
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output, R"("yielding":["minor"])");
        QVERIFY2(!outcome.output.contains("stalled"), outcome.describe());
    }

    void downloadsCanComeFirstAndBePaused()
    {
        const Sandbox box;
        box.write("tree/file", "contents");
        Sandbox::run({"tar", "-C", box.path(), "-cf", box.path("source.tar"), "tree"});
        const QByteArray archive = readFile(box.path("source.tar"), 1 << 20).value();
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        box.writeRecipe("quick", R"(touch "$box/built")");
        box.writeRecipe("far", R"(cp "$source/file" "$out")",
                        QString("source = { urls = ['http://127.0.0.1:%1/'], sha256 = '%2' }")
                            .arg(server.serverPort())
                            .arg(sha256OfFile(box.path("source.tar")).value()));
        BackgroundAssistant install(box.installArguments({"quick", "far", "--download-first"}));
        const auto nextRequest = [&] {
            std::ignore = QTest::qWaitFor([&] { return server.hasPendingConnections(); }, 20'000);
            return server.nextPendingConnection();
        };
        QTcpSocket *first = nextRequest();
        QVERIFY(first);
        first->write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(archive.size())
                     + "\r\n\r\n" + archive.first(1000));
        const QString part = box.path("home/.cache/rocm-assistant/sources/") + u'/'
                             + sha256OfFile(box.path("source.tar")).value() + ".part";
        QTRY_COMPARE_WITH_TIMEOUT(QFileInfo(part).size(), 1000, 20'000);
        steer({"pause"});
        QTRY_COMPARE(first->state(), QAbstractSocket::UnconnectedState);
        steer({"resume"});
        QTcpSocket *second = nextRequest();
        QTRY_VERIFY(second && second->peek(4096).contains("bytes=1000-"));
        QVERIFY(!box.exists("built"));
        second->write("HTTP/1.1 206 Partial Content\r\nContent-Length: "
                      + QByteArray::number(archive.size() - 1000) + "\r\n\r\n"
                      + archive.sliced(1000));
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output, "downloads-done");
        QCOMPARE(box.read("prefix/file"), "contents");
    }

    void theMachineStaysAwakeAndTheEndIsAnnounced()
    {
        const Sandbox box;
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        QProcess daemon;
        daemon.start("dbus-daemon",
                     {"--session", "--nofork", "--print-address", "--address=" + address});
        const bool isListening = daemon.waitForReadyRead();
        REQUIRE_OR_SKIP(isListening, "needs dbus-daemon");
        DesktopServices services;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "services");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop", &services, QDBusConnection::SubPath)
                && bus.registerService("org.freedesktop.login1")
                && bus.registerService("org.freedesktop.Notifications"));

        box.writeRecipe("demo", Sandbox::awaiting("go"));
        BackgroundAssistant install(box.installArguments({"demo"}));
        QTRY_VERIFY_WITH_TIMEOUT(services.isKeptAwake(), 20'000);
        QCOMPARE(services.calls.first().signature(), "ssss");
        QCOMPARE(services.calls.first().arguments().first(), "sleep");
        steer({"pause"});
        QTRY_VERIFY(!services.isKeptAwake());
        steer({"resume"});
        QTRY_VERIFY(services.isKeptAwake());
        box.write("go", {});
        QCOMPARE(install.finish().status, 0);
        QTRY_COMPARE(services.calls.last().member(), "Notify");
        QCOMPARE(services.calls.last().signature(), "susssasa{sv}i");
        QCOMPARE(services.calls.last().arguments().at(3), "Installed");
        QTRY_VERIFY(!services.isKeptAwake());
        QDBusConnection::disconnectFromBus("services");
        daemon.terminate();
        daemon.waitForFinished();
    }
};

QTEST_GUILESS_MAIN(SteeringTest)
#include "tst_steering.moc"
