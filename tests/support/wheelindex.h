#pragma once

#include "fileserver.h"
#include "sandbox.h"

// An index like AMD's on the loopback address, which is also pip's only index from then on.
class WheelIndex : public FileServer
{
public:
    // The options are those of make_index.py.
    explicit WheelIndex(const Sandbox &box, const QStringList &options = {})
        : FileServer(box.path("index"))
    {
        Sandbox::run(
            QStringList{"python3", SOURCE_DIR "/tests/support/make_index.py", box.path("index")}
            + options);
        for (const char *name : {"PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "UV_DEFAULT_INDEX"})
            qputenv(name, url({}).toUtf8());
        // So that no fault of ours can lead to a real index. Nothing listens on this port.
        qputenv("https_proxy", "http://127.0.0.1:1");
    }

    Outcome install(const QString &prefix, const QString &target,
                    const QStringList &more = {}) const
    {
        return Sandbox::assistant(arguments(prefix, target) + more);
    }

    QStringList arguments(const QString &prefix, const QString &target) const
    {
        return {"install",   "--yes", "--json",  "--prefix", prefix,
                "--targets", target,  "--index", url({})};
    }
};
