#include "parsers.h"

#include "core/base/files.h"
#include "core/bundle/masker.h"
#include "core/catalogue/catalogueparser.h"
#include "core/catalogue/cataloguestore.h"
#include "core/diagnose/diagnose.h"
#include "core/machine/recordedfacts.h"
#include "core/model/targetname.h"
#include "core/monitor/sampler.h"
#include "core/plan/plan.h"
#include "core/process/packagelog.h"
#include "core/recipes/recipeparser.h"
#include "core/run/runstate.h"

#include <QJsonDocument>

#include <cmath>

namespace {

template<typename Value>
bool namesTheFile(const Result<Value> &result)
{
    return result || result.error().message.english().contains("input");
}

bool holdsEscape(const QJsonObject &json)
{
    return QJsonDocument(json).toJson().replace("\\\\", "").contains("\\u001b");
}

QString checkToml(const QString &text)
{
    const Result<TomlDocument> document = parseToml(text, "input");
    if (!namesTheFile(document)
        || (document
            && !(namesTheFile(parseRecipe(*document))
                 && namesTheFile(parseCatalogue(text, "input"))))) {
        return "a refusal names its file";
    }
    return {};
}

QString checkJson(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const QJsonObject plan = toJson(planFromJson(json));
    if (toJson(planFromJson(plan)) != plan)
        return "a plan is the same after it was stored";
    if (holdsEscape(toJson(machineFromFacts(json))))
        return "a stranger's facts hold no terminal escape";
    RunState state;
    for (const QByteArray &line : bytes.split('\n')) {
        if (const auto event = eventFromJson(QJsonDocument::fromJson(line).object()))
            state.apply(*event);
    }
    return state.headline().english().isEmpty() ? QString("a run has a headline") : QString();
}

QString checkLog(const QString &text)
{
    for (const Finding &finding : diagnoseText(text, builtInCatalogue())) {
        if (holdsEscape(toJson(finding)))
            return "a finding holds no terminal escape";
    }
    static const Masker masker([] {
        Identity identity;
        identity.secrets = QStringList{"planted-9f3k2"};
        return identity;
    }());
    const Result<QString> masked = masker.masked(text + " planted-9f3k2 " + text);
    if (!masked || masked->contains("planted-9f3k2"))
        return "a known secret is masked, whatever surrounds it";
    return {};
}

QString checkLine(const QByteArray &bytes, const QString &text)
{
    const std::optional<Progress> progress = progressInLine(bytes);
    if (progress && (progress->done < 0 || progress->total < 0))
        return "progress is not negative";
    const std::optional<double> clock = parseClockLevels(text).currentMhz;
    if (clock && (!std::isfinite(*clock) || *clock < 0))
        return "a clock is a number";
    const QStringList known{"gfx90a", "gfx1012"};
    for (const QString &target : parseTargets(text.left(200), known).value_or(QStringList())) {
        if (!target.startsWith("gfx"))
            return "a target is a gfx name";
    }
    return {};
}

} // namespace

QString brokenPromiseOfParsers(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    return checkToml(text) + checkJson(bytes) + checkLog(text) + checkLine(bytes, text);
}
