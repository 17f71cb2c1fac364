#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "tests/support/planning.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

class RecipeTest : public QObject
{
    Q_OBJECT

    static Result<Plan> plan(const Sandbox &box, const QString &package,
                             const QString &target = "gfx1012")
    {
        Request request;
        request.targets = target.split(u',');
        request.stack = "source-6.4";
        request.components = QStringList();

        request.prefix = box.path("prefix");
        if (box.exists("recipes"))
            request.recipeFolders = QStringList{box.path("recipes")};
        request.packages = package.split(u' ', Qt::SkipEmptyParts);
        return planOf(request);
    }

    static QStringList changedPackages(const Plan &before, const Plan &after)
    {
        return mapped(filtered(after.packages,
                               [&](const PlannedPackage &package) {
                                   return !findBy(before.packages, &PlannedPackage::key,
                                                  package.key);
                               }),
                      &PlannedPackage::name);
    }

private slots:
    void aPlanSurvivesBeingStored()
    {
        const Sandbox box;
        const Plan whole = plan(box, "torch rccl", "gfx1012,gfx1100").value();
        QCOMPARE(toJson(planFromJson(toJson(whole))), toJson(whole));
    }

    void rulesFollowTheTargetsAndTheOtherPackages()
    {
        const Sandbox box;
        box.writeRecipe("fast", "true", "gpu = { only = ['gfx11*'], lost = 'Slow on {targets}.' }",
                        "environment.FOR = '${gpu_targets}'");
        box.writeRecipe("demo", "true", R"(uses = ['fast']
            when = [
                { any_target = ['GFX803'], environment.A = 'old', note = 'Old {targets}.' },
                { every_target = ['gfx11*'], environment.B = 'new', otherwise = 'Not {targets}.' },
                { with = 'fast', environment.C = 'fast' },
            ])",
                        "environment.FAST = '${with_fast}'");
        const auto facts = [&](const QString &packages, const QString &targets) {
            const Plan made = plan(box, packages, targets).value();
            const PlannedPackage &demo = made.packages.last();
            return (demo.needs + demo.exports.values() + QStringList{demo.environment["FAST"]}
                    + english(made.notes))
                .join(u'|');
        };
        QCOMPARE(facts("demo", "gfx1100"), "new|OFF");
        QCOMPARE(facts("demo fast", "gfx1100"), "fast|new|fast|ON");
        QCOMPARE(facts("demo", "gfx803"), "old|OFF|Old gfx803.|Not gfx803.|Slow on gfx803.");
        QCOMPARE(plan(box, "fast", "gfx803,gfx1100")->packages.last().targets,
                 QStringList{"gfx1100"});
        QCOMPARE(plan(box, "fast", "gfx803").error().message.english(),
                 "fast does not support gfx803. Slow on gfx803.");
    }

    void anExtensionHoldsOnlyWhatDiffers()
    {
        const Sandbox box;
        box.write("recipes/rocblas.toml", R"(schema = 1
            name = 'rocblas'
            extends = 'rocblas'
            discard = ['when']
            build.options = ['-DGPU_TARGETS=gfx906:xnack-'])");
        const PlannedPackage rocblas = plan(box, "rocblas", "gfx906")->packages.last();
        const QStringList configure = rocblas.commands.first().arguments;
        QCOMPARE(configure.filter("-DGPU_TARGETS"), QStringList{"-DGPU_TARGETS=gfx906:xnack-"});
        QVERIFY(configure.contains("-DBUILD_WITH_TENSILE=OFF"));
        QCOMPARE(rocblas.proof, Proof::Unproven);
    }

    void aChangeRebuildsJustWhatItTouches()
    {
        const Sandbox box;
        const Plan before = plan(box, {}).value();
        QCOMPARE(changedPackages(before, plan(box, {}, "gfx1030").value()),
                 QStringList({"rocprim", "rocrand"}));
        box.write("recipes/rocr.toml",
                  "schema = 1\nname = 'rocr'\nextends = 'rocr'\nbuild.cpu_minutes = 99");
        QCOMPARE(changedPackages(before, plan(box, {}).value()), QStringList());
        box.write("recipes/rocr.toml",
                  "schema = 1\nname = 'rocr'\nextends = 'rocr'\nbuild.options = ['-DX=1']");
        QCOMPARE(changedPackages(before, plan(box, {}).value()),
                 QStringList({"rocr", "hip", "rocminfo", "rocprim", "rocrand"}));
    }

    void aRecipeReadsTheSameHoweverItWasSaved()
    {
        const Sandbox box;
        const QString text = "schema = 1\nname = 'demo'\nversion = '1'\n[build]\nsystem = "
                             "'commands'\nbuild = [['sh', '-c', '''\necho é\ntrue''']]\n";
        box.write("recipes/demo.toml", text.toUtf8());
        const QString clean = plan(box, "demo").value().fingerprint();
        const QString windows = QString(text).replace("\n", "\r\n");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(windows);
        for (const QByteArray &bytes : {QByteArray("\xef\xbb\xbf" + windows.toUtf8()), utf16}) {
            box.write("recipes/demo.toml", bytes);
            QCOMPARE(plan(box, "demo").value().fingerprint(), clean);
        }
    }

    void aBadRecipeNamesFileAndCause_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("message");
        const QString hash(64, u'0');
        QTest::newRow("syntax") << "needs = [" << "line 4";
        QTest::newRow("unknown key")
            << "neds = []" << "line 4, “neds”: there is no such key. Did you mean needs?";
        QTest::newRow("wrong type") << "needs = 'other'" << "a list in [brackets]";
        QTest::newRow("missing need")
            << "needs = ['hipc']" << "needs “hipc”, but there is no such recipe";
        QTest::newRow("cycle") << "needs = ['other']" << "demo → other → demo";
        QTest::newRow("no hash") << "source.urls = ['https://127.0.0.1/a.tar']"
                                 << "needs its SHA-256";
        QTest::newRow("scheme") << QString("source = {urls = ['ftp://a'], sha256 = '%1'}").arg(hash)
                                << "not an https, http or file address";
        QTest::newRow("no tag") << "source.git = '/repo'" << "a tag or a commit";
        QTest::newRow("option as repository")
            << "source = {git = '--upload-pack=x', tag = 'v'}" << "the address of a repository";
        QTest::newRow("system") << "build.system = 'cmak'" << "Did you mean cmake?";
        QTest::newRow("flat command")
            << "build = {system = 'commands', build = ['make']}" << "a list of commands";
        QTest::newRow("variable") << "build = {system = 'commands', build = [['ls', '${prefx}']]}"
                                  << "Did you mean prefix?";
        QTest::newRow("escape") << "build = {system = 'cmake', directory = '../x'}"
                                << "must stay inside";
        QTest::newRow("patch") << "patches = ['gone.patch']" << "gone.patch";
        QTest::newRow("pip option")
            << "source.pip = ['--index-url=x']" << "not a name with versions";
        QTest::newRow("submodules of an archive")
            << QString("source = {urls = ['file:///a'], sha256 = '%1', submodules = true}")
                   .arg(hash)
            << "only a git source has this";
        QTest::newRow("target") << "when = [{any_target = ['navi14']}]"
                                << "is not a target such as";
        QTest::newRow("rule without condition") << "when = [{note = 'x'}]" << "a rule needs";
        QTest::newRow("key in a rule") << "when = [{with = 'hip', build.optons = []}]"
                                       << "Did you mean options?";
        QTest::newRow("nothing said lost") << "gpu.only = ['gfx906']" << "gpu.lost";
        QTest::newRow("discard") << "extends = 'hip'\ndiscard = ['option']"
                                 << "Did you mean options?";
        QTest::newRow("base") << "extends = 'rocrr'" << "Did you mean rocr?";
    }
    void aBadRecipeNamesFileAndCause()
    {
        QFETCH(const QString, lines);
        QFETCH(const QString, message);
        const Sandbox box;
        box.writeRecipe("other", "true", "needs = ['demo']");
        box.write("recipes/demo.toml",
                  "schema = 1\nname = 'demo'\nversion = '1'\n" + lines.toUtf8());
        const Outcome outcome = box.install({"demo"});
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.errors, box.path("recipes/demo.toml"));
        EXPECT_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.json()["error"].toObject()["code"].toString(), "bad-input");
        QVERIFY(!box.exists("prefix"));
    }

    void aDryRunChangesNothing()
    {
        const Sandbox box;
        const Outcome outcome = Sandbox::assistant(
            {"install", "--dry-run", "--stack", "source-6.4", "--targets", "gfx1012;gfx906"});
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(outcome.output, "'-DGPU_TARGETS=gfx1012;gfx906'");
        QVERIFY(
            QDir(box.path("home")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void badUsageIsExplained_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << "detcet" << "Did you mean detect?";
        QTest::newRow("option") << "install|--prefx|x" << "Did you mean --prefix?";
        QTest::newRow("empty value") << "verify|--prefix|" << "--prefix needs a value";
        QTest::newRow("jobs") << "install|--jobs|0" << "from 1 to";
        QTest::newRow("sysroot") << "--sysroot|/nowhere|detect" << "is not a folder";
        QTest::newRow("check") << "verify|--only|gpu-kernal" << "Did you mean gpu-kernel?";
        QTest::newRow("source") << "install|--targets|gfx1012|--source|hpi=/etc/passwd|--dry-run"
                                << "Did you mean hip?";
        QTest::newRow("unsuited") << "install|llama.cpp|--targets|gfx1012|--dkms|--dry-run"
                                  << "which source-";
        QTest::newRow("spaces") << "install|hip|--targets|gfx1012|--prefix|a b|--dry-run"
                                << "cannot handle the path";
        QTest::newRow("colon") << "install|--targets|gfx1012|--prefix|a:b|--dry-run"
                               << "cannot contain a colon";
    }
    void badUsageIsExplained()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Sandbox box;
        const Outcome outcome = Sandbox::assistant(arguments.split(u'|'));
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.errors, message);
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "tst_recipes.moc"
