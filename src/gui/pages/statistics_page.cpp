#include "inkling/gui/pages/statistics_page.h"

#include "inkling/gui/pages/statistics_dialog.h"
#include "inkling/gui/screens/screen.h"
#include "inkling/gui/screens/ways_to_play.h"

namespace inkling::gui {

void show_statistics(ScreenHost& host) {
    AppContext& context = host.context();
    const app::GameRecord* game = host.screen().record();
    const app::StatisticsScope scope =
        game ? game->scope() : app::StatisticsScope{host.screen().lexicon().list_id()};
    if (const auto past =
            StatisticsDialog(&host.window(), host.theme(), context.history, scope, context.dealer.today())
                .choose()) {
        host.open(word_game(context.dealer.resume(*past)));
    }
}

}  // namespace inkling::gui
