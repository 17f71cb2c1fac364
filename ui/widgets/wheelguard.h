#pragma once

// From then on, the mouse wheel over any combo or spin box in a scroll area scrolls that area.
// Otherwise a box that passes under the pointer would change its value unnoticed.
void installWheelGuard();
