#include <utility>

#include "gui/frame/actions.h"
#include "gui/frame/drop_target.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/core/challenge/challenge.h"
#include "inkling/gui/friends/arrival_page.h"
#include "inkling/gui/pages/challenge_page.h"
#include "inkling/gui/pages/history_dialogs.h"
#include "inkling/gui/widgets/commands.h"

// What goes into the history and comes out of it, by a button, a paste or a drop.
namespace inkling::gui {
namespace {

bool has_challenge(const std::string& text) {
    try {
        read_challenge(text);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool has_nothing_at_all(const app::Arrival& arrival) {
    return arrival.empty() && arrival.shared.skipped.total() == 0;
}

}  // namespace

void Actions::bind_history() {
    bind(
        command::export_history, [] { return tr("Nothing was exported"); },
        [this] {
            if (const std::string outcome =
                    ask_and_export(frame_, context_->history, context_->dealer.today());
                !outcome.empty()) {
                frame_->tell(outcome);
            }
        });
    bind(
        command::import_history, [] { return tr("Nothing was imported"); },
        [this] { offer_file(*frame_, tr("Import history")); });
    bind(
        command::other_history, [] { return tr("That game cannot be opened"); },
        [this] { ask_and_open_history(frame_); });
    accept_drops(
        *frame_, [this](const std::filesystem::path& file) { take_file(file); },
        [this](const std::string& text) {
            frame_->attempt(tr("Nothing was imported"), [&] { take_text(text, tr("The dropped text")); });
        });
}

void Actions::take_file(const std::filesystem::path& file) {
    frame_->attempt(tr("That file cannot be used"), [&] {
        app::Arrival arrival = app::read_arrival(context_->history, file, context_->dealer.today());
        if (has_nothing_at_all(arrival)) {
            frame_->attempt(tr("That list cannot be played"), [&] { open_list(file); });
        } else {
            offer_arrival(*frame_, std::move(arrival));
        }
    });
}

void Actions::take_text(const std::string& text, const std::string& name) {
    app::Arrival arrival = app::arrival_in(text, name, context_->dealer.today());
    // A challenge's message may have the result to beat, but a whole chat is not a challenge.
    if (!arrival.exported && !arrival.statistics && arrival.shared.results.size() <= 1 &&
        has_challenge(text)) {
        open_challenge(*frame_, text);
    } else if (has_nothing_at_all(arrival)) {
        throw Error(
            tr("The text holds no shared result, no statistics and no whole challenge code. Check a code "
               "for a wrong or missing character."));
    } else {
        offer_arrival(*frame_, std::move(arrival));
    }
}

}  // namespace inkling::gui
