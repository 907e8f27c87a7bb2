#include "inkling/gui/pages/helper_page.h"

#include <utility>

#include "gui/pages/word_choices.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/forms/fields.h"
#include "inkling/gui/pages/page.h"

namespace inkling::gui {
namespace {

class HelperPage final : public Page {
public:
    HelperPage(ScreenHost& host, std::function<void(const app::GameRequest&)> play)
        : Page(host, tr("Helper")) {
        set_subtitle(tr("For a game on another site"));
        body().add<Text>(
            tr("Type each guess that you played there, and click its tiles until the colours match. The "
               "coach shows which words still fit, and what to try next."));
        auto& length = add_length_choice(body(), kDefaultLength);
        offer_lengths(length, lengths_in(context().root, context().words.language));
        auto& difficulty = add_difficulty_choice(body(), Difficulty::normal);
        auto& turns = body().add<Stepper>(tr("Turns"), 1, kMaxTurns, Rules().usual_turns());
        set_main_button(tr_in("start a game", "Play"), [&, this, play = std::move(play)] {
            play({.length = length.value(),
                  .turns = turns.value(),
                  .difficulty = difficulty.value(),
                  .language = context().words.language});
        });
    }
};

}  // namespace

void ask_for_helper(ScreenHost& host, std::function<void(const app::GameRequest&)> play) {
    open_page<HelperPage>(host, std::move(play));
}

}  // namespace inkling::gui
