#include "core/advice/advise.h"
#include "core/catalogue/cataloguestore.h"
#include "core/fetch/indexpage.h"
#include "core/run/events.h"
#include "core/store/setupregistry.h"
#include "tests/support/simulator.h"
#include "tests/support/wheelfixture.h"

// Releases that only an index knows.
class ReleasesTest : public QObject, private WheelFixture
{
    Q_OBJECT

    static Outcome recommend(const QStringList &more)
    {
        return Sandbox::assistant(QStringList{"recommend", "--json", "--targets", "gfx1100"}
                                  + more);
    }
    Outcome refresh() const { return recommend({"--refresh", "--index", m_index->url({})}); }

    static QJsonObject choiceIn(const Outcome &advice, const QString &stack)
    {
        QJsonArray choices = advice.json().value("alternatives").toArray();
        choices.append(advice.json().value("recommended"));
        for (const QJsonValue choice : std::as_const(choices)) {
            if (choice["stack"] == stack)
                return choice.toObject();
        }
        return {};
    }

private slots:
    void aPageIsReadForThisPlatformAndItsPythons()
    {
        const auto page = [](const QStringList &files) {
            const auto anchor = [](const QString &file) -> QString {
                return "<A class=x href='../f/" + file + "#sha256=0'>x</A>";
            };
            return wheelsOnPage(mapped(files, anchor).join(u'\n'),
                                QUrl("https://127.0.0.1/whl/torch/"));
        };
        const IndexPages pages{
            {"torch", page({"torch-2.9.1%2Brocm7.1-cp310-cp310-manylinux_2_28_x86_64.whl",
                            "torch-2.9.1%2Brocm7.1-cp313-cp313-linux_x86_64.whl",
                            "torch-2.9.1%2Brocm7.1-cp314-cp314t-linux_x86_64.whl",
                            "torch-2.10.0%2Brocm7.1-cp312-cp312-linux_x86_64.whl",
                            "torch-2.11.0%2Brocm7.1-cp312-cp312-win_amd64.whl",
                            "torch-2.12.0%2Brocm7.2.0a20260101-cp312-cp312-linux_x86_64.whl",
                            "torch-2.13.0-cp312-cp312-linux_x86_64.whl"})},
            {"torchaudio", page({"torchaudio-2.9.1%2Brocm7.1-cp312-cp312-linux_x86_64.whl"})}};
        const QList<ListedRelease> releases = releasesOn(pages, {}, {"torchvision", "torchaudio"});
        QCOMPARE(mapped(releases, &ListedRelease::torch), (QStringList{"2.10.0", "2.9.1"}));
        QCOMPARE(releases.last().python.toSpecifier(), ">=3.10,<3.14");
        QCOMPARE(releases.last().companions, QStringList{"torchaudio"});
    }

    void aLaterReleaseIsOfferedAsUntestedBehindTheProvenOne()
    {
        setUp({"--later", "too"});
        QVERIFY(choiceIn(recommend({"--index", m_index->url({})}), "amd-wheels-10.40").isEmpty());
        QCOMPARE(m_index->requests, QStringList());
        const Outcome advice = refresh();
        EXPECT_STATUS(advice, 0);
        QCOMPARE(advice.json().value("recommended")["stack"], "amd-wheels-10.2");
        QCOMPARE(choiceIn(advice, "amd-wheels-10.40")["evidence"], "untested");
        QVERIFY(choiceIn(advice, "amd-wheels-10.0").isEmpty());
        const qint64 bytes = advice.json().value("recommended")["download_bytes"].toInteger();
        QVERIFY2(bytes > 600'000 && bytes < 620'000, advice.describe().constData());

        m_index->isDown = true;
        const Outcome offline = refresh();
        EXPECT_STATUS(offline, 0);
        QVERIFY(findingIdsIn(offline.json()).contains("network-failure"));
        QVERIFY(!choiceIn(offline, "amd-wheels-10.40").isEmpty());
        const Outcome withAddOns =
            recommend({"--stack", "amd-wheels-10.40", "--components", "torch,hip-dev,jupyter"});
        QCOMPARE(toStringList(withAddOns.json().value("recommended")["components"]).join(u' '),
                 "torch hip-dev jupyter");
    }

    void knownFaultsHoldForItToo()
    {
        Catalogue catalogue = builtInCatalogue();
        catalogue.addListing(
            {"https://127.0.0.1/", "amd-wheels", "gfx1201", {}, {}, {{"10.1.1", "2.14.0"}}});
        const Result<Advice> advice =
            advise(catalogue, {}, {.targets = {"gfx1201"}, .stack = "amd-wheels-10.1.1"});
        QCOMPARE(advice->recommended->environment["TORCH_BLAS_PREFER_HIPBLASLT"], "0");
    }

    void anIndexWithOnlyAnUnknownReleaseCanBeInstalledFrom()
    {
        setUp({"--later", "only"});
        const PythonEnvironment setup(m_box->path("prefix"));
        const Outcome named = m_index->install(setup.folder(), "gfx1100", {"--rocm", "10.41"});
        EXPECT_CONTAINS(named.output, R"("code":"release-not-on-index")");
        EXPECT_CONTAINS(named.errors, "the index has ROCm 10.40.0 with PyTorch 2.40.0.");

        const Outcome outcome =
            m_index->install(setup.folder(), "gfx1100", {"--components", "torch"});
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output,
                        "this is ROCm 10.40.0 with PyTorch 2.40.0. It is not in the catalogue");
        QCOMPARE(listedSetups().first()["stack"], "amd-wheels-10.40");
        QVERIFY(removeTree(setup.inSite("torch")));
        EXPECT_STATUS(setups({"repair"}), 0);
        EXPECT_STATUS(setups({"add", "torchvision"}), 0);
        QCOMPARE(setup.versionOf("torch"), "2.40.0+rocm10.40.0");
        QVERIFY(QFile::exists(setup.inSite("torchvision-0.55.0+rocm10.40.0.dist-info")));
        QCOMPARE(refresh().json().value("recommended")["stack"], "amd-wheels-10.40");
    }

    void anUpdateThatFailsVerifyDoesNotBecomeCurrent()
    {
        setUp({"--later", "too"});
        REQUIRE_SIMULATOR();
        const QString old = m_box->path("old");
        EXPECT_STATUS(m_index->install(old, "gfx1100", {"--components", "torch"}), 0);
        EXPECT_CONTAINS(setups({"update"}).output, "up-to-date");
        EXPECT_STATUS(refresh(), 0);
        // These wheels hold no ROCm.
        const Outcome update =
            simulatedAssistant("gfx1100", {"setups", "update", "--yes", "--json"});
        EXPECT_STATUS(update, 1);
        EXPECT_CONTAINS(update.output, R"("code":"update-not-verified")");
        QCOMPARE(loadSetupRegistry()->current, old);
        EXPECT_STATUS(setups({"switch", "amd-wheels-10.40-gfx1100"}), 0);
    }

    void anUpdateThatPassesVerifyDoes()
    {
        setUp({"--later", "too", "--runtime", "/usr/lib/x86_64-linux-gnu/libhsa-runtime64.so.1"});
        REQUIRE_SIMULATOR();
        EXPECT_STATUS(m_index->install(m_box->path("old"), "gfx1030",
                                       {"--components", "none", "--rocm", "10.1"}),
                      0);
        const Outcome update =
            simulatedAssistant("gfx1030", {"setups", "update", "--yes", "--json"});
        EXPECT_STATUS(update, 0);
        QVERIFY(update.packageStates().contains(UpdateChecksPackage));
        QCOMPARE(lastPart(loadSetupRegistry()->current), "amd-wheels-10.2-gfx1030");
    }

    void oldAdviceAndAStoppedIndexAreNamed()
    {
        Catalogue catalogue = builtInCatalogue();
        const QDate date = catalogue.date;
        QCOMPARE(idsOf(ageFindings(catalogue, date.addDays(85))), QStringList());
        QCOMPARE(idsOf(ageFindings(catalogue, date.addDays(95))), QStringList{"catalogue-old"});
        catalogue.addListing({"https://127.0.0.1/",
                              "amd-wheels",
                              "gfx1100",
                              date,
                              date.addDays(-80),
                              {{"10.2.0", "2.15.0"}}});
        QCOMPARE(idsOf(ageFindings(catalogue, date)), QStringList());
        catalogue.listings.last().newestSince = date.addDays(-100);
        QCOMPARE(idsOf(ageFindings(catalogue, date)), QStringList{"index-stopped"});
    }
};

QTEST_GUILESS_MAIN(ReleasesTest)
#include "tst_releases.moc"
