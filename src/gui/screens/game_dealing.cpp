#include "gui/screens/game.h"
#include "inkling/app/play/launch.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/new_game_dialog.h"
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

void Game::ask_and_open(ScreenHost& host) {
    AppContext& context = host.context();
    NewGameDialog dialog(&host.window(), context.root, context.settings.recent_lists(),
                         app::dialog_request(host.screen().record(), context.settings),
                         context.dealer.todays_number());
    dialog.run(tr_in("start a game", "Play"), [&] {
        const app::GameRequest request = dialog.request();
        app::Dealer dealer = context.dealer.with_typed_seed(dialog.seed());
        const app::Session session = dealer.deal(request);
        host.open(word_game(session));
        context.dealer = std::move(dealer);
        app::remember(context.settings, request);
        if (request.show_answer) {
            host.screen().show_note(
                {tr_in("the secret word", "Answer"), printable(app::listed(session.record().spellings))});
        }
    });
}

void Game::play_again() {
    host().open(word_game(context().dealer.deal(session_.next_request(context().print_answers))));
}

}  // namespace inkling::gui
