#include "route.h"

#include "container/containerroute.h"
#include "source/sourceroute.h"
#include "system/systemroute.h"
#include "wheels/wheelroute.h"

namespace {

const Route &routeWithId(const QString &id)
{
    static const Route unknown({}, {});
    for (const Route *route : {&wheelRoute(), &systemRoute(), &sourceRoute(), &containerRoute()}) {
        if (route->id() == id)
            return *route;
    }
    return unknown;
}

} // namespace

const Route &routeOf(const Stack &stack)
{
    return routeWithId(stack.route);
}

const Route &routeOf(const Setup &setup)
{
    return routeWithId(setup.route);
}
