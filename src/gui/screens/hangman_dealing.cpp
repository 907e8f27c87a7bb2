#include "gui/screens/hangman_screen.h"
#include "inkling/app/play/launch.h"
#include "inkling/gui/pages/hangman_page.h"

// The ways in which Hangman comes to the screen.
namespace inkling::gui {
namespace {

DealtGame hangman_game(AppContext& context, const app::HangmanChoices& choices) {
    // Shared, since a session cannot be copied into a std::function.
    const auto session =
        std::make_shared<app::HangmanSession>(context.dealer.deal_hangman(choices.words, choices.players));
    return {
        .lexicon = session->shared_lexicon(),
        .answers = session->has_fixed_secret() ? std::vector{session->game().secret()} : std::vector<Word>(),
        .show = [=](ScreenHost& host, Screen*) {
            return new HangmanScreen(host, std::move(*session), choices);
        }};
}

}  // namespace

DealtGame HangmanScreen::deal_at_launch(AppContext& context, const DesktopOptions& options) {
    return hangman_game(context, {context.in_players_language(options), options.hangman});
}

void HangmanScreen::ask_and_open(ScreenHost& host) {
    ask_for_hangman(host, [&host](const app::HangmanChoices& chosen) {
        host.open(hangman_game(host.context(), chosen));
    });
}

Screen* HangmanScreen::successor() {
    pace_.Stop();
    return new HangmanScreen(host(), std::move(session_), choices_);
}

void HangmanScreen::play_again() {
    host().open(hangman_game(context(), app::same_again(choices_)));
}

}  // namespace inkling::gui
