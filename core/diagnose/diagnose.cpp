#include "diagnose.h"

#include "core/base/lists.h"
#include "core/findings/driversettings.h"
#include "core/findings/machinefindings.h"
#include "core/system/validation.h"
#include "logfacts.h"
#include "patternset.h"
#include "programremedy.h"
#include "suppliers.h"

#include <QRegularExpression>

namespace {

constexpr qsizetype MostEvidenceHits = 4;
constexpr qsizetype MostFindings = 8;

struct Candidate
{
    Finding finding;
    const LogRule *rule = nullptr;
    qint64 position = 0;

    bool isError() const { return finding.severity == Severity::Error; }
};

void appendEvidence(Finding &finding, const QList<Text> &evidence)
{
    for (const Text &line : evidence) {
        if (!english(finding.evidence).contains(line.english()))
            finding.evidence.append(line);
    }
}

// Gives the findings of detection a fix, where the assistant has one.
Findings withFixes(Findings findings, const Machine &machine)
{
    static const QRegularExpression exporting(R"(\bexport ([A-Z0-9_]+)=(\S+)\z)");
    static const QRegularExpression unsetting(R"(\Aunset ([A-Z0-9_]+))");
    const DeviceAccess *closed =
        findBy(machine.devices, &DeviceAccess::state, DeviceAccess::State::NotInGroup);
    for (Finding &finding : findings) {
        if (finding.fix)
            continue;
        const QRegularExpressionMatch unset = unsetting.match(finding.command);
        const QRegularExpressionMatch set = exporting.match(finding.command);
        if (unset.hasMatch()) {
            finding.fix = {.kind = Fix::Kind::DropVariable, .variable = unset.captured(1)};
        } else if (set.hasMatch()) {
            finding.fix = {.kind = Fix::Kind::SetVariable,
                           .variable = set.captured(1),
                           .value = set.captured(2)};
        } else if (finding.id == "kfd-permission" && closed && machine.container.isEmpty()) {
            if (const SystemChange change{Operation::JoinGroup, {closed->group}}; validate(change))
                finding.fix = {.kind = Fix::Kind::ChangeSystem, .change = change};
        }
    }
    return findings;
}

// The facts of the whole log, with the values that a rule's first hit captured.
class RuleContext
{
public:
    RuleContext(const LogFacts &facts, const Hit &hit)
        : m_facts(facts.named)
        , m_manager(facts.packageManager)
    {
        for (const auto &[name, value] : hit.values.asKeyValueRange())
            m_facts.insert(name, {value});
        const QString gcc = m_facts.value("selected_gcc", m_facts.value("system_gcc")).value;
        const PackagesByManager packages =
            hit.values.contains("cxx_header")
                ? suppliersOfCxxHeaders(gcc)
                : suppliersOf(hit.values.value("missing", hit.values.value("library")));
        if (m_manager && packages.contains(*m_manager))
            m_facts.insert("packages", {packages[*m_manager].join(u' ')});
        else if (!m_manager && packages.contains(PackageManager::Apt))
            m_facts.insert("debian_packages", {packages[PackageManager::Apt].join(u' ')});
    }

    bool fits(const Reading &reading) const
    {
        return std::ranges::all_of(reading.when + reading.placeholders(), [&](const QString &test) {
            return test.startsWith(u'!') ? !holds(test.sliced(1)) : holds(test);
        });
    }

    Finding findingFrom(const Reading &reading, const QList<Text> &lines) const
    {
        Placeholders values;
        for (const QString &name : reading.placeholders())
            values.append({name, m_facts[name].value});
        Finding finding = filledIn(reading.finding, values);
        appendEvidence(finding, lines);
        for (const QString &test : reading.when + reading.placeholders())
            appendEvidence(finding, m_facts.value(test.section(u'=', 0, 0)).evidence);
        if (reading.fix)
            addFix(finding, reading, values);
        return finding;
    }

private:
    bool holds(const QString &test) const
    {
        const auto fact = m_facts.find(test.section(u'=', 0, 0));
        if (fact == m_facts.end() || !test.contains(u'='))
            return fact != m_facts.end();
        const AnyPattern whole({"^(?:" + test.section(u'=', 1) + ")$"});
        return whole.find(fact->value.toStdString()).has_value();
    }

    void addFix(Finding &finding, const Reading &reading, const Placeholders &values) const
    {
        const auto filled = [&values](Text text) {
            for (const auto &[name, value] : values)
                text = text.with(name, value);
            return text.english();
        };
        Fix fix{.kind = *reading.fix,
                .variable = filled(reading.variable),
                .value = filled(reading.value)};
        if (fix.kind == Fix::Kind::FewerJobs)
            fix.jobs = m_facts["fewer_jobs"].value.toInt();
        if (fix.kind == Fix::Kind::ChangeSystem) {
            const QStringList packages = m_facts["packages"].value.split(u' ');
            finding.command = installCommand(*m_manager, packages);
            fix.change = {Operation::InstallPackages, QStringList{toId(*m_manager)} + packages};
            if (!validate(fix.change))
                return;
        }
        finding.fix = fix;
    }

    QMap<QString, LogFact> m_facts;
    std::optional<PackageManager> m_manager;
};

std::optional<Finding> explain(const LogRule &rule, const Hits &hits, const LogFacts &facts,
                               const Findings &ofMachine, const Catalogue &catalogue,
                               const LogContext &context)
{
    // Where the kind is unknown, whatever follows the first error is taken for its cascade.
    QList<Text> lines;
    for (const Hit &hit : hits.mid(0, rule.depth > Depth::Symptom ? 1 : MostEvidenceHits))
        lines += QList<Text>(hit.lines.begin(), hit.lines.end());
    for (Finding finding : ofMachine) {
        if (rule.askMachine.contains(finding.id) && facts.named.contains("failed")) {
            finding.severity = Severity::Error;
            finding.evidence = lines + finding.evidence;
            return finding;
        }
    }
    const auto withValues =
        std::ranges::find(hits, false, [](const Hit &hit) { return hit.values.isEmpty(); });
    const RuleContext ruleContext(facts, withValues == hits.end() ? hits.first() : *withValues);
    for (const Reading &reading : rule.readings) {
        if (!ruleContext.fits(reading))
            continue;
        const Finding finding = ruleContext.findingFrom(reading, lines);
        // It counts from the next start of the machine, so it is no fix for a step that is retried.
        const QString &option = reading.driverOption;
        const bool applies = !option.isEmpty() && !context.hasFailed && facts.machine
                             && !runsWithDriverOption(*facts.machine, option);
        return applies ? withDriverOption(finding, option, catalogue, *facts.machine) : finding;
    }
    return std::nullopt;
}

Findings rootCauseFirst(QList<Candidate> candidates)
{
    std::ranges::stable_sort(candidates, {}, [](const Candidate &candidate) {
        return std::tuple(candidate.finding.severity, candidate.rule->depth, candidate.position);
    });
    const QList<Candidate> errors = filtered(candidates, std::mem_fn(&Candidate::isError));
    Findings findings;
    for (const Candidate &candidate : std::as_const(candidates)) {
        const bool isExplained = std::ranges::any_of(errors, [&](const Candidate &other) {
            return other.rule != candidate.rule
                   && other.rule->explains.contains(candidate.finding.id);
        });
        const bool isCascade =
            candidate.isError() && candidate.rule->depth >= Depth::Symptom && !findings.isEmpty();
        if (isExplained || isCascade)
            continue;
        const auto same = std::ranges::find(findings, candidate.finding.id, &Finding::id);
        if (same == findings.end() || candidate.finding.severity == Severity::Info)
            findings.append(candidate.finding);
        else if (same->evidence.size() < MostEvidenceHits)
            appendEvidence(*same, candidate.finding.evidence.mid(0, 1));
    }
    return findings.mid(0, MostFindings);
}

Findings conclude(LogScan &scan, const Catalogue &catalogue, const LogContext &context)
{
    scan.finish();
    const QList<LogRule> &rules = builtInRuleBook().rules;
    LogFacts facts = gatherFacts(scan, catalogue, context);
    for (qsizetype i = 0; i < rules.size(); ++i) {
        const Reading &plain = rules[i].readings.last();
        // A message that some circumstance makes harmless proves nothing.
        const bool provesFailure =
            plain.when.isEmpty()
            && std::ranges::all_of(rules[i].readings, [](const Reading &reading) {
                   return reading.finding.severity == Severity::Error;
               });
        if (context.hasFailed || (provesFailure && !scan.hitsOfRule(i).isEmpty()))
            facts.named.insert("failed", {});
    }
    const Findings ofMachine =
        facts.machine && !facts.machine->gpus.isEmpty()
            ? withFixes(machineFindings(catalogue, *facts.machine), *facts.machine)
            : Findings();
    QList<Candidate> candidates;
    for (qsizetype i = 0; i < rules.size(); ++i) {
        const Hits hits = scan.hitsOfRule(i);
        if (hits.isEmpty())
            continue;
        std::optional<Finding> finding =
            explain(rules[i], hits, facts, ofMachine, catalogue, context);
        if (!finding)
            continue;
        // Whoever saw the run fail may know its cause, and a guess from the program must yield.
        if (context.hasFailed && rules[i].readings.last().finding.id == "unknown")
            finding->id = "unknown";
        candidates.append({*finding, &rules[i], hits.first().position});
    }
    const Findings findings = rootCauseFirst(candidates);
    return facts.named.contains("ollama") ? mapped(findings, forOllama) : findings;
}

} // namespace

Findings diagnoseText(const QString &log, const Catalogue &catalogue, const LogContext &context)
{
    LogScan scan;
    scan.add(log.toUtf8());
    return conclude(scan, catalogue, context);
}

Result<Findings> diagnoseFile(const QString &path, const Catalogue &catalogue,
                              const LogContext &context)
{
    return diagnoseStream([&](const LogSink &sink) { return readLogFile(path, sink); }, catalogue,
                          context);
}

Result<Findings> diagnoseStream(const std::function<Result<>(const LogSink &)> &read,
                                const Catalogue &catalogue, const LogContext &context)
{
    LogScan scan;
    RETURN_ON_ERROR(read([&](QByteArrayView bytes) { scan.add(bytes); }));
    return conclude(scan, catalogue, context);
}

Findings diagnoseFailure(const Error &error, const QString &logFile, const Catalogue &catalogue,
                         LogContext context)
{
    context.hasFailed = true;
    LogScan scan;
    // Without its log, a failure still has its last lines.
    if (logFile.isEmpty() || !readLogFile(logFile, [&](QByteArrayView bytes) { scan.add(bytes); }))
        scan.add(error.evidence.join(u'\n').toUtf8());
    scan.add(QString(u'\n' + error.message.english() + u'\n').toUtf8());
    Findings findings = conclude(scan, catalogue, context);
    const bool hasError = !findings.isEmpty() && findings.first().severity == Severity::Error;
    if (hasError && findings.first().id != "unknown")
        return findings;

    // The step itself may have known the cause.
    if (const Reading *reading = builtInRuleBook().readingFor(error.code)) {
        const Finding finding = RuleContext({}, {}).findingFrom(*reading, {error.message});
        return Findings{finding} + findings.mid(hasError ? 1 : 0);
    }
    if (!hasError) {
        const QStringList last = error.evidence.mid(error.evidence.size() - MostEvidenceHits);
        findings.prepend(builtInRuleBook().rules.last().readings.last().finding);
        findings.first().evidence = QList<Text>(last.begin(), last.end()) << error.message;
    }
    return findings;
}

Text headlineOf(const Findings &findings)
{
    if (findings.isEmpty() || findings.first().severity == Severity::Info)
        return Text::tr("No error was found in this log");
    if (findings.first().severity == Severity::Warning)
        return Text::tr("Something may be wrong");
    return findings.first().id == "unknown" ? Text::tr("The cause is unknown")
                                            : Text::tr("Here is what went wrong");
}

Text adviceWithoutFindings()
{
    return Text::tr("A stall, a slow run or a wrong result often leaves no error in a log. If "
                    "something did go wrong, verify your GPU, and look at the kernel's log too.");
}
