#include "tests/support/sandbox.h"

// The CMake files by which older sources build on today's distributions.
class RecipeScriptTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;
    const QString m_scripts = SOURCE_DIR "/recipes/rocm-6.4/scripts";

    Outcome build(const QString &folder, const QStringList &options,
                  const StringMap &environment) const
    {
        const Outcome configured = Sandbox::run(
            QStringList{"cmake", "-G", "Ninja", "-S", m_box->path(), "-B", m_box->path(folder)}
                + options,
            environment);
        return configured.status == 0 ? Sandbox::run({"cmake", "--build", m_box->path(folder)})
                                      : configured;
    }

    void writeProject(const QByteArray &lines) const
    {
        m_box->write("CMakeLists.txt",
                     "cmake_minimum_required(VERSION 3.16)\nproject(old C CXX)\n" + lines);
    }

private slots:
    void init() { m_box.emplace(); }

    void fixedWidthIntegersNeedNoInclude()
    {
        writeProject("add_library(old OBJECT old.cpp plain.c)");
        m_box->write("old.cpp", "uint64_t value = USERS_FLAG;");
        m_box->write("plain.c", "int other;");
        const StringMap environment{{"CXX", "clang++-19"}, {"CXXFLAGS", "-DUSERS_FLAG=1"}};
        EXPECT_CONTAINS(build("without", {}, environment).output, "unknown type name 'uint64_t'");
        EXPECT_STATUS(
            build("with",
                  {"-DCMAKE_PROJECT_INCLUDE_BEFORE=" + m_scripts + "/fixed-width-integers.cmake"},
                  environment),
            0);
    }

    void msgpackIsFoundByItsOldName()
    {
        writeProject(R"(find_package(msgpack REQUIRED)
            add_library(old OBJECT old.cpp)
            get_target_property(headers msgpack-cxx INTERFACE_INCLUDE_DIRECTORIES)
            target_include_directories(old PRIVATE ${headers}))");
        m_box->write("old.cpp", "#include <msgpack.hpp>\nint value = FROM_THIS_HEADER;");
        m_box->write("system/include/msgpack.hpp", "#define FROM_THIS_HEADER 6");
        EXPECT_STATUS(
            build("build",
                  {"-Dmsgpack_DIR=" + m_scripts, "-DCMAKE_PREFIX_PATH=" + m_box->path("system")},
                  {}),
            0);
    }
};

QTEST_GUILESS_MAIN(RecipeScriptTest)
#include "tst_recipescripts.moc"
