#include "tests/support/userfiles.h"
#include "tests/support/wheelindex.h"

#include <QRandomGenerator>

// Wherever a disk runs full, the error is "disk-full". The disks are real, and small.
class FullDiskTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    // The folder becomes a disk with this much room left.
    Outcome withRoom(const QString &folder, int freeKib, const QStringList &arguments) const
    {
        const QString script = R"(cat /dev/zero > "$0/../ballast" 2>/dev/null
            truncate -s -$1K "$0/../ballast"; shift; exec "$@")";
        const QString path = m_box->path(folder);
        return Sandbox::run(QStringList{"bwrap", "--dev-bind", "/", "/", "--size",
                                        QString::number((freeKib + 64) << 10), "--tmpfs", path,
                                        "--dir", path + "/in", "sh", "-c", script, path + "/in",
                                        QString::number(freeKib),
                                        Sandbox::program("rocm-assistant")}
                            + arguments);
    }

    static QStringList errorCodesIn(const Outcome &outcome)
    {
        QStringList codes;
        for (const QJsonObject &event : outcome.documents()) {
            if (event["error"].isObject())
                codes.append(event["error"].toObject()["code"].toString());
        }
        codes.removeDuplicates();
        return codes;
    }

    static bool namesTheFullDisk(const Outcome &outcome)
    {
        return outcome.status == 1 && errorCodesIn(outcome) == QStringList{"disk-full"}
               && !outcome.output.contains("Unknown error");
    }

private slots:
    void init()
    {
        m_box.emplace();
        REQUIRE_OR_SKIP(withRoom("disk", 4, {"--version"}).status == 0, "needs bubblewrap");
        QList<quint32> noise(100'000);
        QRandomGenerator(1).fillRange(noise.data(), noise.size());
        m_box->write("noise", QByteArray(reinterpret_cast<const char *>(noise.constData()),
                                         noise.size() * 4));
        m_box->writeRecipe("demo", R"(cp "$box/noise" "$out")");
    }

    void duringABuild_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QList<int>>("room");
        QTest::newRow("plans and logs") << "home/.local/state" << QList{0, 4, 8};
        QTest::newRow("the list of setups") << "home/.local/share" << QList{0};
        QTest::newRow("work folder") << "home/.cache/rocm-assistant/work" << QList{0, 200};
        QTest::newRow("archives") << "home/.cache/rocm-assistant/packages"
                                  << QList{0, 200, 388, 392};
        QTest::newRow("prefix") << "disk" << QList{0, 4, 200, 400, 404};
    }
    void duringABuild()
    {
        QFETCH(const QString, folder);
        QFETCH(const QList<int>, room);
        for (const int kib : room) {
            QVERIFY(removeTree(m_box->path("home")) && removeTree(m_box->path("disk")));
            const Outcome outcome = withRoom(
                folder, kib, m_box->installArguments({"demo", "--prefix", m_box->path("disk/in")}));
            QVERIFY2(namesTheFullDisk(outcome),
                     QByteArray::number(kib) + " KiB: " + outcome.describe());
        }
    }

    void whenTheToolDoesNotSaySo()
    {
        m_box->writeRecipe(
            "demo",
            R"(head -c 9M /dev/zero > "$prefix/x" 2>/dev/null || { rm "$prefix/x"; exit 1; })");
        const Outcome outcome = withRoom(
            "disk", 4096, m_box->installArguments({"demo", "--prefix", m_box->path("disk/in")}));
        QVERIFY2(namesTheFullDisk(outcome), outcome.describe());
    }

    void whileFetchingFromGit()
    {
        const QString script = R"(git init "$0"; cd "$0"; cp ../noise .; git add .
            git -c user.name=test -c user.email=test@example.org commit -m Release; git tag v1)";
        QCOMPARE(Sandbox::run({"sh", "-ec", script, m_box->path("upstream")}).status, 0);
        m_box->writeRecipe("demo", "true",
                           "[source]\ngit = 'file://" + m_box->path("upstream") + "'\ntag = 'v1'");
        const Outcome outcome =
            withRoom("home/.cache/rocm-assistant/sources", 200, m_box->installArguments({"demo"}));
        QVERIFY2(namesTheFullDisk(outcome), outcome.describe());
    }

    void whileExportingAndImporting()
    {
        QCOMPARE(m_box->install({"demo"}).status, 0);
        QCOMPARE(setups({"export", m_box->path("build")}).status, 0);
        for (const int kib : {0, 200, 388}) {
            const Outcome exported =
                withRoom("disk", kib, {"setups", "export", "--json", m_box->path("disk/build")});
            QVERIFY2(namesTheFullDisk(exported), exported.describe());
            const Outcome imported = withRoom(
                "home/.cache", kib, {"setups", "import", "--json", "--yes", m_box->path("build")});
            QVERIFY2(namesTheFullDisk(imported), imported.describe());
        }
    }

    // With a work folder it counts as resumed. A new install would be refused for its estimate.
    void whileMakingAPythonEnvironment()
    {
        const WheelIndex index(*m_box);
        QStringList arguments = index.arguments(m_box->path("disk/in"), "gfx1100");
        const Outcome plan = Sandbox::assistant(arguments << "--dry-run");
        QVERIFY(makeFolder(plan.json()["work_folder"].toString()));
        arguments.removeLast();
        const Outcome outcome = withRoom("disk", 2048, arguments);
        QVERIFY2(namesTheFullDisk(outcome), outcome.describe());
    }
};

QTEST_GUILESS_MAIN(FullDiskTest)
#include "tst_fulldisk.moc"
