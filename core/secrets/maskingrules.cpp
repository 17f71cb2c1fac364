#include "maskingrules.h"

#include "core/base/fields.h"

namespace {

QRegularExpression patternOf(const Fields &fields, const QString &key)
{
    QRegularExpression pattern(fields.requiredString(key),
                               QRegularExpression::ExtendedPatternSyntaxOption
                                   | QRegularExpression::MultilineOption);
    if (!pattern.isValid())
        fields.reject(key, pattern.errorString());
    return pattern;
}

QList<MaskingRules::Form> formsOf(const QList<Fields> &tables)
{
    QList<MaskingRules::Form> forms;
    for (const Fields &fields : tables) {
        std::ignore = fields.string("source");
        forms.append({patternOf(fields, "pattern"),
                      fields.contains("mask") ? fields.string("mask") : QString("<secret>")});
    }
    return forms;
}

Result<MaskingRules> loadRules()
{
    const Result<TomlDocument> document = loadToml(":/bundle/masking.toml");
    RETURN_ON_ERROR(document);
    const Fields root(*document);
    root.expectSchema();
    const Fields names = root.table("names");
    const Fields values = root.table("values");
    MaskingRules rules{.tokenPrefixes = {},
                       .secretForms = formsOf(root.tables("secret")),
                       .identifierForms = formsOf(root.tables("identifier")),
                       .names = {.keyword = patternOf(names, "keyword"),
                                 .harmless = patternOf(names, "harmless"),
                                 .password = patternOf(names, "password"),
                                 .credential = patternOf(names, "credential"),
                                 .likely = patternOf(names, "likely"),
                                 .possible = patternOf(names, "possible")},
                       .placeholder = patternOf(values, "placeholder"),
                       .technicalValue = patternOf(values, "technical"),
                       .beforePublicHash = patternOf(values, "before_public_hash")};
    for (const Fields &fields : root.tables("tokens")) {
        std::ignore = fields.requiredString("source");
        rules.tokenPrefixes += fields.requiredString("prefixes").simplified().split(u' ');
    }
    RETURN_ON_ERROR(root.finish());
    return rules;
}

} // namespace

const MaskingRules &maskingRules()
{
    static const MaskingRules rules = [] {
        const Result<MaskingRules> loaded = loadRules();
        if (!loaded)
            qFatal("%s", qPrintable(loaded.error().message.english()));
        return *loaded;
    }();
    return rules;
}
