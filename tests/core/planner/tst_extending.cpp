#include "core/advice/advise.h"
#include "core/base/lists.h"
#include "core/catalogue/catalogueparser.h"
#include "core/plan/planview.h"
#include "core/planner/requestrules.h"
#include "tests/support/planning.h"
#include "tests/support/sandbox.h"

// Releases and add-ons that are made up here, and that the program knows from their data alone.
class ExtendingTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    Request requestFor(const QString &stack, const QStringList &components) const
    {
        return {.targets = {"gfx1100"},
                .stack = stack,
                .components = components,
                .recipeFolders = {m_box->path("recipes")},
                .prefix = m_box->path("prefix")};
    }

    static Machine debian()
    {
        Machine machine;
        machine.isRecording = true;
        machine.distribution.family = "debian";
        machine.distribution.familyVersion = "13";
        return machine;
    }

    static QStringList needsOf(const QString &name, const Result<Plan> &plan)
    {
        if (!plan)
            return {plan.error().message.english()};
        const PlannedPackage *package = findBy(plan->packages, &PlannedPackage::name, name);
        return package ? package->needs : QStringList{"not planned"};
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_box->write("recipes/painter.toml", R"(schema = 1
            name = "painter"
            title = "Painter"
            version = "1"
            needs = ["torchvision"]
            add_on.rocm = ">=6"
            build = { system = "pip", requirements = ["painter[gpu]>=1"] })");
        m_box->write("recipes/bench.toml", R"(schema = 1
            name = "bench"
            version = "1"
            needs = ["rocblas"]
            add_on.targets = ["gfx11*"]
            build.system = "hip")");
    }

    void aReleaseInheritsItsChannelAndItsOffers()
    {
        QString text = builtInCatalogueText();
        text.insert(text.indexOf("[[stack]]"), R"([[stack]]
            id = "amd-wheels-10.9"
            channel = "amd-wheels"
            rocm = "10.9.1"
            releases = [{ torch = "9.0.0", torchvision = "0.90.0" }]
            source = "Made up"
            )");
        const Catalogue catalogue = parseCatalogue(text, "test").value();
        const Result<Plan> plan =
            planOf({.targets = {"gfx1100"},
                    .components = QStringList{"torchvision", "hip-dev", "whisper"}},
                   {}, catalogue);
        QCOMPARE(plan->setup.stack, "amd-wheels-10.9");
        QCOMPARE(plan->setup.components.join(u' '), "torch torchvision hip-dev whisper");
        EXPECT_CONTAINS(planAsScript(*plan),
                        "10.9.1 " + catalogue.stack("amd-wheels-10.2")->index
                            + " 'torch[device-gfx1100]==9.0.0+rocm10.9.1' "
                              "'torchvision[device-gfx1100]==0.90.0+rocm10.9.1'");
        // MIGraphX is offered for 10.2 alone.
        QCOMPARE(planOf({.targets = {"gfx1100"}, .components = QStringList{"torch", "migraphx"}},
                        {}, catalogue)
                     ->setup.stack,
                 "amd-wheels-10.2");
    }

    void aReleaseThatIsNotListedTakesItsPlaceInTheChannel()
    {
        Catalogue catalogue = builtInCatalogue();
        const Channel channel = *findBy(catalogue.channels, &Channel::id, "pytorch-org");
        catalogue.addStack(channel.release("between", "7.0"));
        const QStringList ids = mapped(catalogue.stacks, &Stack::id);
        QCOMPARE(ids.mid(ids.indexOf("between") - 1, 3).join(u' '),
                 "pytorch-rocm7.1 between pytorch-rocm6.4");
        QVERIFY(catalogue.stack("between")->index.endsWith("/whl/rocm7.0"));
    }

    void anAddOnGoesOnEveryBaseThatSuitsIt()
    {
        QCOMPARE(needsOf("painter", planOf(requestFor("amd-wheels-10.2", {"painter"}))).join(u' '),
                 "python pytorch");
        QCOMPARE(planOf(requestFor("pytorch-rocm7.2", {"painter"}))->setup.components.join(u' '),
                 "torch torchvision painter");
        QVERIFY(needsOf("painter", planOf(requestFor("source-6.4", {"painter"})))
                    .contains("torchvision"));
        // Naming it is enough: its recipes do not turn the install into a build.
        QCOMPARE(planOf(requestFor({}, {"painter"}))->setup.stack, "amd-wheels-10.2");

        const Result<Plan> onWheels = planOf(requestFor("amd-wheels-10.2", {"torch", "bench"}));
        QCOMPARE(needsOf("bench", onWheels).join(u' '), "python pytorch hip-dev");
        EXPECT_CONTAINS(planAsScript(*onWheels), "site-packages/_rocm_sdk_devel/bin/hipcc");
        EXPECT_CONTAINS(planAsScript(*planOf(requestFor("debian-13", {"bench"}), debian())),
                        "-DCMAKE_CXX_COMPILER=/usr/bin/hipcc");
        QCOMPARE(needsOf("bench", planOf(requestFor("source-6.4", {"bench"}))),
                 QStringList{"rocblas"});
    }

    void aBaseThatDoesNotSuitItDoesWithout_data()
    {
        QTest::addColumn<QString>("stack");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("addOn");
        QTest::newRow("its ROCm is too old") << "pytorch-rocm5.7" << "gfx1100" << "painter";
        QTest::newRow("it has no headers") << "pytorch-rocm7.2" << "gfx1100" << "bench";
        QTest::newRow("another GPU") << "amd-wheels-10.2" << "gfx1030" << "bench";
        QTest::newRow("it has no Python") << "debian-13" << "gfx1100" << "jupyter";
        QTest::newRow("its PyTorch is too old") << "pytorch-rocm6.1" << "gfx1100" << "comfyui";
    }

    void aBaseThatDoesNotSuitItDoesWithout()
    {
        QFETCH(QString, stack);
        QFETCH(QString, target);
        QFETCH(QString, addOn);
        Request request = requestFor(stack, {"torch", addOn});
        request.targets = QStringList{target};
        const Advice advice =
            advise(catalogueFor(request, builtInCatalogue()).value(), debian(), request).value();
        QVERIFY(advice.recommended->missingComponents.contains(addOn));

        request.components.reset();
        request.packages = QStringList{addOn};
        EXPECT_CONTAINS(planOf(request, debian()).error().message.english(),
                        "does not have for this GPU");
    }

    void pipTakesNoOptionForARequirement()
    {
        m_box->write(
            "recipes/painter.toml",
            m_box->read("recipes/painter.toml").replace("painter[gpu]>=1", "--target=/").toUtf8());
        EXPECT_CONTAINS(planOf(requestFor({}, {"painter"})).error().message.english(),
                        "is not a name with versions");
    }
};

QTEST_GUILESS_MAIN(ExtendingTest)
#include "tst_extending.moc"
