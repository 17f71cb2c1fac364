#include "nextalternative.h"

#include "core/setups/fallbacks.h"
#include "ui/widgets/findingcards.h"
#include "ui/wizardstate.h"

Card *makeNextAlternativeCard(Page &page, WizardState &wizard, const Setup &failed)
{
    const std::optional<Choice> next =
        wizard.machine() ? nextAlternative(wizard.catalogue(), *wizard.machine(), failed)
                         : std::nullopt;
    if (!next)
        return nullptr;
    auto *card = new Card(iconFor(Severity::Info));
    card->add(makeLabel(Page::tr("There is another way to try"), TextStyle::Strong));
    card->add(makeLabel(
        Page::tr("%1: %2").arg(next->stack.name.translated(), next->summary().translated())));
    card->addBeside(makeButton(Page::tr("Re&view it"), [&page, &wizard, choice = *next, failed] {
        wizard.adopt(choice, failed);
        emit page.pageRequested(PageId::Review);
    }));
    return card;
}
