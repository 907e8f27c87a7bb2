#include "gui/frame/actions.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/history_dialogs.h"
#include "inkling/gui/widgets/commands.h"

// What goes into the history and comes out of it, by the menus, a paste or a drop.
namespace inkling::gui {

void Actions::bind_history() {
    const auto report = [this](const std::string& outcome) {
        if (!outcome.empty()) {
            screen().say(outcome);
        }
    };
    bind(command::export_history, tr("Nothing was exported"),
         [=, this] { report(ask_and_export(frame_, context_->history, context_->dealer.today())); });
    bind(command::import_history, tr("Nothing was imported"),
         [=, this] { report(ask_and_import(frame_, context_->history)); });
    bind(command::other_history, tr("That game cannot be opened"), [this] { ask_and_open_history(frame_); });
}

void Actions::take_file(const std::filesystem::path& file) {
    open_list(file);
}

void Actions::take_pasted_text() {
    open_pasted_challenge();
}

}  // namespace inkling::gui
