#include "addresses.h"

#include "core/base/words.h"

#include <QHostAddress>

namespace {

// 10.3.5.147 is an address, and also a release of cuRAND. Only its surroundings tell.
bool isIpv4(const QString &text, const QRegularExpressionMatch &match)
{
    constexpr qsizetype Context = 200;
    static const QRegularExpression beforeAddress = caseless(
        R"((?:://|@|\b(?:ip(?:v4)?|inet|addr(?:ess)?|host|server|nameserver|proxy|gateway|via|peer|client|ssh|ping|src|dst|connect\w* (?:to|from)))["']?[ :=(\['"]*\z)");
    static const QRegularExpression beforeVersion = caseless(
        R"((?:[=<>~!]=|[a-z0-9][-_]|(?:version|release|rocm|hip|amdgpu|gfx|kernel|driver|firmware|fw|vbios)\w*["']?[ :="']*|^[a-z]\w*(?:-\w+)+ +)"
        R"(|versions?:? (?:\d[\w.+]*+, )++|(?<![\w.])\d++(?:\.\d++){1,2}+, (?:[\d.]++, )*+)\z)");
    static const QRegularExpression afterVersion(R"(\A(?:[+~]|-\w|\.?[a-z]))");
    static const QRegularExpression port(R"(\A(?::\d{2,5}\b|/\d\d\b| port ))");

    const QHostAddress address(match.captured());
    if (address.isNull() || address.isLoopback() || address == QHostAddress::AnyIPv4)
        return false;
    const qsizetype start = std::max<qsizetype>(0, match.capturedStart() - Context);
    const QString before = wellFormed(text.sliced(start, match.capturedStart() - start));
    const QString after = wellFormed(text.mid(match.capturedEnd(), Context));
    const int first = int(address.toIPv4Address() >> 24);
    if (beforeAddress.match(before).hasMatch() || port.match(after).hasMatch() || first == 192
        || first == 172) {
        return true;
    }
    constexpr int HighestUsualMajorVersion = 30;
    return (first == 10 || first > HighestUsualMajorVersion)
           && !beforeVersion.match(before).hasMatch() && !afterVersion.match(after).hasMatch();
}

} // namespace

void maskAddresses(MaskedText &text)
{
    // Not versioned symbols, systemd's units or git's own account.
    static const QRegularExpression email(
        R"((?<![\w.%+-])(?!git@)[\w.%+-]{1,64}+@(?:[A-Za-z0-9-]++\.)++(?!(?:service|so|txt|log|conf|png)\b)[A-Za-z]{2,}\b)");
    static const QRegularExpression hardware = caseless(
        R"((?<![\w-])(?<![0-9a-f]{2}:)[0-9a-f]{2}([:-])(?:[0-9a-f]{2}\1){4}[0-9a-f]{2}(?![\w-]|:[0-9a-f])|\b(?:enx|wlx)[0-9a-f]{12}\b)");
    // Global, unique local or link-local, which keeps C++ names and PCI addresses out.
    static const QRegularExpression ipv6 = caseless(
        R"((?<![0-9a-z.])(?:[23][0-9a-f]{3}|f[cde][0-9a-f]{2})(?::[0-9a-f]{0,4}){2,7}(?![\w]))");
    static const QRegularExpression ipv4(R"((?<![A-Za-z0-9.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d))");
    static const QRegularExpression localHost = caseless(
        R"re((?:://|@|\bhost(?:name)?[ :=]+['"]?)(?<it>(?:[\w-]++\.)+(?:local|lan|home|internal|intranet|corp|localdomain|home\.arpa|fritz\.box|ts\.net))(?![\w.-]))re");

    text.replace(email, "<email>");
    text.replace(ipv6, "<address>", [](const QRegularExpressionMatch &match) {
        const QString found = match.captured();
        return !QHostAddress(found).isNull() || !QHostAddress(found.chopped(1)).isNull();
    });
    text.replace(hardware, "<address>");
    text.replace(ipv4, "<address>", [&](const QRegularExpressionMatch &match) {
        return isIpv4(text.current(), match);
    });
    text.replace(localHost, "<host>");
}

void maskSerials(MaskedText &text)
{
    // "GPU-" stays, because it changes what ROCR_VISIBLE_DEVICES means.
    static const QRegularExpression gpu(
        R"(\bGPU-(?<it>[0-9a-fA-F]{4,}+(?:-[0-9a-fA-F]{4,}+)*+)\b)");
    static const QRegularExpression uuid =
        caseless(R"((?<![0-9a-f])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![0-9a-f]))");
    static const QRegularExpression labelled = caseless(
        R"re((?:(?<![a-z])serial(?:[ _-]?(?:number|no\.?))?|\bs/n|unique[ _]?id|uuid|(?:machine|boot)[ _-]id)["']?(?:\h*+[:=]\h*+|\h++)["']?(?!GPU-|8250/)(?<it>(?=[\w.-]*\d)\w[\w.-]{3,}+))re");
    for (const QRegularExpression &pattern : {gpu, uuid, labelled})
        text.replace(pattern, "<serial>");
}
