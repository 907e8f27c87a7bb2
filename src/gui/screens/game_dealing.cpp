#include "gui/screens/game.h"
#include "inkling/app/play/launch.h"
#include "inkling/gui/screens/ways_to_play.h"

// The ways in which a word game comes to the screen.
namespace inkling::gui {

DealtGame word_game(const app::Session& session) {
    const app::GameRecord& game = session.record();
    return {.lexicon = session.shared_lexicon(),
            .boards = game.rules.boards,
            .answers = game.answer_shown ? game.secrets : std::vector<Word>(),
            .show = [session](ScreenHost& host, Screen* showing) {
                // Keeping the tiles and keys makes "Play again" instant.
                if (auto* same = dynamic_cast<Game*>(showing)) {
                    same->start(session);
                    return same;
                }
                return new Game(host, session);
            }};
}

DealtGame Game::deal_at_launch(AppContext& context, const DesktopOptions& options) {
    return word_game(app::opening_game(context.dealer, context.history, context.settings, options.game,
                                       options.seed.has_value()));
}

void open_puzzle(ScreenHost& host, std::optional<int> number) {
    app::GameRequest request = host.context().daily();
    request.number = number;
    host.open(word_game(host.context().dealer.deal(request)));
}

Screen* Game::successor() {
    close_side_panel();
    return new Game(host(), session_);
}

void Game::play_again() {
    host().open(word_game(context().dealer.deal(session_.next_request(context().print_answers))));
}

}  // namespace inkling::gui
