#include "core/base/files.h"
#include "tests/support/parsers.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTest>

// A quick, seeded relative of tests/fuzz.
class ParsersTest : public QObject
{
    Q_OBJECT

    static QByteArray damaged(QByteArray bytes, QRandomGenerator &random)
    {
        static const QByteArrayList pieces{"\x1b[2J", "\\u001b",  "\r",
                                           "\n",      "\"",       "[",
                                           "]",       "${",       "=",
                                           "-1",      "1e999",    "99999999999999999999",
                                           "null",    "\xff\xfe", QByteArray(1, '\0')};
        for (int edits = random.bounded(1, 4); edits > 0 && !bytes.isEmpty(); --edits) {
            const qsizetype at = random.bounded(bytes.size());
            const bool repeatsItself = random.bounded(4) == 0;
            bytes.replace(at, std::min(random.bounded(qsizetype(8)), bytes.size() - at),
                          repeatsItself ? bytes.mid(random.bounded(bytes.size()), 40)
                                        : pieces[random.bounded(pieces.size())]);
        }
        return bytes;
    }

private slots:
    void damagedInputBreaksNoPromise_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("recipes") << "recipes" << QStringList{"*.toml"};
        QTest::newRow("logs") << "tests/logs" << QStringList{"*.log"};
        QTest::newRow("JSON") << "tests/formats" << QStringList{"*.jsonl"};
        QTest::newRow("lines") << "tests/fuzz/seeds" << QStringList{"*"};
    }

    void damagedInputBreaksNoPromise()
    {
        QFETCH(QString, folder);
        QFETCH(QStringList, names);
        QStringList files;
        QDirIterator found(SOURCE_DIR "/" + folder, names, QDir::Files,
                           QDirIterator::Subdirectories);
        while (found.hasNext())
            files.append(found.next());
        files.sort();
        QVERIFY(!files.isEmpty());

        QRandomGenerator random(1012);
        for (int round = 0; round < 400; ++round) {
            const QString &file = files[round % files.size()];
            const QByteArray input = damaged(readFile(file, 1 << 20).value(), random);
            const QString broken = brokenPromiseOfParsers(input);
            QVERIFY2(broken.isEmpty(), qPrintable(broken + ": " + QString::fromUtf8(input)));
        }
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "tst_parsers.moc"
