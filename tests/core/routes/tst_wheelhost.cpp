#include "core/recipes/expand.h"
#include "tests/support/planning.h"
#include "tests/support/wheelfixture.h"

// What wheels need of the machine, and what the plan does about the faults of some releases.
class WheelHostTest : public QObject, private WheelFixture
{
    Q_OBJECT

    static QString argumentsOf(const Plan &plan, const QString &package)
    {
        return findBy(plan.packages, &PlannedPackage::name, package)
            ->commands.first()
            .arguments.join(u' ');
    }

    static Machine recording()
    {
        Machine machine;
        machine.isRecording = true;
        return machine;
    }

private slots:
    void withoutACompilerItIsOfferedAndCanBeDeclined()
    {
        setUp();
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "The names are Debian's");
        for (const QString &name : QStringList{"python3", "sh", "rm", "mv", "mktemp", "ln"})
            QVERIFY(makeFolder(m_box->path("bin"))
                    && QFile::link("/usr/bin/" + name, m_box->path("bin/" + name)));
        const StringMap bare{{"PATH", m_box->path("bin")}};
        const QStringList install = m_index->arguments(m_box->path("prefix"), "gfx1100")
                                    << "--components" << "torch";
        const QJsonValue system =
            Sandbox::assistant(install + QStringList{"--dry-run"}, bare).json()["packages"][0];
        QCOMPARE(system["optional"], true);
        QCOMPARE(toStringList(system["system_changes"][0]["arguments"]).join(u' '),
                 "apt gcc libc6-dev");

        const Outcome declined =
            Sandbox::assistant(install + QStringList{"--skip", "system"}, bare);
        EXPECT_STATUS(declined, 0);
        EXPECT_CONTAINS(declined.output, "Triton and torch.compile will not work");
        EXPECT_CONTAINS(m_box->read("prefix/activate"), "export TORCH_DISABLE_NATIVE_JIT=1");
        EXPECT_STATUS(setups({"repair"}), 0);
        QVERIFY(!m_box->read("prefix/activate").contains("TORCH_DISABLE_NATIVE_JIT"));
    }

    void underWslNoInstallMovesToAReleaseThatFailsThere()
    {
        Machine machine = recording();
        machine.isWsl = true;
        const Plan plan = planOf({.targets = {"gfx1151"}}, machine).value();
        QCOMPARE(plan.setup.stack, "amd-wheels-10.1");
        QCOMPARE(argumentsOf(plan, "pytorch").count("--candidate"), 1);
        EXPECT_CONTAINS(argumentsOf(plan, "pytorch"), "--not-rocm >=10.2,<10.2.1 --not-rocm <10.1");
    }

    void componentsAskForTheirOwnRocm()
    {
        const Plan plan = planOf({.targets = {"gfx1100"},
                                  .components = QStringList{"jax", "migraphx", "hip-dev"}},
                                 recording())
                              .value();
        EXPECT_CONTAINS(argumentsOf(plan, "jax"), "jax_rocm10_plugin==0.11.1+rocm{rocm}");
        EXPECT_CONTAINS(argumentsOf(plan, "migraphx"), " migraphx==2.19.0+rocm{rocm}");
        const PlannedPackage *hip = findBy(plan.packages, &PlannedPackage::name, "hip-dev");
        QVERIFY(expand(hip->exports, plan.variablesOf(*hip, 1))["ROCM_HOME"].endsWith(
            "/_rocm_sdk_devel"));
        QVERIFY(plan.setup.unsetVariables.contains("ROCM_HOME"));
    }

    void anOldTorchGetsTheNumPyThatItWasBuiltFor()
    {
        const Plan plan =
            planOf({.targets = {"gfx906"}, .stack = "pytorch-rocm5.7"}, recording()).value();
        EXPECT_CONTAINS(argumentsOf(plan, "pytorch"), " numpy<2");
    }
};

QTEST_GUILESS_MAIN(WheelHostTest)
#include "tst_wheelhost.moc"
