#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "inkling/app/play/session.h"
#include "inkling/cli/commands/invocation.h"
#include "inkling/cli/terminal/console.h"

namespace inkling::cli {

// Answers /hint, /letter or /meaning. Nothing if the line is none of them.
std::optional<Lines> answer_hint(std::string_view line, app::Session& session, const Invocation& call,
                                 const std::function<void(const std::string&)>& on_fault);

// The coach's review of a finished game. It warns, and is empty, if there can be none.
Lines review_of(const app::Session& session, const Invocation& call);

}  // namespace inkling::cli
