#include "machinefixes.h"

#include "core/monitor/sampler.h"
#include "core/plan/systempackage.h"

SystemChanges allFixesFor(const Machine &machine)
{
    SystemChanges fixes = fixesFor(machine, machine.gpus, true);
    for (const Gpu &gpu : machine.gpus) {
        if (hasForcedClocks({}, gpu.pci))
            fixes.append({Operation::ResetPerformanceLevel, {gpu.pci}});
    }
    return fixes;
}
