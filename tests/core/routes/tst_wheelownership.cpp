#include "core/store/filetree.h"
#include "tests/support/wheelfixture.h"

#include <QDateTime>

// Which files of a wheel setup are ours, with the real venv and pip.
class WheelOwnershipTest : public QObject, private WheelFixture
{
    Q_OBJECT

    QString prefix() const { return m_box->path("prefix"); }

    QString site() const
    {
        return "lib/" + entriesOf(prefix() + "/lib").value(0) + "/site-packages/";
    }

    // As if it had been done a minute later.
    void edit(const QString &path) const
    {
        QFile file(m_box->path(path));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered)
                && file.write("\n# mine\n") > 0);
        file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime);
    }

    QStringList filesLeft() const
    {
        QStringList files;
        for (const FileEntry &entry : walkTree(prefix())) {
            if (entry.type != FileEntry::Type::Folder)
                files.append(entry.path);
        }
        return files;
    }

private slots:
    void init() { setUp(); }

    void whatAppearsBetweenTwoAttemptsIsNotOurs()
    {
        QVERIFY(QFile::rename(m_box->path("index/jupyterlab"), m_box->path("withheld")));
        QCOMPARE(m_index->install(prefix(), "gfx1100", {"--components", "torch,jupyter"}).status,
                 1);
        m_box->write("prefix/share/checkpoints/epoch9.pt", "weights");
        QVERIFY(QFile::rename(m_box->path("withheld"), m_box->path("index/jupyterlab")));
        const Outcome repaired = setups({"repair"});
        EXPECT_STATUS(repaired, 0);

        const Outcome removed = setups({"remove", "prefix"});
        QCOMPARE(filesLeft().join(u' '), "share/checkpoints/epoch9.pt");
        QCOMPARE(toStringList(removed.json()["additions"]).join(u' '), "share");
    }

    void whatDependsOnASetupOrWasEditedAroundItIsNamedAndKept()
    {
        QCOMPARE(m_index->install(prefix(), "gfx1100", {"--components", "torch,jupyter"}).status,
                 0);
        const QString kernels = "home/.local/share/jupyter/kernels/";
        const QString kernel = kernels + entriesOf(m_box->path(kernels)).value(0);
        m_box->write(kernel + "/logo.png", "mine");
        const QString renamed = m_box->read(kernel + "/kernel.json").replace("ROCm", "My ROCm");
        m_box->write(kernel + "/kernel.json", renamed.toUtf8());
        edit("prefix/bin/activate");
        const QString script = m_box->read("prefix/bin/activate");
        QVERIFY(QFile::remove(prefix() + "/bin/python"));
        QVERIFY(changesIn(setups({"repair", "--dry-run"}))
                    .contains("overwrite " + prefix() + "/bin/activate"));
        const Outcome repaired = setups({"repair"});
        EXPECT_STATUS(repaired, 0);
        QCOMPARE(backupsHolding(script).size(), 1);

        // The second has been moved, so no list has it, as with every project of 0.1.0.
        const QStringList projects{m_box->path("elsewhere/.venv"),
                                   m_box->path("home/code/demo/.venv")};
        QCOMPARE(setups({"project", projects[0]}).status, 0);
        QVERIFY(makeFolder(m_box->path("home/code/demo")));
        QCOMPARE(Sandbox::run({"cp", "-a", projects[0], projects[1]}).status, 0);
        EXPECT_CONTAINS(Sandbox::assistant({"setups", "remove", "prefix", "--dry-run"}).output,
                        "will stop working:\n  " + projects[0]);
        QCOMPARE(toStringList(setups({"remove", "prefix"}).json()["projects"]), projects);
        QCOMPARE(filesLeft().join(u' '), "");
        QCOMPARE(m_box->read(kernel + "/kernel.json"), renamed);
        QCOMPARE(m_box->read(kernel + "/logo.png"), "mine");
    }
};

QTEST_GUILESS_MAIN(WheelOwnershipTest)
#include "tst_wheelownership.moc"
