#include "core/advice/advise.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalogue/catalogueparser.h"
#include "core/fetch/cataloguefetch.h"
#include "core/store/filetree.h"
#include "tests/support/fileserver.h"
#include "tests/support/sandbox.h"

#include <QSslKey>
#include <QSslServer>

class CatalogueTest : public QObject
{
    Q_OBJECT

    static QByteArray newer()
    {
        return builtInCatalogueText()
            .replace("\ndate = 2026-", "\ndate = 2099-")
            .replace("https://nightly.repo.amd.com/", "https://127.0.0.1/")
            .replace("sudo modprobe amdgpu", "sudo modprobe -v amdgpu")
            .toUtf8();
    }

    static QString gpuTable()
    {
        const Catalogue &catalogue = builtInCatalogue();
        QString table = "| Target | Products | Recommended stack | PyTorch | Override | Evidence "
                        "|\n|---|---|---|---|---|---|\n";
        for (const Target &target : catalogue.targets) {
            Request request;
            request.targets = QStringList{target.name};
            const std::optional<Choice> choice = advise(catalogue, {}, request)->recommended;
            QStringList cells{target.name, target.products.isEmpty() ? target.codename
                                                                     : target.products.join(", ")};
            if (choice) {
                cells +=
                    {u'`' + choice->stack.id + u'`',
                     choice->hasPyTorch() ? choice->release.torch : QString("none"),
                     choice->environment.value("HSA_OVERRIDE_GFX_VERSION"), toId(choice->evidence)};
            } else {
                cells += {"none", "", "", ""};
            }
            table += "| " + cells.join(" | ") + " |\n";
        }
        return table;
    }

private slots:
    void theBuiltInDataIsConsistent()
    {
        const Catalogue &catalogue = builtInCatalogue();
        QList<int> ids;
        QStringList gcVersions;
        for (const Target &target : catalogue.targets) {
            ids += target.pciIds;
            gcVersions += target.gcVersions;
        }
        QCOMPARE(QSet<int>(ids.begin(), ids.end()).size(), ids.size());
        QCOMPARE(gcVersions.removeDuplicates(), 0);
        for (const Stack &stack : catalogue.stacks) {
            for (const QString &broken : stack.brokenTargets)
                QVERIFY(!stack.targets.contains(broken));
        }
    }

    void theCodeAndTheFindingsMatch()
    {
        QString code;
        for (const FileEntry &entry : walkTree(SOURCE_DIR "/core"))
            code += readTextFile(SOURCE_DIR "/core/" + entry.path, 1 << 20).value_or(QString());
        for (const QString &key : builtInCatalogue().findings.keys())
            QVERIFY2(code.contains(u'"' + key + u'"'), qPrintable(key));
        const QRegularExpression use(
            R"re((?:\.finding\(\s*|\bmake\(|\breport\(|findingAbout\(context, )"([a-z-]+)")re");
        for (const QRegularExpressionMatch &match : use.globalMatch(code))
            QVERIFY2(builtInCatalogue().findings.contains(match.captured(1)),
                     qPrintable(match.captured(1)));
    }

    void theManualListsWhatTheDataSays()
    {
        const QString path = SOURCE_DIR "/docs/gpus.md";
        const QString page = readTextFile(path, 1 << 20).value();
        const QString current = page.left(page.indexOf("| Target |")) + gpuTable();
        if (qEnvironmentVariableIsSet("UPDATE_DOCS"))
            QVERIFY(writeFile(path, current.toUtf8()));
        else
            QVERIFY2(page == current, "Regenerate it: UPDATE_DOCS=1 build/bin/tst_catalogue");
    }

    void mistakesNameTheirLineAndCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("no source")
            << "source = \"pci.ids\"" << "" << "vendor[0].source”: it is missing";
        QTest::newRow("misspelt key")
            << "local_version =" << "local_verison =" << "Did you mean local_version?";
        QTest::newRow("unknown target")
            << "poses_as = \"gfx900\"" << "poses_as = \"gfx9000\"" << "Did you mean gfx900?";
        QTest::newRow("plain http") << "https://stable" << "http://stable" << "an https:// address";
        QTest::newRow("an option as a package")
            << "\"rocm-hip-sdk\"" << "\"--overwrite\"" << "is not allowed here";
        QTest::newRow("shell text as a variable")
            << "DS_BUILD_AIO" << "\"A;B\"" << "cannot be the name of a variable";
        QTest::newRow("unverified blocks")
            << "unverified = true" << "unverified = true\nrules_out = true"
            << "may warn, but not block";
        QTest::newRow("newer format")
            << "schema = 1" << "schema = 2\nnovelty = 1" << "newer release";
    }
    void mistakesNameTheirLineAndCause()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        const Result<Catalogue> parsed =
            parseCatalogue(builtInCatalogueText().replace(from, to), "new.toml");
        QVERIFY(!parsed);
        EXPECT_CONTAINS(parsed.error().message.english(), "new.toml, line ");
        EXPECT_CONTAINS(parsed.error().message.english(), message);
    }

    void aCatalogueFromBeforeAFindingExistedStillLoads()
    {
        const QByteArray earlier = newer().replace("key = \"wsl\"", "key = \"retired\"");
        QVERIFY(earlier != newer());
        const Sandbox box;
        QCOMPARE(
            Sandbox::assistant({"catalogue", "load", box.write("c.toml", earlier), "--yes"}).status,
            0);
        QVERIFY(!activeCatalogue().isBuiltIn);
        QCOMPARE(activeCatalogue().catalogue.findings.value("wsl").id, "wsl");
    }

    void exportingAsksBeforeItReplacesAFile()
    {
        const Sandbox box;
        const QString file = box.write("mine.toml", "edited");
        QVERIFY(Sandbox::assistant({"catalogue", "export", file}).status != 0);
        QCOMPARE(box.read("mine.toml"), "edited");
        EXPECT_CONTAINS(Sandbox::assistant({"catalogue", "export", file, "--yes"}).output, file);
        EXPECT_CONTAINS(box.read("mine.toml"), "# end of catalogue");
    }

    void loadingShowsChangesAndNeedsConsent()
    {
        const Sandbox box;
        const QString file = box.write("new.toml", "\xef\xbb\xbf" + newer().replace("\n", "\r\n"));
        const Outcome unasked = Sandbox::assistant({"catalogue", "load", file});
        EXPECT_STATUS(unasked, 2);
        EXPECT_CONTAINS(unasked.output, "- driver-not-loaded: command sudo modprobe amdgpu\n");
        EXPECT_CONTAINS(unasked.output, "+ amd-nightly: index https://127.0.0.1/rocm/whl-next/\n");
        QVERIFY(activeCatalogue().isBuiltIn);

        QCOMPARE(Sandbox::assistant({"catalogue", "load", file, "--yes"}).status, 0);
        QCOMPARE(
            Sandbox::assistant({"recommend", "--json"}).json()["catalogue_date"].toString().left(4),
            "2099");

        // Cut between two entries, it is still valid TOML.
        const QString cut = box.write("cut.toml", newer().left(newer().lastIndexOf("[[rule]]")));
        const Outcome damaged = Sandbox::assistant({"catalogue", "load", cut, "--yes"});
        EXPECT_STATUS(damaged, 2);
        EXPECT_CONTAINS(damaged.errors, "cut short");
        QCOMPARE(activeCatalogue().catalogue.date.year(), 2099);

        box.write("home/.local/share/rocm-assistant/catalogue.toml", "[[broken");
        QVERIFY(findingIdsIn(Sandbox::assistant({"detect", "--json"}).json())
                    .contains("catalogue-damaged"));
        QCOMPARE(Sandbox::assistant({"catalogue", "reset"}).status, 0);
        QVERIFY(activeCatalogue().findings.isEmpty());
    }

    void onlyTrustedHttpsIsAccepted()
    {
        const Sandbox box;
        box.write("www/new.toml", newer());
        const Outcome made =
            Sandbox::run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                          "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                          box.path("key"), "-out", box.path("cert")});
        REQUIRE_OR_SKIP(made.status == 0, "openssl is not installed");
        const QSslCertificate certificate(box.read("cert").toLatin1());
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setLocalCertificate(certificate);
        configuration.setPrivateKey(QSslKey(box.read("key").toLatin1(), QSsl::Rsa));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        // A server each time, since Qt keeps a port's TLS settings with its connection.
        const auto fetch = [&](const QString &scheme) {
            auto *tls = new QSslServer;
            tls->setSslConfiguration(configuration);
            const FileServer server(box.path("www"), tls);
            const auto future = fetchCatalogue(server.url("new.toml", scheme), builtInCatalogue());
            std::ignore = QTest::qWaitFor([&] { return future.isFinished(); }, 30'000);
            return future.result();
        };
        EXPECT_CONTAINS(fetch("http").error().message.english(), "only be loaded over https");
        QCOMPARE(fetch("https").error().code, "network-failure");

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        trusting.addCaCertificate(certificate);
        QSslConfiguration::setDefaultConfiguration(trusting);
        QCOMPARE(fetch("https").value().added.size(), 2);
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "tst_catalogue.moc"
