#include "core/base/files.h"
#include "core/base/lists.h"
#include "tests/support/processes.h"

#include <csignal>

class EngineTest : public QObject
{
    Q_OBJECT

    static int mostAtOnce(const QString &trace)
    {
        int running = 0;
        int most = 0;
        for (const QChar mark : trace)
            most = std::max(most, running += mark == u'+' ? 1 : mark == u'-' ? -1 : 0);
        return most;
    }

private slots:
    void runningAgainDoesNothingOrRepairs()
    {
        const Sandbox box;
        const QString longName = QString("long").repeated(40);
        box.writeRecipe("base",
                        R"(echo >> "$box/builds"; mkdir -p "$out/bin" "$out/empty"; cd "$out/bin"
                                   printf '#!/bin/sh\necho hello\n' > tool; chmod 750 tool; ln -s ../later dangling; ln -s tool )"
                            + longName);
        box.writeRecipe("top", R"(tool > "$out/.greeting")", "needs = ['base']");
        QCOMPARE(box.install({"top"}).packageStates(),
                 StringMap({{"base", "made"}, {"top", "made"}}));
        QCOMPARE(box.read("prefix/.greeting"), "hello\n");
        QCOMPARE(box.install({"top"}).packageStates(),
                 StringMap({{"base", "present"}, {"top", "present"}}));

        box.write("prefix/.greeting", "spoilt\n");
        QCOMPARE(box.install({"top"}).packageStates(),
                 StringMap({{"base", "present"}, {"top", "cache"}}));
        QCOMPARE(box.read("prefix/.greeting"), "hello\n");

        QVERIFY(removeTree(box.path("prefix")));
        const Outcome restored = Sandbox::assistant({"setups", "repair", "--yes", "--json"});
        QCOMPARE(restored.packageStates(), StringMap({{"base", "cache"}, {"top", "cache"}}));
        QCOMPARE(Sandbox::run({box.path("prefix/bin/" + longName)}).output, "hello\n");
        QCOMPARE(Sandbox::run({"stat", "-c%a", box.path("prefix/bin/tool")}).output, "750\n");
        QCOMPARE(QFile::symLinkTarget(box.path("prefix/bin/dangling")), box.path("prefix/later"));
        QVERIFY(box.exists("prefix/empty"));
        QCOMPARE(box.read("builds"), "\n");
    }

    void aDamagedArchiveIsBuiltAgain()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(echo right > "$out/file")");
        QCOMPARE(box.install({"demo"}).status, 0);
        const QString cache = "home/.cache/rocm-assistant/packages/";
        box.write(cache + entriesOf(box.path(cache)).filter(".zst").first(), "rubbish");
        QFile::remove(box.path("prefix/file"));
        QCOMPARE(box.install({"demo"}).packageStates().value("demo"), "made");
        QCOMPARE(box.read("prefix/file"), "right\n");
    }

    void aNewVersionTakesAwayTheOldFiles()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(mkdir "$out/old"; touch "$out/old/file" "$out/both")");
        QCOMPARE(box.install({"demo"}).status, 0);
        box.write("prefix/mine", "kept");
        box.writeRecipe("demo", R"(touch "$out/both")");
        QCOMPARE(box.install({"demo"}).status, 0);
        QVERIFY(!box.exists("prefix/old") && box.exists("prefix/both")
                && box.exists("prefix/mine"));
    }

    void aFailureStopsOnlyWhatNeedsIt()
    {
        const Sandbox box;
        box.writeRecipe("broken", R"(printf '\033[31merror: no such header\n'; exit 3)");
        box.writeRecipe("above", "true", "needs = ['broken']");
        box.writeRecipe("aside", R"(sleep 0.2; touch "$out/aside")");
        box.writeRecipe("stray", R"(touch "$out/../elsewhere")");
        const Outcome outcome = box.install({"above", "aside", "stray"});
        EXPECT_STATUS(outcome, 1);
        QCOMPARE(outcome.packageStates(), StringMap({{"above", "blocked"},
                                                     {"aside", "made"},
                                                     {"broken", "failed"},
                                                     {"stray", "failed"}}));
        EXPECT_CONTAINS(outcome.errors,
                        "broken: sh failed with exit status 3.\n  | error: no such header");
        EXPECT_CONTAINS(outcome.errors, "which is outside");
        QVERIFY(!box.exists("prefix/activate"));
    }

    void aRecipeThatForgetsToStageIsToldSoAndNotCachedAsEmpty()
    {
        const Sandbox box;
        box.write("recipes/direct.toml", R"(schema = 1
            name = "direct"
            version = "1"
            [build]
            system = "commands"
            install = [["mkdir", "-p", "${prefix}/bin"], ["touch", "${prefix}/bin/direct"]])");
        for (int round = 0; round < 2; ++round) {
            const Outcome outcome = box.install({"direct"});
            EXPECT_STATUS(outcome, 0);
            EXPECT_CONTAINS(outcome.output, "nothing-staged");
            QVERIFY(box.exists("prefix/bin/direct"));
            QVERIFY(removeTree(box.path("prefix")));
        }
    }

    void independentPackagesRunAtOnce()
    {
        const Sandbox box;
        box.writeRecipe("a", R"(touch "$box/a"; )" + Sandbox::awaiting("b"));
        box.writeRecipe("b", R"(touch "$box/b"; )" + Sandbox::awaiting("a"));
        QCOMPARE(box.install({"a", "b", "--jobs", "2"}).status, 0);
    }

    void jobsAreSharedBetweenPackages_data()
    {
        QTest::addColumn<int>("jobs");
        QTest::newRow("one") << 1;
        QTest::newRow("three") << 3;
    }
    // Both kinds of work in a CMake build count: compilers, and custom commands.
    void jobsAreSharedBetweenPackages()
    {
        QFETCH(const int, jobs);
        const Sandbox box;
        const QString work =
            box.write("work", QString("printf + >> %1; sleep 0.15; printf - >> %1; exec \"$@\"")
                                  .arg(box.path("trace"))
                                  .toUtf8());
        box.write("project/CMakeLists.txt", QString(R"(cmake_minimum_required(VERSION 3.20)
            project(demo C)
            set(CMAKE_C_COMPILE_OBJECT "sh %1 <CMAKE_C_COMPILER> -c <SOURCE> -o <OBJECT>")
            foreach(n RANGE 3)
                add_custom_command(OUTPUT ${n}.c COMMAND cd . && sh %1 true COMMAND touch ${n}.c)
                add_library(lib${n} OBJECT ${n}.c)
            endforeach())")
                                                .arg(work)
                                                .toUtf8());
        for (const QString &name : QStringList{"a", "b"}) {
            box.write("recipes/" + name + ".toml",
                      QString(R"(schema = 1
                name = "%1"
                version = "1"
                build = { system = "cmake", prepare = [["cp", "%2", "${source}"]] })")
                          .arg(name, box.path("project/CMakeLists.txt"))
                          .toUtf8());
        }
        const Outcome outcome = box.install({"a", "b", "--jobs", QString::number(jobs)});
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(box.read("trace").count(u'+'), 16);
        QCOMPARE(mostAtOnce(box.read("trace")), jobs);
        EXPECT_CONTAINS(outcome.output, R"("event":"progress")");
    }

    void cancellingReachesEveryProcessAndKeepsTheWork()
    {
        const Sandbox box;
        box.writeRecipe(
            "demo",
            R"([ -e "$box/pids" ] && exit; setsid sh -c 'trap "" TERM; sleep 600' & echo $! > "$box/p"
                                   sleep 600 & echo $! >> "$box/p"; mv "$box/p" "$box/pids"; wait)",
            {}, QString("prepare = [['sh', '-c', 'echo >> %1']]").arg(box.path("prepared")));
        BackgroundAssistant install(box.installArguments({"demo"}));
        QTRY_VERIFY_WITH_TIMEOUT(box.exists("pids"), 20'000);
        ::kill(pid_t(install.processId()), SIGINT);
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 1);
        QCOMPARE(outcome.documents().last()["state"].toString(), "cancelled");
        for (const QString &pid : box.read("pids").split(u'\n', Qt::SkipEmptyParts))
            QVERIFY(!isAlive(pid.toLongLong()));

        QCOMPARE(box.install({"demo"}).status, 0);
        QCOMPARE(box.read("prepared"), "\n");
    }

    void aRunOutlivesItsClientAndIsJoinedByTheNext()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(echo >> "$box/starts"; )" + Sandbox::awaiting("go"));
        box.writeRecipe("other", "true");
        std::optional<BackgroundAssistant> first(box.installArguments({"demo"}));
        QTRY_VERIFY_WITH_TIMEOUT(box.exists("starts"), 20'000);
        first.reset();
        EXPECT_CONTAINS(box.install({"other"}).errors, "A different install");

        BackgroundAssistant second(box.installArguments({"demo"}));
        QVERIFY(second.waitForReadyRead());
        box.write("go", {});
        QCOMPARE(second.finish().status, 0);
        QCOMPARE(box.read("starts"), "\n");
    }

    void aRepairedNeedComesBeforeWhatIsBuiltOnIt()
    {
        const Sandbox box;
        box.writeRecipe("base", R"(sleep 0.3; touch "$out/base")");
        box.writeRecipe("middle", "true", "needs = ['base']");
        box.writeRecipe("top", R"(test -e "$prefix/base")", "needs = ['middle']");
        QCOMPARE(box.install({"middle"}).status, 0);
        QVERIFY(QFile::remove(box.path("prefix/base")) && removeTree(box.path("home/.cache")));
        QCOMPARE(box.install({"top", "-j2"}).packageStates(),
                 StringMap({{"base", "made"}, {"middle", "present"}, {"top", "made"}}));
    }

    void anotherToolchainIsAnotherPackage()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(echo "$CFLAGS" > "$out/flags")");
        const auto installWith = [&](const StringMap &variables) {
            return Sandbox::assistant(box.installArguments({"demo"}), variables)
                .packageStates()["demo"];
        };
        QCOMPARE(installWith({}), "made");
        QCOMPARE(installWith({{"CFLAGS", "-O3"}}), "made");
        QCOMPARE(box.read("prefix/flags"), "-O3\n");
        QCOMPARE(installWith({}), "cache");
        QFile::setPermissions(box.write("newer/c++", "#!/bin/sh\necho '#define __GNUC__ 99'"),
                              QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(installWith({{"PATH", box.path("newer") + ":/usr/bin:/bin"}}), "made");
    }

    void theEstimateLearnsFromThisMachine()
    {
        const Sandbox box;
        box.writeRecipe("first", "sleep 0.5", {}, "cpu_minutes = 600");
        box.writeRecipe("second", "true", {}, "cpu_minutes = 6000");
        const auto estimate = [&] {
            return box.install({"second", "-j1", "--dry-run"}).json()["seconds"].toInt();
        };
        QCOMPARE(estimate(), 360'000);
        QCOMPARE(box.install({"first"}).status, 0);
        QVERIFY2(estimate() >= 5 && estimate() < 3600, qPrintable(QString::number(estimate())));
    }

    void buildsRunAtLowPriority()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(nice > "$out/nice"; [ -e /proc/self/autogroup ] || exit 0
            for n in $(seq 200); do grep 'nice 10' /proc/self/autogroup && exit; sleep 0.05; done; exit 1)");
        QCOMPARE(box.install({"demo"}).status, 0);
        QVERIFY(box.read("prefix/nice").trimmed().toInt() >= 10);
    }

    void somebodyElsesFolderIsLeftAlone()
    {
        const Sandbox box;
        box.writeRecipe("demo", R"(touch "$out/file")");
        box.write("prefix/.notes", "mine");
        const Outcome outcome = box.install({"demo"});
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.errors, "not from this assistant");
        QCOMPARE(entriesOf(box.path("prefix")), QStringList{".notes"});
    }

    void aTerminalGetsProgressBars()
    {
        const Sandbox box;
        box.writeRecipe("demo", "true", {}, "build = [['sh', '-c', 'echo [1/2] half; sleep 1']]");
        QStringList arguments = box.installArguments({"demo"});
        arguments.removeAll("--json");
        const Outcome outcome = Sandbox::run(
            {"script", "-qec", Sandbox::program("rocm-assistant") + u' ' + arguments.join(u' '),
             "/dev/null"},
            {{"TERM", "xterm"}, {"NO_COLOR", "1"}});
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output, "[##########..........] Building");
        EXPECT_CONTAINS(outcome.output, "[####################] 100%");
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "tst_engine.moc"
