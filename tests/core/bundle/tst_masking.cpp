#include "core/base/files.h"
#include "core/base/words.h"
#include "core/bundle/maskedlog.h"
#include "core/bundle/masker.h"
#include "core/catalogue/cataloguestore.h"
#include "core/diagnose/diagnose.h"
#include "core/secrets/maskingrules.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>

namespace {

Masker maskerFor(const QString &user, const QString &host)
{
    Identity identity;
    identity.users = QStringList{user, "Zoë Quarrington"};
    identity.hosts = QStringList{host};
    identity.homes = QStringList{user == "root" ? QString("/root") : "/data/people/" + user};
    identity.serials = QStringList{"7c1d00aa55e3f901"};
    identity.secrets = QStringList{"opensesame42"};
    identity.addresses = QStringList{"9.1.2.3"};
    return Masker(identity);
}

// In two parts, so that no scanner takes this file for a leak.
QString token(const QString &prefix, int length)
{
    return prefix + QString("A1B2C3D4").repeated(8).left(length);
}

} // namespace

class MaskingTest : public QObject
{
    Q_OBJECT

private slots:
    void halfACharacterStopsNoMasking()
    {
        const QString half(QChar(0xD83D));
        QCOMPARE(maskerFor("marisol", "tinderbox").masked(half + " on tinderbox " + half).value(),
                 "? on <host> ?");
        QCOMPARE(printable(half + "\x1b[31mred"), "?red");
        QCOMPARE(decodeText(QByteArray("\xfe\xff\xdf\xab\0a", 6)), "?a");
    }

    void privateDataGoes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("masked");
        const QList<std::pair<QString, QString>> rows{
            {"marisol@tinderbox:~$ ls", "<user>@<host>:~$ ls"},
            {"[other@elsewhere src]$ ls", "[<user>@<host> src]$ ls"},
            {"Marisol_notes2 on TINDERBOX", "<user>_notes2 on <host>"},
            {"Author: Zoë Quarrington <zq@example.org>", "Author: <user> <<email>>"},
            {"-I/data/people/marisol/include", "-I/home/<user>/include"},
            {"File \"/home/somebody/a.py\"", "File \"/home/<user>/a.py\""},
            {"/run/media/somebody/disk /mnt/c/Users/Some/x",
             "/run/media/<user>/disk /mnt/c/Users/<user>/x"},
            {"404 [IP: 192.0.2.24 443]", "404 [IP: <address> 443]"},
            {"inet 10.1.2.3/24, then 203.0.113.9.", "inet <address>/24, then <address>."},
            {"http://5.6.7.8:3128 and 9.1.2.3", "http://<address>:3128 and <address>"},
            {"reached 10.20.30.40 late", "reached <address> late"},
            {"[2001:db8::7334]:443 fe80::1ff:fe23:4567:890a%eth0",
             "[<address>]:443 <address>%eth0"},
            {"link/ether 02:42:AC:11:00:02 enx0242ac110002", "link/ether <address> <address>"},
            {"https://nas.lan/simple", "https://<host>/simple"},
            {"Uuid:   GPU-3f2a9c0d11e2b7a4", "Uuid:   GPU-<serial>"},
            {"GPU[0] : Unique ID: 0x1234abcd5678", "GPU[0] : Unique ID: <serial>"},
            {"Serial Number: PCB0123-4567", "Serial Number: <serial>"},
            {"root=UUID=123e4567-e89b-12d3-a456-426614174000", "root=UUID=<serial>"},
            {"card 0x7C1D00AA55E3F901", "card 0x<serial>"},
            {"https://me:p@ss@example.org/x", "https://<secret>@example.org/x"},
            {"https://me:a/b@example.org/x", "https://<secret>@example.org/x"},
            {"http_proxy=me:pw@gate:8080", "http_proxy=<secret>@gate:8080"},
            {"https://example.org/a?v=1&token=abc123XY&sig=zzz",
             "https://example.org/a?v=1&token=<secret>&sig=<secret>"},
            {token("use ghp_", 36) + token(" hf_", 34) + token(" AKIA", 16),
             "use <secret> <secret> <secret>"},
            {token("eyJ", 20) + token(".", 20) + token(".", 20), "<secret>"},
            {"-H 'Authorization: Bearer abc.def'", "-H 'Authorization: Bearer <secret>'"},
            {"export HF_TOKEN=hunter2 X=1", "export HF_TOKEN=<secret> X=1"},
            {"env=DB_PASSWORD='two words'", "env=DB_PASSWORD='<secret>'"},
            {"{\"api_key\": \"k\", \"n\": 1}", "{\"api_key\": \"<secret>\", \"n\": 1}"},
            {"tool --password swordfish --jobs 2", "tool --password <secret> --jobs 2"},
            {"curl -s -u me:pw URL", "curl -s -u <secret> URL"},
            {"machine m login me password pw", "machine m login me password <secret>"},
            {"wlan0: SSID 'Our House' up", "wlan0: SSID '<network>' up"},
            {R"(C:\Users\Mary Ann\x.py)", R"(C:\Users\<user>\x.py)"},
            {"Pwd=hunter2;Port=1 f(api_key=abc, n=1)",
             "Pwd=<secret>;Port=1 f(api_key=<secret>, n=1)"},
            {"said " + QString("q7Rx").repeated(6), "said <secret>"},
            {"said opensesame42", "said <secret>"},
            {"-----BEGIN RSA PRIVATE KEY-----\nAAAA\nBBBB\n-----END RSA PRIVATE KEY-----",
             "-----BEGIN RSA PRIVATE KEY-----\n<secret>\n-----END RSA PRIVATE KEY-----"}};
        for (const auto &[text, masked] : rows)
            QTest::newRow(qPrintable(text.left(40))) << text << masked;
    }

    void privateDataGoes()
    {
        static const Masker masker = maskerFor("marisol", "tinderbox");
        QFETCH(QString, text);
        QFETCH(QString, masked);
        QCOMPARE(masker.masked(text).value(), masked);
        QCOMPARE(masker.masked(masked).value(), masked);
    }

    void tokensGoByTheirPrefix()
    {
        const Masker masker({});
        for (const QString &prefix : maskingRules().tokenPrefixes) {
            QCOMPARE(masker.masked("got " + token(prefix, 20) + ", twice").value(),
                     "got <secret>, twice");
            QCOMPARE(masker.masked(prefix + "download_and_convert").value(),
                     prefix + "download_and_convert");
        }
    }

    void realLogsKeepTheirDiagnosis()
    {
        const Masker masker({});
        int logs = 0;
        for (QDirIterator it(SOURCE_DIR "/tests/logs", {"*.log"}, QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext(); ++logs) {
            const QString path = it.next();
            const Findings ofMasked =
                diagnoseStream(std::bind_front(readMaskedLog, path, std::cref(masker)),
                               builtInCatalogue(), {})
                    .value();
            QVERIFY2(idsOf(ofMasked) == idsOf(diagnoseFile(path, builtInCatalogue()).value()),
                     qPrintable(path));
        }
        QVERIFY(logs > 100);
    }

    // A log is masked in blocks, and every line here depends on the one before it.
    void aLabelCountsInTheNextBlock()
    {
        const Sandbox box;
        const Masker masker({});
        const QByteArray filler = QByteArray("[1/2] Linking a.so\n").repeated(53'000);
        const QByteArray key = "-----BEGIN RSA PRIVATE KEY-----\n"
                               + QByteArray("zq\n").repeated(300)
                               + "-----END RSA PRIVATE KEY-----\n";
        QByteArray masked;
        QVERIFY(readMaskedLog(box.write("a.log", filler + key.repeated(100) + filler), masker,
                              [&](QByteArrayView bytes) { masked += bytes; }));
        QCOMPARE(masked.count("zq"), 0);
        QCOMPARE(masked.count("KEY-----\n<secret>\n-----END"), 100);
        QVERIFY(masked.startsWith(filler) && masked.endsWith(filler));
    }

    void aPatternThatGivesUpIsAnError()
    {
        MaskedText text(QString(100'000, u'a') + " private");
        text.replace(QRegularExpression("(?:(a)|b)*c|private"), "<secret>");
        QCOMPARE(text.result().error().code, "masking-failed");
    }

    void aLongValueGoesAsAWhole()
    {
        QCOMPARE(Masker({}).masked("token=" + QString("a1,key=b2").repeated(5000) + " end").value(),
                 "token=<secret> end");
    }

    void noLineIsTooLongForThePatterns()
    {
        const Masker masker = maskerFor("amd", "box");
        for (const QString &piece :
             QStringList{"a", "a.", "a-", "/a", "a ", "a\\", "a&", "1.", "a:", "\"a\","}) {
            for (const QString &start : QStringList{"password=", "key \"", "https://", "ssid="})
                QVERIFY2(masker.masked(start + piece.repeated(20'000)), qPrintable(start + piece));
        }
    }

    void evidenceStays()
    {
        const QStringList lines{
            "[rocFFT] 1.0.8.966-rocm-rel-3.10, HIP 6.4.43482.1, libhsa.so.1.15.60.4",
            "5.10.102.1-microsoft-standard-WSL2, ROCm 10.2.0.1, opencv-python==4.10.0.84",
            "nvidia-curand-cu12   10.3.5.147",
            "sha256=266af54cf4704aae08719305c205f0d12f40874006d3b8058f38e2f8ed08f56d abe 91e5532",
            "amdgpu 0000:c4:00.0: amdgpu: fault at 0x00007ff96a9ac000, 12:34:56, std::bad_alloc",
            "amdgcn-amd-amdhsa--gfx1030:xnack- on AMD Radeon, /opt/amdgpu, repo.amd.com",
            "the root cause is in /var/root/x and --sysroot; Ubuntu 24.04; ID=ubuntu",
            "git@github.com:ROCm/hip.git memcpy@GLIBC_2.14 user@1000.service http://127.0.0.1:7860",
            "error: expected ';' before '}' token: here; max_tokens=512",
            "eos_token=</s> BOS token = 1",
            "TOKENIZERS_PARALLELISM=false AMD_SERIALIZE_KERNEL=3 KeyError: 'x' Key was rejected",
            "https://example.org:8080/a@b https://example.org/home/page Uuid: GPU-XX PWD=/tmp"};
        const QList<Masker> maskers{maskerFor("amd", "ubuntu"), maskerFor("root", "gfx1030"),
                                    maskerFor("e", "4aae")};
        for (const Masker &masker : maskers) {
            for (const QString &line : lines)
                QCOMPARE(masker.masked(line).value(), line);
        }
    }

    void anOrdinaryNameGoesWhereItIsAName()
    {
        QCOMPARE(maskerFor("amd", "ubuntu")
                     .masked("amd@ubuntu:/home/amd$ USER=amd id\nuid=1000(amd)\n"
                             "Linux ubuntu 6.8.0\nJan  2 10:11:12 ubuntu kernel: amd")
                     .value(),
                 "<user>@<host>:/home/<user>$ USER=<user> id\nuid=1000(<user>)\n"
                 "Linux <host> 6.8.0\nJan  2 10:11:12 <host> kernel: amd");
        QCOMPARE(maskerFor("root", "box").masked("in /root/.cache").value(),
                 "in /home/<user>/.cache");
    }

    void jsonIsMaskedValueByValue()
    {
        const QJsonObject json{{"key", "266af54c"},
                               {"ROCM_API_KEY", "a \"b\""},
                               {"login", QJsonArray{"sshpass", "-p", "swordfish", "ssh"}},
                               {"lines", QJsonArray{"Enter the password:", "  hunter2", "done"}},
                               {"command", QJsonArray{"pip", "--password", "x", "/home/marisol"}}};
        const QJsonObject masked{
            {"key", "266af54c"},
            {"ROCM_API_KEY", "<secret>"},
            {"login", QJsonArray{"sshpass", "-p", "<secret>", "ssh"}},
            {"lines", QJsonArray{"Enter the password:", "<secret>", "done"}},
            {"command", QJsonArray{"pip", "--password", "<secret>", "/home/<user>"}}};
        QCOMPARE(maskerFor("marisol", "box").maskedJson(json)->toObject(), masked);
    }
};

QTEST_GUILESS_MAIN(MaskingTest)
#include "tst_masking.moc"
