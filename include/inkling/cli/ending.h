#pragma once

#include "inkling/app/session.h"
#include "inkling/cli/console.h"
#include "inkling/cli/invocation.h"
#include "inkling/core/definitions.h"

namespace inkling::cli {

// "CRANE (noun): ..."
std::string sense_text(const std::string& spelling, const Sense& sense);

// What follows a finished game's last row: the closing message, the secrets, the statistics, the result text.
Lines ending_text(const app::Session& session, app::Store& store, Style style);

}  // namespace inkling::cli
