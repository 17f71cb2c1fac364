#include "core/base/files.h"
#include "core/base/locations.h"
#include "tests/support/fileserver.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

class SourceTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_hash;

    void writeRecipe(const QString &source, const QString &moreLines = {}) const
    {
        m_box->writeRecipe("demo", R"(cp "$source/file" "$out")",
                           moreLines + "\n[source]\n" + source);
    }

    void writeRecipeWithUrls(const QStringList &urls, const QString &moreLines = {}) const
    {
        writeRecipe(QString("urls = ['%1']\nsha256 = '%2'").arg(urls.join("', '"), m_hash),
                    moreLines);
    }

    QString git(const QStringList &arguments, const QString &repository = "demo-1") const
    {
        return Sandbox::run(QStringList{"git", "-C", m_box->path(repository), "-c",
                                        "user.name=Test", "-c", "user.email=test@localhost"}
                            + arguments)
            .output.trimmed();
    }

    // With one file, and the given repository as a submodule in "inner".
    void makeRepository(const QString &name, const QString &inner = {},
                        const QString &url = {}) const
    {
        m_box->write(name + "/file", name.toUtf8() + '\n');
        git({"init"}, name);
        if (!inner.isEmpty()) {
            m_box->write(name + "/.gitmodules",
                         "[submodule \"a.b\"]\npath = inner\nurl = " + url.toUtf8() + '\n');
        }
        git({"add", "."}, name);
        if (!inner.isEmpty()) {
            git({"update-index", "--add", "--cacheinfo", "160000",
                 git({"rev-parse", "HEAD"}, inner), "inner"},
                name);
        }
        git({"commit", "-m", "First"}, name);
        git({"tag", "v1"}, name);
    }

private slots:
    void init()
    {
        m_box.emplace();
        QByteArray bulk(1 << 20, Qt::Uninitialized);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(bulk.data()), bulk.size() / 4);
        m_box->write("demo-1/bulk", bulk);
        m_box->write("demo-1/file", "original\n");
        QCOMPARE(
            Sandbox::run({"tar", "-C", m_box->path(), "-czf", m_box->path("demo.tar.gz"), "demo-1"})
                .status,
            0);
        m_hash = sha256OfFile(m_box->path("demo.tar.gz")).value();
    }

    void badMirrorsArePassedOverAndTheFileIsKept()
    {
        const FileServer server(m_box->path());
        writeRecipeWithUrls(
            {server.url("missing.tar.gz"), server.url("demo-1/file"), server.url("demo.tar.gz")});
        const Outcome outcome = m_box->install({"demo"});
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(m_box->read("prefix/file"), "original\n");
        QCOMPARE(m_box->install({"demo", "--prefix", m_box->path("second")}).status, 0);
        QCOMPARE(server.requests, QStringList({"/missing.tar.gz", "/demo-1/file", "/demo.tar.gz"}));
    }

    void aCutDownloadContinues_data()
    {
        QTest::addColumn<bool>("ignoresRanges");
        QTest::newRow("with ranges") << false;
        QTest::newRow("without") << true;
    }
    void aCutDownloadContinues()
    {
        QFETCH(const bool, ignoresRanges);
        FileServer server(m_box->path());
        server.cuts = {{"demo", 1}};
        server.ignoresRanges = ignoresRanges;
        writeRecipeWithUrls({server.url("demo.tar.gz")});
        const Outcome outcome = m_box->install({"demo"});
        EXPECT_STATUS(outcome, 0);
        QVERIFY(server.requests.size() <= 3); // Qt may repeat the first request by itself
        EXPECT_CONTAINS(server.requests.last(), " from ");
    }

    void aWrongHashInstallsNothing()
    {
        const FileServer server(m_box->path());
        const QString actual = std::exchange(m_hash, QString(64, u'a'));
        writeRecipeWithUrls({server.url("demo.tar.gz")});
        const Outcome outcome = m_box->install({"demo"});
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.errors, "has the SHA-256 hash " + actual);
        EXPECT_CONTAINS(outcome.errors, m_box->path("recipes/demo.toml"));
        QVERIFY(!m_box->exists("prefix"));
        EXPECT_CONTAINS(
            m_box->install({"demo", "--source", "demo=" + m_box->path("demo.tar.gz")}).errors,
            "but the recipe expects");
    }

    void aLocalFileStandsInForARepository()
    {
        writeRecipe("git = 'http://127.0.0.1:1/demo.git'\ntag = 'v1'");
        EXPECT_CONTAINS(m_box->install({"demo"}).output, "fetch-failed");
        QCOMPARE(m_box->install({"demo", "--source", "demo=" + m_box->path("demo.tar.gz")}).status,
                 0);
        QCOMPARE(m_box->read("prefix/file"), "original\n");
    }

    void aTagIsFetchedOnceAndHeldToItsCommit()
    {
        git({"init"});
        git({"add", "."});
        git({"commit", "-m", "First"});
        git({"tag", "-a", "v1", "-m", "Version 1"});
        const QString commit = git({"rev-parse", "HEAD"});
        const QString source =
            QString("git = 'file://%1'\ntag = 'v1'\npaths = ['file']\n").arg(m_box->path("demo-1"));
        writeRecipe(source);
        qputenv("GIT_DEFAULT_HASH", "sha256");
        const Outcome outcome = m_box->install({"demo"});
        qunsetenv("GIT_DEFAULT_HASH");
        EXPECT_STATUS(outcome, 0);

        m_box->write("demo-1/file", "moved\n");
        git({"commit", "-am", "Second"});
        git({"tag", "-f", "v1"});
        QCOMPARE(m_box->install({"demo", "--prefix", m_box->path("second")}).status, 0);
        QCOMPARE(m_box->read("second/file"), "original\n");
        QVERIFY(removeTree(Locations::cache()));
        const Outcome moved = m_box->install({"demo", "--prefix", m_box->path("third")});
        EXPECT_CONTAINS(moved.errors, "has moved from commit " + commit);
        writeRecipe(source + "commit = '" + commit + u'\'');
        EXPECT_CONTAINS(m_box->install({"demo"}).errors, "but the recipe expects " + commit);
    }

    void submodulesComeAtTheirCommitsAndStayAvailableOffline()
    {
        makeRepository("leaf");
        makeRepository("middle", "leaf", "file://" + m_box->path("leaf"));
        makeRepository("top", "middle", "../middle");
        m_box->write("leaf/file", "later\n");
        git({"commit", "-am", "Second"}, "leaf");
        m_box->writeRecipe("demo",
                           R"(cd "$source"; cat file inner/file inner/inner/file > "$out/all")",
                           QString("source = { git = 'file://%1', tag = 'v1', submodules = true }")
                               .arg(m_box->path("top")));
        const Outcome outcome = m_box->install({"demo"});
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(m_box->read("prefix/all"), "top\nmiddle\nleaf\n");

        for (const QString &name : QStringList{"top", "middle", "leaf"})
            QVERIFY(removeTree(m_box->path(name)));
        QCOMPARE(m_box->install({"demo", "--prefix", m_box->path("second")}).status, 0);
        QCOMPARE(m_box->read("second/all"), "top\nmiddle\nleaf\n");
    }

    void aSubmoduleCannotNameAProgram()
    {
        makeRepository("leaf");
        makeRepository("top", "leaf", "ext::true");
        writeRecipe(
            QString("git = 'file://%1'\ntag = 'v1'\nsubmodules = true").arg(m_box->path("top")));
        EXPECT_CONTAINS(m_box->install({"demo"}).errors, "is at “ext::true”, which is not allowed");
    }

    void patchesApplyOrSayThatTheyDoNot()
    {
        writeRecipeWithUrls({"file://" + m_box->path("demo.tar.gz")}, "patches = ['fix.patch']");
        m_box->write("recipes/fix.patch",
                     "--- a/file\n+++ b/file\n@@ -1 +1 @@\n-original\n+patched\n");
        QCOMPARE(m_box->install({"demo"}).status, 0);
        m_box->write("recipes/fix.patch",
                     "--- a/file\n+++ b/file\n@@ -1 +1 @@\n-other\n+patched\n");
        const Outcome outcome = m_box->install({"demo"});
        EXPECT_CONTAINS(outcome.output, "patch-does-not-apply");
        EXPECT_CONTAINS(outcome.errors, "fix.patch");
        EXPECT_CONTAINS(outcome.errors, m_box->path("recipes/demo.toml"));
        QCOMPARE(m_box->read("prefix/file"), "patched\n");
    }

    void anEntryCannotLeaveItsFolder()
    {
        Sandbox::run({"tar", "-C", m_box->path("demo-1"), "-cPf", m_box->path("bad.tar"),
                      "--transform", "s,^,../,", "file"});
        writeRecipe("git = 'unused'\ntag = 'v1'");
        const Outcome outcome =
            m_box->install({"demo", "--source", "demo=" + m_box->path("bad.tar")});
        EXPECT_CONTAINS(outcome.output, "bad-archive");
        EXPECT_CONTAINS(outcome.errors, "../file");
        EXPECT_CONTAINS(outcome.errors, m_box->path("recipes/demo.toml"));
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "tst_sources.moc"
