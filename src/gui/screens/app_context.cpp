#include "inkling/gui/screens/app_context.h"

#include "inkling/app/play/launch.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/error.h"

namespace inkling::gui {

AppContext::AppContext(const DesktopOptions& options)
    : root(app::resource_root()),
      clock(app::system_now),
      history(options.data_dir),
      settings(history),
      dealer(root, history, clock, options.seed),
      layout(options.keyboard.empty() ? settings.get(app::setting::kLayout)
                                      : std::filesystem::absolute(options.keyboard).string()),
      hangman_words(options.game),
      hangman_players(options.hangman.value_or(app::HangmanRequest())),
      print_answers(options.game.show_answer) {}

std::variant<app::Session, app::HangmanSession> AppContext::first_game(const DesktopOptions& options) {
    using FirstGame = std::variant<app::Session, app::HangmanSession>;
    FirstGame game =
        options.hangman
            ? FirstGame(dealer.deal_hangman(options.game, *options.hangman))
            : FirstGame(app::opening_game(dealer, history, settings, options.game, options.seed.has_value()));
    // A layout named on the command line has to suit; only a remembered one gives way quietly.
    std::visit(
        [&](const auto& session) {
            std::ignore = read_layout(options.keyboard.empty() ? "" : layout, session.lexicon().language());
        },
        game);
    return game;
}

Layout AppContext::read_layout(const std::string& choice, const Language& language) const {
    if (choice.empty() || std::filesystem::path(choice).is_absolute()) {
        return app::load_layout(choice.empty() ? language.layout_file : std::filesystem::path(choice),
                                language.alphabet);
    }
    return app::load_adapted_layout(root / "resources" / "layouts" / (choice + ".txt"), language.alphabet);
}

Layout AppContext::layout_for(const Language& language) const {
    try {
        return read_layout(layout, language);
    } catch (const Error&) {
        // It was chosen for another alphabet, or its file has gone.
        return read_layout("", language);
    }
}

}  // namespace inkling::gui
