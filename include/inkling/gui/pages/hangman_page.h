#pragma once

#include <functional>

#include "inkling/app/play/requests.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// `play` opens the game, or throws Error.
void ask_for_hangman(ScreenHost& host, std::function<void(const app::HangmanChoices&)> play);

}  // namespace inkling::gui
