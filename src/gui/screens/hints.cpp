#include "gui/screens/hints.h"

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {
namespace {

std::string hint_text(const solver::Hint& hint, bool last) {
    if (hint.words.size() == 1) {
        return tr("Try {} · the only word left", hint.best.text());
    }
    const std::string standing = hint.proved ? tr("proved best") : tr("best found");
    return tr("Try {} · {} · {:.2f} guesses to go", hint.best.text(),
              last || hint.proved ? standing : tr("still looking"), hint.expected);
}

}  // namespace

void give_hint(app::Session& session, app::Coach& coach, Toast& toast) {
    if (app::take_next_hint(session) == app::HintStep::count) {
        const int remaining = app::words_remaining(session);
        toast.say(remaining == 1 ? tr("1 word remains · Hint again for it")
                                 : tr("{} remain · Hint again for a guess", app::word_count(remaining)),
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
