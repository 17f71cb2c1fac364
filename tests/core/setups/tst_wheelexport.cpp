#include "core/store/exportfile.h"
#include "core/store/wheelrecord.h"
#include "tests/support/wheelfixture.h"

// A setup of wheels goes to another machine, or to plain pip, with no network.
class WheelExportTest : public QObject, private WheelFixture
{
    Q_OBJECT

    Outcome elsewhere(const QStringList &words) const
    {
        std::ignore = makeFolder(m_box->path("other"));
        return Sandbox::assistant(QStringList{"setups", "--yes", "--json"} + words,
                                  {{"HOME", m_box->path("other")}});
    }

private slots:
    void init() { setUp({"--later", "only", "--no-hashes"}); }

    void whatWasOnlyDownloadedInstallsHereAndElsewhere()
    {
        const PythonEnvironment lab(m_box->path("lab"));
        const Outcome downloaded =
            m_index->install(lab.folder(), "gfx1100",
                             {"--download-only", "--components", "torch,torchvision,jupyter"});
        EXPECT_STATUS(downloaded, 0);
        QCOMPARE(lab.versionOf("torch"), "");
        QCOMPARE(listedSetups().first()["health"], "unfinished");
        const QString file = m_box->path("lab.tar.zst");
        EXPECT_STATUS(setups({"export", file, "lab"}), 0);

        const PythonEnvironment plain(m_box->path("plain"));
        QVERIFY(plain.create() && plain.install({"-r", lockFileOf(lab.folder())}));
        QCOMPARE(plain.versionOf("torch"), "2.40.0+rocm10.40.0");

        m_index->requests.clear();
        const PythonEnvironment imported(m_box->path("any folder"));
        EXPECT_CONTAINS(elsewhere({"import", file, "--targets", "gfx1030"}).output,
                        "build-does-not-fit");
        const Outcome outcome = elsewhere({"import", file, "--prefix", imported.folder()});
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(imported.versionOf("torch"), "2.40.0+rocm10.40.0");
        QVERIFY(QFile::exists(imported.inSite("jupyterlab"))
                && removeTree(imported.inSite("torchvision")));
        EXPECT_STATUS(elsewhere({"repair"}), 0);
        QVERIFY(QFile::exists(imported.inSite("torchvision")));
        QCOMPARE(elsewhere({"list"}).json()["setups"][0]["stack"], "amd-wheels-10.40");
        EXPECT_STATUS(setups({"repair", "lab"}), 0);
        QCOMPARE(lab.versionOf("torch"), "2.40.0+rocm10.40.0");
        QCOMPARE(listedSetups().first()["health"], "ready");

        const QString unpacked = m_box->path("unpacked");
        QVERIFY(runArchiver("extract", file, unpacked));
        const PythonEnvironment offline(m_box->path("offline"));
        QVERIFY(offline.create()
                && offline.install({"--no-index", "--find-links", unpacked, "-r",
                                    unpacked + "/requirements.lock"}));
        QCOMPARE(m_index->requests, QStringList());

        QVERIFY(writeFile(unpacked + "/sympy-1.14-py3-none-any.whl", "another"));
        QVERIFY(runArchiver("create", m_box->path("tampered.tar.zst"), unpacked));
        const Outcome refused =
            elsewhere({"import", m_box->path("tampered.tar.zst"), "--prefix", m_box->path("no")});
        EXPECT_STATUS(refused, 2);
        QVERIFY(!m_box->exists("no"));
    }

    void aBuildCannotBeOnlyDownloaded()
    {
        m_box->writeRecipe("tool", "true");
        EXPECT_CONTAINS(m_box->install({"tool", "--download-only"}).errors, "--download-first");
    }
};

QTEST_GUILESS_MAIN(WheelExportTest)
#include "tst_wheelexport.moc"
