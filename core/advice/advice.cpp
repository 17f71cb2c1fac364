#include "advice.h"

QJsonObject toJson(const Advice &advice)
{
    const auto rejectionJson = [](const Rejection &rejection) {
        return QJsonObject{{"stack", rejection.stack}, {"reason", rejection.reason.english()}};
    };
    return {{"recommended",
             advice.recommended ? QJsonValue(toJson(*advice.recommended)) : QJsonValue()},
            {"alternatives", toJsonArray(advice.alternatives)},
            {"rejected", toJsonArray(advice.rejected, rejectionJson)},
            {"findings", toJsonArray(advice.findings)}};
}
