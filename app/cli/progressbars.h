#pragma once

#include "core/run/runstate.h"

// A block of lines at the bottom of the terminal, one for each package, redrawn in place.
class ProgressBars
{
public:
    void draw(const RunState &state, qint64 nowMs);
    // Makes room for lines that are to stay.
    void erase();

private:
    QStringList m_drawn;
};
