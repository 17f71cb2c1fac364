#pragma once

#include "userfiles.h"
#include "wheelindex.h"

// For tests of the wheel route, with the real venv and pip.
class WheelFixture
{
protected:
    void setUp(const QStringList &indexOptions = {})
    {
        m_box.emplace();
        m_index.emplace(*m_box, indexOptions);
        REQUIRE_OR_SKIP(Sandbox::run({"python3", "-c", "import ensurepip"}).status == 0,
                        "Python's venv module is not installed");
    }

    static QList<QJsonObject> listedSetups()
    {
        return fromJsonArray(setups({"list"}).json()["setups"],
                             [](const QJsonObject &setup) { return setup; });
    }

    std::optional<Sandbox> m_box;
    std::optional<WheelIndex> m_index;
};
