#pragma once

#include "inkling/app/play/session.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"

namespace inkling::cli {

// What follows a finished game's last row: the closing message, the secrets, the statistics, the result text.
// A game that was drawn in place leaves out statistics that it does not belong to.
Lines ending_text(const app::Session& session, app::History& history, Style style, bool in_place);

}  // namespace inkling::cli
