#pragma once

#include "inkling/app/coach/coach.h"
#include "inkling/gui/cards/toast.h"

namespace inkling::gui {

// Gives this turn's next hint: first how many words remain, then a guess, which improves as the search goes
// on. Each step counts in the result once.
void give_hint(app::Session& session, app::Coach& coach, Toast& toast);

}  // namespace inkling::gui
