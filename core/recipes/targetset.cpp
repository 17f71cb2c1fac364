#include "targetset.h"

#include "core/base/fields.h"

#include <QRegularExpression>

bool TargetSet::contains(const QString &target) const
{
    return std::ranges::any_of(patterns, [&](QStringView pattern) {
        return pattern.endsWith(u'*') ? target.startsWith(pattern.chopped(1)) : target == pattern;
    });
}

TargetSet readTargets(const Fields &fields, const QString &key)
{
    static const QRegularExpression target(R"(\Agfx([0-9a-f]{3,4}|[0-9a-f]{0,3}\*)\z)");
    TargetSet set;
    for (const QString &typed : fields.strings(key)) {
        set.patterns.append(typed.trimmed().toLower());
        if (!target.match(set.patterns.last()).hasMatch()) {
            fields.reject(key,
                          Text::tr("“%1” is not a target such as gfx1012 or gfx103*.").arg(typed));
        }
    }
    return set;
}
