#pragma once

#include <wx/window.h>

#include <string>

#include "inkling/app/history/history.h"

namespace inkling::gui {

// Returns what to tell the player, or nothing if they cancelled, and throws Error if it failed.
std::string ask_and_export(wxWindow* parent, app::History& history, Date today);

// Starts a second window on another data directory, as --data-dir does.
void ask_and_open_history(wxWindow* parent);

}  // namespace inkling::gui
