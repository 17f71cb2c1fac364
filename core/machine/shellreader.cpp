#include "shellreader.h"

#include "core/base/files.h"
#include "core/base/lists.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

using enum Certainty;

namespace {

// These end scripts that source or call themselves.
constexpr int DeepestNesting = 100;
constexpr int MostCommands = 100'000;

using Tokens = QList<ShellToken>;

Certainty opposite(Certainty certainty)
{
    return certainty == Maybe ? Maybe : certainty == Yes ? No : Yes;
}

Certainty holds(bool condition)
{
    return condition ? Yes : No;
}

Certainty matches(const std::optional<QString> &text, const std::optional<QString> &wildcard)
{
    if (!text || !wildcard)
        return Maybe;
    // Unlike in file names, * stands for a slash too.
    const auto flat = [](QString path) { return path.replace(u'/', u'\n'); };
    const auto pattern = QRegularExpression::fromWildcard(flat(*wildcard), Qt::CaseSensitive);
    return pattern.isValid() ? holds(pattern.match(flat(*text)).hasMatch()) : Maybe;
}

// Takes the leading options, and gives their letters. Fish's long ones count as their short forms.
QString takeOptions(Tokens &arguments)
{
    static const StringMap longForms{{"--export", "x"}, {"--unexport", "u"},  {"--erase", "e"},
                                     {"--global", "g"}, {"--universal", "U"}, {"--local", "l"},
                                     {"--query", "q"},  {"--function", "f"},  {"--append", "a"},
                                     {"--prepend", "p"}};
    QString letters;
    while (!arguments.isEmpty() && arguments.first().text.startsWith(u'-')) {
        const QString option = arguments.takeFirst().text;
        letters += option.startsWith("--") ? longForms.value(option) : option.sliced(1);
    }
    return letters;
}

// Each read...() consumes one construct, given whether it is reached, and says if it succeeds.
class Reader
{
public:
    Reader(const Sysroot &root, ShellSyntax syntax, ShellVariables &variables)
        : m_root(root)
        , m_syntax(syntax)
        , m_variables(variables)
    {
    }

    void readText(const QString &text, const QString &file, Certainty reach)
    {
        readScript({splitShellScript(text, m_syntax), file}, reach);
    }

private:
    struct Script
    {
        Tokens tokens;
        QString file;
        bool isFunction = false;
        qsizetype at = 0;
        bool hasReturned = false;
    };

    bool isFish() const { return m_syntax == ShellSyntax::Fish; }
    bool atEnd() const { return m_script.at >= m_script.tokens.size(); }
    bool atWord() const { return !atEnd() && !m_script.tokens.at(m_script.at).isOperator; }
    QString peek(int ahead = 0) const { return m_script.tokens.value(m_script.at + ahead).text; }

    bool accept(const QString &text)
    {
        const bool isNext = peek() == text;
        m_script.at += isNext;
        return isNext;
    }

    Tokens takeWords()
    {
        Tokens words;
        while (atWord())
            words.append(m_script.tokens.at(m_script.at++));
        return words;
    }

    Tokens takeUpTo(const QString &closer)
    {
        Tokens tokens;
        while (!atEnd() && !accept(closer))
            tokens.append(m_script.tokens.at(m_script.at++));
        return tokens;
    }

    std::optional<QString> expand(const QString &word) const
    {
        return expandShellWord(word, m_syntax,
                               [this](const QString &name) { return m_variables.value(name); });
    }

    void readScript(const Script &script, Certainty reach)
    {
        const QScopedValueRollback caller(m_script, script);
        // A word that closes nothing is a mistake in the script, and is passed over.
        for (; !atEnd(); ++m_script.at)
            readList(reach);
    }

    Certainty readList(Certainty reach)
    {
        static const QStringList posixClosers{"then", "elif", "else", "fi", "do",
                                              "done", "esac", ";;",   "}",  ")"};
        static const QStringList fishClosers{"else", "case", "end"};
        Certainty result = Yes;
        while (!atEnd() && !(isFish() ? fishClosers : posixClosers).contains(peek())) {
            if (!accept(";"))
                result = readChain(reach);
        }
        return result;
    }

    // Commands joined by &&, || and |.
    Certainty readChain(Certainty reach)
    {
        Certainty result = readCommand(reach);
        while (peek() == "&&" || peek() == "||" || peek() == "|") {
            const QString link = peek();
            ++m_script.at;
            accept(";");
            if (link == "&&") {
                result = std::min(result, readCommand(std::min(reach, result)));
            } else if (link == "||") {
                result = std::max(result, readCommand(std::min(reach, opposite(result))));
            } else {
                readCommand(No);
                result = Maybe;
            }
        }
        return result;
    }

    Certainty readCommand(Certainty reach)
    {
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (m_depth > DeepestNesting || ++m_commands > MostCommands) {
            m_script.at = m_script.tokens.size();
            return Maybe;
        }
        if (m_script.hasReturned)
            reach = No;
        if (accept("!") || (isFish() && accept("not")))
            return opposite(readCommand(reach));
        if (accept("[["))
            return test(takeUpTo("]]"));
        if (readCompound(reach))
            return Maybe;
        const Tokens words = takeWords();
        m_script.at += words.isEmpty();
        return reach == No || words.isEmpty() ? Maybe : apply(words, reach);
    }

    bool readCompound(Certainty reach)
    {
        if (accept("if")) {
            readIf(reach);
        } else if (accept("for") || accept("select")) {
            readFor(reach);
        } else if (accept("while") || accept("until")) {
            readChain(reach);
            readLoopBody(std::min(reach, Maybe));
        } else if (accept(isFish() ? QString("switch") : QString("case"))) {
            readCases(reach);
        } else if (accept("function") || peek(1) == "()") {
            readFunction();
        } else if (accept(isFish() ? QString("begin") : QString("{"))) {
            readList(reach);
            accept(isFish() ? QString("end") : QString("}"));
        } else if (accept("(")) {
            readList(No); // what a subshell sets is lost with it
            accept(")");
        } else {
            return false;
        }
        return true;
    }

    void readIf(Certainty reach)
    {
        const auto acceptElseIf = [this] {
            return accept("elif")
                   || (isFish() && peek(1) == "if" && accept("else") && accept("if"));
        };
        do {
            const Certainty condition = isFish() ? readChain(reach) : readList(reach);
            accept("then");
            readList(std::min(reach, condition));
            reach = std::min(reach, opposite(condition));
        } while (acceptElseIf());
        if (accept("else"))
            readList(reach);
        accept(isFish() ? QString("end") : QString("fi"));
    }

    void readLoopBody(Certainty reach)
    {
        accept(";");
        accept("do");
        readList(reach);
        accept(isFish() ? QString("end") : QString("done"));
    }

    void readFor(Certainty reach)
    {
        static const QRegularExpression zshQualifier(R"(\([A-Za-z.@-]+\)\z)");
        const QString name = peek();
        ++m_script.at;
        accept("in");
        const Tokens words = accept("(") ? takeUpTo(")") : takeWords();
        QList<std::optional<QString>> items;
        for (const ShellToken &word : reach == No ? Tokens() : words) {
            const std::optional<QString> item = expand(QString(word.text).remove(zshQualifier));
            if (!item || !lastPart(*item).contains(u'*')) {
                items.append(item);
                continue;
            }
            for (const QString &path : m_root.list(item->section(u'/', 0, -2), lastPart(*item)))
                items.append(path);
        }
        const qsizetype body = m_script.at;
        for (const std::optional<QString> &item : std::as_const(items)) {
            m_variables.set({name, item, {}}, Yes);
            readLoopBody(item ? reach : std::min(reach, Maybe));
            m_script.at = body;
        }
        readLoopBody(No);
    }

    void readCases(Certainty reach)
    {
        const std::optional<QString> install = expand(peek());
        ++m_script.at;
        accept(";");
        accept("in");
        accept(";");
        while (isFish() ? accept("case") : !atEnd() && peek() != "esac") {
            Certainty isChosen = No;
            for (const ShellToken &pattern : isFish() ? takeWords() : takeUpTo(")")) {
                if (!pattern.isOperator && reach != No)
                    isChosen = std::max(isChosen, matches(install, expand(pattern.text)));
            }
            readList(std::min(reach, isChosen));
            reach = std::min(reach, opposite(isChosen));
            accept(";;");
            accept(";");
        }
        accept(isFish() ? QString("end") : QString("esac"));
    }

    void readFunction()
    {
        const QString name = peek();
        ++m_script.at;
        if (isFish())
            takeWords();
        accept("()");
        accept(";");
        const qsizetype start = m_script.at;
        if (isFish())
            readLoopBody(No);
        else
            readCommand(No);
        m_functions.insert(name,
                           {m_script.tokens.mid(start, m_script.at - start), m_script.file, true});
    }

    Certainty apply(Tokens arguments, Certainty reach)
    {
        static const QRegularExpression assignment(R"(\A\w+=)");
        const auto isAssignment = [](const ShellToken &word) {
            return word.text.contains(assignment);
        };
        // In front of a command, they would be for that command alone.
        if (std::ranges::all_of(arguments, isAssignment)) {
            for (const ShellToken &word : std::as_const(arguments))
                assign(word, m_exportsAll, reach);
            return Yes;
        }
        const QString command = arguments.takeFirst().text.remove(u'\\');
        if (command == "[" || command == "test")
            return test(arguments.mid(0, arguments.size() - (command == "[")));
        if (command == "true" || command == "false")
            return holds(command == "true");
        if (isFish() && command == "status") {
            static const QRegularExpression inTerminal("interactive|login|-[il]\\z");
            return arguments.value(0).text.contains(inTerminal) ? Yes : Maybe;
        }
        if (command == "." || command == "source")
            source(expand(arguments.value(0).text).value_or(QString()), reach);
        else if (command == "return" || command == "exit")
            m_script.hasReturned = reach == Yes;
        else if (m_functions.contains(command))
            readScript(m_functions.value(command), reach);
        else if (isFish() && (command == "set" || command == "setenv"))
            setInFish(arguments, command == "setenv", reach);
        else
            declare(command, arguments, reach);
        return Maybe;
    }

    Certainty test(const Tokens &words) const
    {
        const qsizetype negations = words.value(0).text == "!";
        const QStringList texts = mapped(words.mid(negations), &ShellToken::text);
        const std::optional<QString> last = texts.isEmpty() ? std::nullopt : expand(texts.last());
        const QString relation = texts.size() <= 3 ? texts.value(texts.size() - 2) : QString();
        Certainty result = Maybe;
        if (texts.size() == 3 && (relation == "=" || relation == "=="))
            result = matches(expand(texts.first()), last);
        else if (texts.size() == 3 && relation == "!=")
            result = opposite(matches(expand(texts.first()), last));
        else if (last && texts.size() <= 2 && QStringList{"", "-n", "-z"}.contains(relation))
            result = holds(last->isEmpty() == (relation == "-z"));
        else if (last && texts.size() == 2
                 && QStringList{"-c", "-d", "-e", "-f", "-r", "-s", "-x"}.contains(relation))
            result = holds(m_root.exists(*last));
        return negations > 0 ? opposite(result) : result;
    }

    void source(const QString &named, Certainty reach)
    {
        const QString home = m_variables.value("HOME").value_or(QString());
        const QString path = named.startsWith(u'/') ? named : home + u'/' + named;
        // The completions and prompts of packages are long, and hold nobody's settings.
        if (path.startsWith("/usr/share/") || m_openFiles.contains(path))
            return;
        const QScopedValueRollback open(m_openFiles, m_openFiles + QStringList{path});
        readText(decodeText(m_root.bytes(path)), path, reach);
    }

    // NAME=value, perhaps quoted as a whole, or NAME alone.
    void assign(const ShellToken &word, std::optional<bool> isExported, Certainty reach)
    {
        const qsizetype at = word.text.indexOf(u'=');
        const QString name = word.text.left(at).remove(u'"').remove(u'\'');
        const bool isQuoted = word.text.startsWith(u'"') || word.text.startsWith(u'\'');
        std::optional<QString> value = expand(isQuoted ? word.text : word.text.mid(at + 1));
        if (value && isQuoted)
            value = value->section(u'=', 1);
        if (at > 0)
            m_variables.set({name, value, m_script.file, word.line}, reach);
        if (isExported)
            m_variables.setExported(name, *isExported, reach);
    }

    void declare(const QString &command, Tokens arguments, Certainty reach)
    {
        if (command == "set") {
            const QString options = mapped(arguments, &ShellToken::text).join(u' ');
            if (options == "-a" || options == "-o allexport")
                m_exportsAll = true;
            else if (options == "+a" || options == "+o allexport")
                m_exportsAll.reset();
            return;
        }
        const QString options = takeOptions(arguments);
        const bool isGlobal = !m_script.isFunction || options.contains(u'g');
        for (const ShellToken &word : std::as_const(arguments)) {
            if (command == "unset" && !options.contains(u'f'))
                m_variables.unset(expand(word.text).value_or(QString()), reach);
            else if (command == "export")
                assign(word, !options.contains(u'n'), reach);
            else if (command == "readonly"
                     || (isGlobal && (command == "declare" || command == "typeset")))
                assign(word, options.contains(u'x') ? std::optional(true) : m_exportsAll, reach);
        }
    }

    void setInFish(Tokens arguments, bool isSetenv, Certainty reach)
    {
        const QString options = isSetenv ? QString("gx") : takeOptions(arguments);
        if (arguments.isEmpty() || options.contains(u'q'))
            return;
        const ShellToken name = arguments.takeFirst();
        const bool isGlobal = options.contains(u'g') || options.contains(u'U');
        const bool isLocal = options.contains(u'l') || (m_script.isFunction && !isGlobal);
        if (options.contains(u'e'))
            return m_variables.unset(name.text, reach);
        // A local one is kept for what is made of it, but must not displace an exported one.
        if (isLocal && options.contains(u'x'))
            return;
        const bool isAdded = options.contains(u'a') || options.contains(u'p');
        const QString words = mapped(arguments, &ShellToken::text).join(u' ');
        m_variables.set(
            {name.text, isAdded ? std::nullopt : expand(words), m_script.file, name.line}, reach);
        if (options.contains(u'x') || options.contains(u'u'))
            m_variables.setExported(name.text, options.contains(u'x'), reach);
    }

    const Sysroot &m_root;
    const ShellSyntax m_syntax;
    ShellVariables &m_variables;
    Script m_script;
    QMap<QString, Script> m_functions;
    QStringList m_openFiles;
    std::optional<bool> m_exportsAll; // true after "set -a"
    int m_depth = 0;
    int m_commands = 0;
};

} // namespace

void followShellScript(const Sysroot &root, const QString &script, ShellSyntax syntax,
                       ShellVariables &variables)
{
    Reader(root, syntax, variables).readText(script, {}, Yes);
}
