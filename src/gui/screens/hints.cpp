#include "gui/screens/hints.h"

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {
namespace {

std::string hint_text(const solver::Hint& hint, bool last) {
    if (hint.words.size() == 1) {
        return tr("Try {word} · the only word left", hint.best.text());
    }
    const std::string word = hint.best.text();
    const std::string guesses = app::fixed(hint.expected, 2);
    if (hint.proved) {
        return tr("Try {word} · proved best · {guesses} guesses to go", word, guesses);
    }
    return last ? tr("Try {word} · best found · {guesses} guesses to go", word, guesses)
                : tr("Try {word} · still looking · {guesses} guesses to go", word, guesses);
}

}  // namespace

void give_hint(app::Session& session, app::Coach& coach, Toast& toast) {
    if (app::take_next_hint(session) == app::HintStep::count) {
        const int remaining = app::words_remaining(session);
        toast.say(tr_n(remaining, "{count} word remains · Hint again for it",
                       "{count} words remain · Hint again for a guess", app::grouped(remaining)),
                  Toast::Stay::until_dismissed);
        return;
    }
    // A screen reader hears the first answer and the last, and not each step between.
    coach.hint(session, [&toast, spoken = std::make_shared<Word>()](const solver::Hint& hint, bool last) {
        if (spoken->empty() || (last && hint.best != *spoken) || !toast.showing()) {
            *spoken = hint.best;
            toast.say(hint_text(hint, last), Toast::Stay::until_dismissed);
        } else {
            toast.reword(hint_text(hint, last));
        }
    });
}

}  // namespace inkling::gui
