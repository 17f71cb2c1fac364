#include "core/base/lists.h"
#include "tests/support/processes.h"
#include "tests/support/userfiles.h"
#include "tests/support/wheelindex.h"

#include <QRandomGenerator>

// Seeded sequences of all that the assistant does to a setup, agreeing to everything, while a user
// keeps writing and editing files in its way. After each step every one of them is intact or backed
// up. SEEDS=N runs that many sequences of each route.
namespace {

class User
{
public:
    User(const Sandbox &box, quint32 seed)
        : random(seed)
        , m_box(box)
    {
    }

    template<typename T>
    T oneOf(const QList<T> &items)
    {
        return items[random.bounded(int(items.size()))];
    }

    // Appends to a file that exists, so that an edited module or script still works.
    void plant(const QString &path)
    {
        const QString before = m_box.read(path);
        m_planted.removeIf(
            [&](const Planted &file) { return file.path == path && file.text == before; });
        const QString text = before + QString("\n# the user's line %1\n").arg(++m_lines);
        QVERIFY(makeFolder(QFileInfo(m_box.path(path)).path()));
        QFile file(m_box.path(path));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0);
        m_planted.append({path, text});
        diary.append("plant " + path);
    }

    void moveAway(const QString &folder)
    {
        const QString place = "home/moved-" + QString::number(++m_lines);
        if (!QFile::rename(m_box.path(folder), m_box.path(place)))
            return;
        for (Planted &file : m_planted) {
            if (file.path.startsWith(folder + u'/'))
                file.path.replace(0, folder.size(), place);
        }
        diary.append("move " + folder + " away");
    }

    QStringList lostFiles() const
    {
        QStringList lost;
        for (const Planted &file : m_planted) {
            if (m_box.read(file.path) != file.text && backupsHolding(file.text).isEmpty())
                lost.append(file.path);
        }
        return lost;
    }

    QRandomGenerator random;
    QStringList diary;

private:
    struct Planted
    {
        QString path;
        QString text;
    };

    const Sandbox &m_box;
    QList<Planted> m_planted;
    int m_lines = 0;
};

struct Step
{
    QString name;
    std::function<int()> run; // returns the exit status
};

} // namespace

class RandomUseTest : public QObject
{
    Q_OBJECT

    static void addSeeds(int byDefault)
    {
        QTest::addColumn<int>("seed");
        const int asked = qEnvironmentVariableIntValue("SEEDS");
        for (int seed = 1; seed <= (asked > 0 ? asked : byDefault); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    // After a random number of events, and a little more.
    static int killDuring(User &user, const QStringList &arguments, const QString &prefix,
                          int mostMs)
    {
        BackgroundAssistant running(arguments);
        const int events = 1 + user.random.bounded(6);
        QByteArray output;
        std::ignore = QTest::qWaitFor(
            [&] {
                output += running.readAllStandardOutput();
                return output.count('\n') >= events || running.state() == QProcess::NotRunning;
            },
            120'000);
        QTest::qWait(user.random.bounded(mostMs));
        running.killWithWorker(prefix);
        return -1;
    }

    // Every step occurs in each round, in a new order.
    static void play(User &user, const Sandbox &box, QList<Step> steps, int rounds,
                     const std::function<QString()> &placeToPlant)
    {
        for (int round = 0; round < rounds; ++round) {
            for (qsizetype left = steps.size(); left > 0; --left) {
                steps.swapItemsAt(user.random.bounded(int(left)), left - 1);
                // What a removal leaves is no setup, and every install into it would be refused.
                if (!box.exists("prefix/.rocm-assistant") && user.random.bounded(4) > 0) {
                    user.moveAway("prefix");
                    user.diary.append(
                        QString("install: %1").arg(findBy(steps, &Step::name, "install")->run()));
                }
                user.plant(placeToPlant());
                user.plant(placeToPlant());
                user.diary.append(steps[left - 1].name
                                  + QString(": %1").arg(steps[left - 1].run()));
                const QStringList lost = user.lostFiles();
                if (!lost.isEmpty())
                    qInfo().noquote() << user.diary.join(u'\n');
                QCOMPARE(lost, QStringList());
            }
        }
        // Refusing everything would lose nothing either.
        QVERIFY(user.diary.contains("install: 0") && user.diary.contains("remove: 0"));
    }

    static QList<Step> commonSteps(User &user, const Sandbox &box)
    {
        const QString prefix = box.path("prefix");
        return {{"repair", [=] { return setups({"repair", prefix}).status; }},
                {"resume",
                 [=] { return Sandbox::assistant({"run", "resume", "--prefix", prefix}).status; }},
                {"clean",
                 [&user] {
                     return setups(user.oneOf<QStringList>({{"clean"}, {"clean", "--all"}})).status;
                 }},
                {"remove", [=] { return setups({"remove", prefix}).status; }}};
    }

    static QStringList placesAroundASetup()
    {
        return {"prefix/activate", "prefix/notes.txt", "prefix/share/checkpoints/epoch9.pt",
                "home/.cache/rocm-assistant/thesis.pdf",
                "home/.cache/rocm-assistant/packages/mine.json"};
    }

private slots:
    void aSourceSetup_data() { addSeeds(2); }
    void aSourceSetup()
    {
        QFETCH(const int, seed);
        const Sandbox box;
        User user(box, seed);
        const QString prefix = box.path("prefix");
        int version = 1;
        const auto writeRecipes = [&] {
            for (const QString &name : QStringList{"a", "b", "c"}) {
                box.writeRecipe(name,
                                QString(R"(test ! -e "$box/broken"; mkdir -p "$out/bin" "$out/share"
                    for file in bin/${name} share/common share/only-%1; do echo ${name} %2 > "$out/$file"; done)")
                                    .arg(version % 2)
                                    .arg(version));
            }
        };
        const auto arguments = [&] {
            return box.installArguments(user.oneOf<QStringList>({{"a"}, {"a", "b"}, {"b", "c"}}));
        };
        const auto install = [&] { return Sandbox::assistant(arguments()).status; };
        const auto update = [&] {
            ++version;
            writeRecipes();
        };
        writeRecipes();
        QCOMPARE(box.install({"a"}).status, 0);
        QCOMPARE(setups({"export", box.path("first build")}).status, 0);

        const QList<Step> steps{
            {"install", install},
            {"update",
             [&] {
                 update();
                 return install();
             }},
            {"fail",
             [&] {
                 update();
                 box.write("broken", {});
                 const int status = install();
                 QFile::remove(box.path("broken"));
                 return status;
             }},
            {"kill",
             [&] {
                 update();
                 return killDuring(user, arguments(), prefix, 30);
             }},
            {"rollback",
             [&] {
                 return setups({"rollback", prefix, "--to",
                                QString::number(1 + user.random.bounded(3))})
                     .status;
             }},
            {"export", [&] { return setups({"export", box.path("home/build"), prefix}).status; }},
            {"import", [&] { return setups({"import", box.path("first build")}).status; }}};
        const QStringList places =
            placesAroundASetup() + QStringList{"prefix/bin/a",        "prefix/bin/b",
                                               "prefix/bin/c",        "prefix/share/common",
                                               "prefix/share/only-0", "prefix/share/only-1",
                                               "home/build.part"};
        user.plant("home/build");
        play(user, box, steps + commonSteps(user, box), 3, [&] { return user.oneOf(places); });
    }

    void aWheelSetup_data() { addSeeds(1); }
    void aWheelSetup()
    {
        QFETCH(const int, seed);
        const Sandbox box;
        WheelIndex index(box);
        REQUIRE_OR_SKIP(Sandbox::run({"python3", "-c", "import ensurepip"}).status == 0,
                        "Python's venv module is not installed");
        User user(box, seed);
        const QString prefix = box.path("prefix");
        const auto arguments = [&](const QString &components) {
            return index.arguments(prefix, "gfx1100")
                   + QStringList{"--rocm", "10.1", "--components", components};
        };
        QCOMPARE(Sandbox::assistant(arguments("torch")).status, 0);
        const QString site =
            "prefix/lib/" + entriesOf(prefix + "/lib").value(0) + "/site-packages/";

        const QList<Step> steps{
            {"install",
             [&] {
                 return Sandbox::assistant(arguments(user.oneOf<QString>({"torch", "torchaudio"})))
                     .status;
             }},
            {"fail",
             [&] {
                 index.isDown = true;
                 const int status = Sandbox::assistant(arguments("jupyter")).status;
                 index.isDown = false;
                 return status;
             }},
            {"kill", [&] { return killDuring(user, arguments("torchvision"), prefix, 2000); }},
            {"update",
             [&] { return setups({"update", prefix, "--index", index.url({})}).status; }}};
        const QStringList places =
            placesAroundASetup()
            + QStringList{"prefix/bin/activate",           "prefix/pip.conf",
                          "prefix/pip.conf.part",          site + "mine.py",
                          site + "torch/__init__.py",      site + "torch/mine.py",
                          site + "torchaudio/__init__.py", site + "ipykernel_launcher.py"};
        play(user, box, steps + commonSteps(user, box), 1, [&] { return user.oneOf(places); });
    }
};

QTEST_GUILESS_MAIN(RandomUseTest)
#include "tst_randomuse.moc"
