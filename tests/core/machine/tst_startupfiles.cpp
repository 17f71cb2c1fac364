#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/startupfiles.h"
#include "tests/support/sandbox.h"

#include <random>

#include <sys/stat.h>

// Reading start-up files as text. Where the answer is certain, the real shell has to agree.
class StartupFilesTest : public QObject
{
    Q_OBJECT

    static constexpr char Variable[] = "HSA_OVERRIDE_GFX_VERSION";
    std::optional<Sandbox> m_box;

    // "VAR" stands for the variable.
    void write(const QString &file, QString text) const
    {
        m_box->write("home/" + file, text.replace("VAR", Variable).toUtf8());
    }

    // "10.3.0 .bashrc:2", with a question mark if it is not certain.
    QString found(const QString &shell) const
    {
        const QList<ShellStartup> all =
            readStartupFiles({}, {{"HOME", m_box->path("home")}, {"SHELL", "/bin/" + shell}});
        QStringList settings;
        for (const ShellSetting &setting : findBy(all, &ShellStartup::shell, shell)->settings) {
            settings.append(QString("%1 %2:%3%4")
                                .arg(setting.value.value_or("unknown"), lastPart(setting.file),
                                     QString::number(setting.line),
                                     setting.isCertain ? QString() : QString("?")));
        }
        return settings.join(", ");
    }

    static void row(const char *name, const QString &shell, const char *text, const char *expected)
    {
        QTest::addRow("%s: %s", qPrintable(shell), name) << shell << text << expected;
    }

    static void addPosixRows(const QString &shell)
    {
        const auto add = [&](const char *name, const char *text, const char *expected) {
            row(name, shell, text, expected);
        };
        add("comment", "# export VAR=1\nexport VAR=10.3.0 # it's RDNA 2", "10.3.0 RC:2");
        add("quotes", "  export A='x y' \"VAR\"=\"10.3\"'.0';", "10.3.0 RC:1");
        add("all in quotes", "export \"VAR=10.3.0\"", "10.3.0 RC:1");
        add("empty", "export VAR=", " RC:1");
        add("continued", "export A=1 \\\n  VAR=9.0.0", "9.0.0 RC:2");
        add("exported later", "VAR=9.0.0\nexport VAR", "9.0.0 RC:1");
        add("never exported", "VAR=9.0.0", "");
        add("typeset", "typeset -gx VAR=9.0.0", "9.0.0 RC:1");
        add("set -a", "set -a\nVAR=9.0.0\nset +a", "9.0.0 RC:2");
        add("replaced", "export VAR=9.0.0\nVAR=11.0.0", "11.0.0 RC:2");
        add("unset", "export VAR=9.0.0\nunset -v VAR", "");
        add("from others", "m=10\nexport VAR=${VAR:-$m.${n:-3}.0}", "10.3.0 RC:2");
        add("for one command", "VAR=9.0.0 true\nalias x='export VAR=1; y'\n(export VAR=2)", "");
        add("function", "on() {\n export VAR=9.0.0\n}\nfunction off { export VAR=1; }", "");
        add("function called", "on()\n{\n export VAR=9.0.0\n}\non", "9.0.0 RC:3");
        add("here-document", "cat >/dev/null <<'E'\nit's\nexport VAR=1\nE\nexport A=1", "");
        add("text of several lines", "a=\"\nexport VAR=1\n$(echo \")\")\"\nb=(\n x # it's\n)", "");
        add("after a guard",
            "case $- in\n *i*) ;;\n *) return;;\nesac\n[[ $- != *i* ]] && return\n"
            "[ -z \"$PS1\" ] && return\nexport VAR=9.0.0",
            "9.0.0 RC:7");
        add("after return", "return\nexport VAR=9.0.0", "");
        add("test of a file",
            "if [ -d /gone ]; then export VAR=1\nelif [[ ! -d ~ ]]; then export VAR=2\n"
            "else export VAR=3; fi\n[ -f /gone ] && export VAR=4",
            "3 RC:3");
        add("sourced", "[ -f ~/rc.d/gpu.sh ] && . \"$HOME/rc.d/gpu.sh\" 2>/dev/null",
            "8.0.3 gpu.sh:1");
        add("folder sourced",
            "for rc in ~/rc.d/*; do\n if [ -f \"$rc\" ]; then source \"$rc\"; fi\ndone",
            "8.0.3 gpu.sh:1");
        add("undecided", "if lspci | grep -q Navi; then\n export VAR=1\nelse\n export VAR=2\nfi",
            "1 RC:2?, 2 RC:4?");
        add("perhaps unset", "export VAR=1\ncase $(hostname) in a|b) unset VAR;; esac", "1 RC:1?");
        add("from a command", "export VAR=$(touch ~/ran) A=`touch ~/ran`", "unknown RC:1");
    }

private slots:
    void init() { m_box.emplace(); }

    void aFileIsReadAsItsShellWould_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addPosixRows("bash");
        addPosixRows("zsh");
        row("short loop", "zsh", "for f (~/rc.d/*.sh(N)); do source $f; done", "8.0.3 gpu.sh:1");
        const auto fish = [](const char *name, const char *text, const char *expected) {
            row(name, "fish", text, expected);
        };
        fish("set", "# set -gx VAR 1\nset -gx VAR 10.3.0 # it's RDNA 2", "10.3.0 RC:2");
        fish("long options", "set --global --export VAR '10.3.0'", "10.3.0 RC:1");
        fish("export", "export VAR=10.3.0", "10.3.0 RC:1");
        fish("never exported", "set -g VAR 1\nset -lx VAR 2", "");
        fish("erased", "set -x VAR 1\nset -e VAR", "");
        fish("template", "if status is-interactive\n set -l m 9\n set -x VAR $m.0.0\nend",
             "9.0.0 RC:3");
        fish("function", "function on -d 'it\\'s'\n if true; set -gx VAR 1; end\nend", "");
        fish("and", "test -d /gone; and set -gx VAR 1\ntest -d ~\nand set -gx VAR 2", "2 RC:3");
        fish("else if", "if not test -d ~\n set -gx VAR 1\nelse if test -d /\n set -gx VAR 2\nend",
             "2 RC:4");
        fish("switch", "switch (hostname)\n case a b\n  set -gx VAR 1\nend", "1 RC:3?");
        fish("from a command", "set -gx VAR (touch ~/ran)", "unknown RC:1");
    }
    void aFileIsReadAsItsShellWould()
    {
        QFETCH(const QString, shell);
        QFETCH(const QString, text);
        QFETCH(QString, expected);
        const QString file = shell == "fish" ? ".config/fish/config.fish" : u'.' + shell + "rc";
        write("rc.d/gpu.sh", "export VAR=8.0.3\n");
        expected.replace("RC:", lastPart(file) + u':');
        write(file, QChar(QChar::ByteOrderMark) + QString(text).replace("\n", "\r\n"));
        QCOMPARE(found(shell), expected);
        write(file, text + u'\n');
        QCOMPARE(found(shell), expected);
        QVERIFY(!m_box->exists("home/ran"));

        if (expected.contains(u'?') || expected.startsWith("unknown"))
            return;
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/" + shell), "The shell is not installed");
        // With this folder there, fish does not start to read the manual pages.
        QVERIFY(makeFolder(m_box->path("home/.local/share/fish/generated_completions")));
        const Outcome real =
            Sandbox::run({"setsid", "-w", shell, "-ic", QString("printenv ") + Variable});
        QCOMPARE(real.output,
                 expected.isEmpty() ? QString() : expected.section(u' ', 0, 0) + u'\n');
    }

    void eachShellHasItsOwnFilesInItsOwnOrder()
    {
        write(".profile", "export VAR=1");
        QCOMPARE(found("bash"), "1 .profile:1");
        write(".bash_profile", "\nexport VAR=2");
        QCOMPARE(found("bash"), "2 .bash_profile:2");
        QCOMPARE(found("session"), "1 .profile:1");
        write(".profile", {});
        write(".config/environment.d/rocm.conf", "VAR=3");
        QCOMPARE(found("session"), "3 rocm.conf:1");

        write(".zshenv", "export VAR=4 ZDOTDIR=~/.config/zsh");
        write(".zshrc", "export VAR=5");
        QCOMPARE(found("zsh"), "4 .zshenv:1");
        write(".config/zsh/.zshrc", "export VAR=6");
        QCOMPARE(found("zsh"), "6 .zshrc:1");

        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/fish"), "fish is not installed");
        EXPECT_STATUS(Sandbox::run({"fish", "-c", QString("set -Ux %1 10.3.0").arg(Variable)}), 0);
        EXPECT_CONTAINS(found("fish"), "10.3.0 fish_variables:");
        write(".config/fish/conf.d/rocm.fish", "set -gx VAR 7");
        QCOMPARE(found("fish"), "7 rocm.fish:1");
    }

    void theDistributionsOwnFileHidesNothingAfterIt()
    {
        const QString stock = readTextFile("/etc/skel/.bashrc", 1 << 20).value_or(QString());
        write(".bashrc", stock + "export VAR=10.3.0\n");
        QCOMPARE(found("bash"), QString("10.3.0 .bashrc:%1").arg(stock.count(u'\n') + 1));
    }

    void aFileThatMakesNoSenseEndsAllTheSame()
    {
        QVERIFY(::mkfifo(qPrintable(m_box->path("home/pipe")), 0600) == 0);
        write("loop", "f() { f; f; }; f");
        write("deep", QString("$(").repeated(50'000));
        write("blocks", QString("{ ( if ").repeated(20'000));
        write(".bashrc",
              "export VAR=1\n. ~/.bashrc; . ~/pipe; . ~; . ~/deep; . ~/blocks; . ~/loop");
        QCOMPARE(found("bash"), "1 .bashrc:1");

        const QStringList pieces = QString("if then fi for in do done case esac end switch else "
                                           "function begin and ( ) (( () { } [ [[ ]] = ; ;; & && | "
                                           "< << ' \" ` \\ $ ${ $( # ! * \n set export x x=")
                                       .split(u' ');
        std::mt19937 random(1);
        for (int i = 0; i < 100; ++i) {
            QString text;
            for (int count = 0; count < 40; ++count)
                text += pieces[qsizetype(random() % pieces.size())] + QString(random() % 2, u' ');
            write(".bashrc", "export VAR=1\n" + text);
            write(".config/fish/config.fish", text);
            QCOMPARE(found("bash"), "1 .bashrc:1");
        }
    }
};

QTEST_GUILESS_MAIN(StartupFilesTest)
#include "tst_startupfiles.moc"
