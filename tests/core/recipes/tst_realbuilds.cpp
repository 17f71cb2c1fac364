#include "tests/support/wheelindex.h"

// Real sources and real compilers, through the command line.
class RealBuildTest : public QObject
{
    Q_OBJECT

    static void writeRecipe(const Sandbox &box, const QString &name, const QString &build)
    {
        box.write("recipes/" + name + ".toml",
                  QString("schema = 1\nname = '%1'\nversion = '1'\nsource = { git = 'unused', tag "
                          "= 'v1' }\n%2")
                      .arg(name, build)
                      .toUtf8());
    }

    static QStringList localSource(const Sandbox &box, const QString &name, const QString &folder)
    {
        const QString archive = box.path(name + ".tar");
        Sandbox::run({"tar", "-C", folder, "-cf", archive, "."});
        return {"--source", name + u'=' + archive};
    }

private slots:
    void googletestAndAProgramThatNeedsIt()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/src/googletest"),
                        "The googletest sources are not installed");
        const Sandbox box;
        writeRecipe(box, "googletest",
                    "build = { system = 'cmake', options = ['-DBUILD_GMOCK=OFF', "
                    "'-DBUILD_SHARED_LIBS=ON'] }");
        writeRecipe(box, "user", "needs = ['googletest']\nbuild.system = 'cmake'");
        box.write("user/main.cpp",
                  "#include <gtest/gtest.h>\nTEST(Sum, Works) { EXPECT_EQ(1 + 1, 2); }");
        box.write("user/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
            project(user CXX)
            find_package(GTest CONFIG REQUIRED)
            add_executable(sums main.cpp)
            target_link_libraries(sums GTest::gtest_main)
            install(TARGETS sums))");
        const Outcome outcome =
            box.install(QStringList{"user"} + localSource(box, "googletest", "/usr/src/googletest")
                        + localSource(box, "user", box.path("user")));
        EXPECT_STATUS(outcome, 0);
        EXPECT_CONTAINS(Sandbox::assistant({"exec", "--", "sums"}).output, "[  PASSED  ] 1 test.");
        EXPECT_CONTAINS(Sandbox::run({"ldd", box.path("prefix/bin/sums")}).output,
                        box.path("prefix/bin") + "/../lib/libgtest_main.so");
    }

    void aHipProgramForAChosenTarget()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/hipcc"), "hipcc is not installed");
        const Sandbox box;
        writeRecipe(box, "verify", R"([build]
            system = "commands"
            build = [["hipcc", "--offload-arch=${gpu_targets}", "${source}/verify.hip", "-o", "verify"]]
            install = [["install", "-D", "verify", "${destdir}${prefix}/bin/verify"]])");
        const Outcome outcome = box.install(QStringList{"verify", "--targets", "GFX1012"}
                                            + localSource(box, "verify", SOURCE_DIR "/tests/real"));
        EXPECT_STATUS(outcome, 0);
        const QString program = box.path("prefix/bin/verify");
        EXPECT_CONTAINS(Sandbox::run({Sandbox::program("simgpu"), "gfx1012", program}).output,
                        "\nright\n");
        QVERIFY(Sandbox::run({Sandbox::program("simgpu"), "gfx1030", program}).status != 0);
    }

    void autotoolsAndPythonPackages()
    {
        const Sandbox box;
        writeRecipe(box, "classic",
                    "build = { system = 'autotools', options = ['--with-word=hello'] }");
        const QByteArray configure =
            "#!/bin/sh\n"
            "printf 'all:\\n\\techo %s > word\\n' \"${3#*=}\" > Makefile\n"
            "printf 'install:\\n\\tinstall -D word $(DESTDIR)%s/word\\n' \"${1#*=}\" >> Makefile\n";
        QFile::setPermissions(box.write("classic/configure", configure),
                              QFile::ReadOwner | QFile::ExeOwner);
        writeRecipe(box, "snake", "build.system = 'python'");
        box.write(
            "snake/setup.py",
            "from setuptools import setup\nsetup(name='snake', version='1', py_modules=['snake'])");
        box.write("snake/snake.py", "");
        REQUIRE_OR_SKIP(Sandbox::run({"python3", "-c", "import setuptools.dist, pip, wheel"}).status
                            == 0,
                        "pip, setuptools or wheel is not installed");
        const Outcome outcome = box.install(QStringList{"classic", "snake"}
                                            + localSource(box, "classic", box.path("classic"))
                                            + localSource(box, "snake", box.path("snake")));
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(box.read("prefix/word"), "hello\n");
        EXPECT_CONTAINS(Sandbox::run({"find", box.path("prefix"), "-name", "snake.py"}).output,
                        "-packages/snake.py");
        QVERIFY(box.exists("prefix/share/wheels/snake-1-py3-none-any.whl"));
    }

    // The shipped recipe, with packages from a loopback index in the place of its own.
    void thePrefixBecomesAPythonEnvironment()
    {
        const Sandbox box;
        const WheelIndex index(box);
        box.write("recipes/python.toml",
                  "schema = 1\nname = 'python'\nextends = 'python'\nsource.pip = ['ipykernel']");
        box.write("recipes/vision.toml", "schema = 1\nname = 'vision'\nversion = '1'\n"
                                         "needs = ['python']\nbuild.system = 'wheels'\n"
                                         "source.pip = ['torchvision==0.99.0']");
        const Outcome outcome = box.install({"vision", "--targets", "gfx1012"});
        EXPECT_STATUS(outcome, 0);
        const Outcome listed = Sandbox::assistant({"exec", "--", "pip", "freeze", "--local"});
        QCOMPARE(listed.output, "ipykernel==6.0\ntorchvision==0.99.0\n");
        const StringMap again = box.install({"vision", "--targets", "gfx1012"}).packageStates();
        QCOMPARE(again, StringMap({{"python", "present"}, {"vision", "present"}}));
    }
};

QTEST_GUILESS_MAIN(RealBuildTest)
#include "tst_realbuilds.moc"
