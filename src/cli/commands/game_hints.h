#pragma once

#include <optional>
#include <string_view>

#include "inkling/app/play/session.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"

namespace inkling::cli {

// Answers /hint, /letter or /meaning. Nothing if the line is none of them.
std::optional<Lines> answer_hint(std::string_view line, app::Session& session, const Invocation& call);

}  // namespace inkling::cli
