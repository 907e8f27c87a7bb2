#pragma once

#include <wx/window.h>

#include <functional>
#include <string>

#include "inkling/app/play/game_record.h"
#include "inkling/core/words/language.h"

namespace inkling::gui {

// Makes a code from a finished game, if one is given, or from the player's own words. True if it was copied.
bool make_challenge(wxWindow* parent, const Language& language, const app::GameRecord* finished);

// The code on the clipboard. Throws an Error that repeats nothing of whatever else may be there.
std::string pasted_challenge();

// Asks for a code until `open` takes it without throwing Error, or the player cancels.
void ask_for_challenge(wxWindow* parent, const std::function<void(const std::string&)>& open);

}  // namespace inkling::gui
