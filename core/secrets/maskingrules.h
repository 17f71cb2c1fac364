#pragma once

#include <QRegularExpression>

// What resources/bundle/masking.toml knows. That file explains each member.
struct MaskingRules
{
    struct Form
    {
        QRegularExpression pattern;
        QString mask;
    };

    struct Names
    {
        QRegularExpression keyword;
        QRegularExpression harmless;
        QRegularExpression password;
        QRegularExpression credential;
        QRegularExpression likely;
        QRegularExpression possible;
    };

    QStringList tokenPrefixes;
    QList<Form> secretForms;
    QList<Form> identifierForms;
    Names names;
    QRegularExpression placeholder;
    QRegularExpression technicalValue;
    QRegularExpression beforePublicHash;
};

const MaskingRules &maskingRules();
