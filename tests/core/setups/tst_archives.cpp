#include "core/base/files.h"
#include "core/base/locations.h"
#include "tests/support/sandbox.h"

// History, rolling back, and taking a build to another machine.
class ArchivesTest : public QObject
{
    Q_OBJECT

    static Outcome setups(const QStringList &words)
    {
        return Sandbox::assistant(QStringList{"setups", "--yes", "--json"} + words);
    }

    static void exportProgram(const Sandbox &box)
    {
        box.writeCMakeRecipe("demo", "project(demo C)\n"
                                     "file(WRITE main.c [[int puts(const char *);\n"
                                     "    int main() { return puts(\"hello\") < 0; }]])\n"
                                     "add_executable(hello main.c)\n"
                                     "target_compile_options(hello PRIVATE -msse4.2)\n"
                                     "install(TARGETS hello)");
        box.writeRecipe("group", "true", "needs = ['demo']");
        QCOMPARE(box.install({"group", "--targets", "gfx1012"}).status, 0);
        const Outcome exported = setups({"export", box.path("build file")});
        EXPECT_STATUS(exported, 0);
        QVERIFY(removeTree(box.path("prefix")) && removeTree(box.path("home"))
                && removeTree(box.path("recipes")));
    }

private slots:
    void anyPointCanBeReturnedTo()
    {
        const Sandbox box;
        const QString count = R"(echo >> "$box/builds"; )";
        box.writeRecipe("base", count + R"(echo one > "$out/base")");
        box.writeRecipe("top", count + R"(cat "$prefix/base" > "$out/top")", "needs = ['base']");
        QCOMPARE(box.install({"top"}).status, 0);
        box.writeRecipe("base", count + R"(echo two > "$out/base"; touch "$out/new")");
        box.writeRecipe("extra", count + R"(touch "$out/extra")", "needs = ['top']");
        QCOMPARE(box.install({"extra"}).status, 0);
        QVERIFY(removeTree(box.path("recipes")));
        box.write("prefix/mine", "kept");
        const QJsonArray points = setups({"history"}).json()["points"].toArray();
        QCOMPARE(points.size(), 5);
        QVERIFY(points[1]["ends_install"].toBool() && !points[2]["ends_install"].toBool());

        const auto filesAt = [&](int point) {
            const Outcome outcome = setups({"rollback", "--to", QString::number(point)});
            QStringList files = entriesOf(box.path("prefix"));
            files.removeIf(
                [](const QString &name) { return name.contains("activate") || name[0] == u'.'; });
            return outcome.errors + files.join(u' ') + u' ' + box.read("prefix/base")
                   + box.read("prefix/top");
        };
        QCOMPARE(filesAt(2), "base mine top one\none\n");
        QCOMPARE(filesAt(1), "base mine one\n");
        QCOMPARE(filesAt(3), "base mine new top two\none\n");
        QCOMPARE(filesAt(5), "base extra mine new top two\ntwo\n");
        QCOMPARE(box.read("builds").size(), 5);
        EXPECT_CONTAINS(setups({"rollback", "--to", "99"}).errors, "but not 99");

        QCOMPARE(setups({"clean", "--all"}).status, 0);
        EXPECT_CONTAINS(setups({"rollback", "--to", "2"}).errors, "no longer in the cache");
        QCOMPARE(box.read("prefix/top"), "two\n");
    }

    void aRepairCoversEveryInstallIntoThePrefix()
    {
        const Sandbox box;
        const QString script = R"(echo >> "$box/builds"; touch "$out/${name}")";
        box.writeRecipe("first", script, "environment.FIRST_HOME = '${prefix}'");
        box.writeRecipe("second", script);
        box.writeRecipe("third", script);
        QCOMPARE(box.install({"first", "second"}).status, 0);
        QCOMPARE(box.install({"second", "third", "--skip", "second"}).status, 0);

        for (const char *lost : {"prefix/first", "prefix/second", "prefix"}) {
            QVERIFY(removeTree(box.path(QString::fromLatin1(lost))));
            const Outcome repaired = setups({"repair"});
            EXPECT_STATUS(repaired, 0);
            QVERIFY(box.exists("prefix/first") && box.exists("prefix/second")
                    && box.exists("prefix/third"));
            EXPECT_CONTAINS(box.read("prefix/activate"), "FIRST_HOME");
        }
        QCOMPARE(box.read("builds").size(), 3);

        QCOMPARE(setups({"clean", "--all"}).status, 0);
        QVERIFY(removeTree(box.path("prefix/first")));
        const Outcome hopeless = setups({"repair"});
        EXPECT_STATUS(hopeless, 1);
        EXPECT_CONTAINS(hopeless.output, "archive-missing");
    }

    void aBuildIsImportedOnAnotherMachine()
    {
        const Sandbox box;
        exportProgram(box);
        const QString file = box.path("build file");
        EXPECT_CONTAINS(setups({"import", file, "--targets", "gfx906"}).errors,
                        "built for gfx1012, not for gfx906");
        EXPECT_CONTAINS(setups({"import", file, "--prefix", box.path("other")}).errors,
                        "only in the folder that it was built for");
        QCOMPARE(setups({"import", file, "--dry-run"}).status, 0);
        QVERIFY(!box.exists("prefix") && entriesOf(Locations::cache()).isEmpty());

        const Outcome imported = setups({"import", file, "--targets", "GFX1012"});
        EXPECT_STATUS(imported, 0);
        QCOMPARE(Sandbox::assistant({"exec", "--", "hello"}).output, "hello\n");
        QVERIFY(removeTree(box.path("prefix/bin")));
        QCOMPARE(setups({"repair"}).packageStates()["demo"], "cache");

        box.write("cut", readFile(file, 1 << 20)->chopped(200));
        EXPECT_CONTAINS(setups({"import", box.path("cut")}).errors, "damaged");
    }

    void aBuildThatDoesNotFitIsRefused()
    {
        const Sandbox box;
        exportProgram(box);
        const QString archiver = Locations::helper("archiver");
        Sandbox::run({archiver, "extract", box.path("build file"), box.path("unpacked")});
        const QString description = box.read("unpacked/build.json");
        const auto refusalWith = [&](const QString &before, const QString &after) {
            box.write("unpacked/build.json", QString(description).replace(before, after).toUtf8());
            Sandbox::run({archiver, "create", box.path("changed"), box.path("unpacked")});
            return setups({"import", box.path("changed")}).errors;
        };
        EXPECT_CONTAINS(refusalWith("GLIBC_2.2.5", "GLIBC_2.99"),
                        "It needs glibc 2.99, and this machine has 2.");
        EXPECT_CONTAINS(refusalWith("libc.so.6", "libabsent.so.1"),
                        "needs the library libabsent.so.1");
        EXPECT_CONTAINS(refusalWith("sse4_2", "avx4096"), "a CPU with avx4096");
        EXPECT_CONTAINS(refusalWith("x86_64", "riscv64"), "built for riscv64");
        EXPECT_CONTAINS(refusalWith("demo\"", "../demo\""), "is not an exported build");
        box.write("prefix/notes", "mine");
        EXPECT_CONTAINS(refusalWith({"nothing"}, {}), "not from this assistant");
        QCOMPARE(entriesOf(box.path("prefix")), QStringList{"notes"});
    }
};

QTEST_GUILESS_MAIN(ArchivesTest)
#include "tst_archives.moc"
