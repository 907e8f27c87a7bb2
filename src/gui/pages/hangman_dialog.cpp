#include "inkling/gui/pages/hangman_dialog.h"

#include "inkling/core/base/translate.h"

namespace inkling::gui {

HangmanDialog::HangmanDialog(wxWindow* parent, const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& recent_lists,
                             const app::GameRequest& words, const app::HangmanRequest& players)
    : FormDialog(parent, tr("Hangman")),
      guesser_(add_choice(tr("&Guesser"),
                          {tr("Interactive: you guess"), tr("Simple: common letters first"),
                           tr("Clever: the likeliest letter")},
                          static_cast<int>(players.guesser))),
      keeper_(add_choice(
          tr("&Keeper"),
          {tr("Interactive: you type a word"), tr("Simple: a random word"), tr("Clever: a word that dodges")},
          static_cast<int>(players.keeper.value_or(app::PlayerKind::simple)))),
      misses_(add_number(tr("&Misses"), 1, kMaxMisses, players.misses)),
      words_(*this, root, recent_lists, words) {
    Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { update(); });
    update();
    guesser_->SetFocus();
}

void HangmanDialog::update() {
    words_.update(true);
    show_row(words_.length_control(), players().keeper != app::PlayerKind::interactive);
}

app::GameRequest HangmanDialog::words() const {
    app::GameRequest request;
    words_.write_to(request);
    if (players().keeper == app::PlayerKind::interactive) {
        request.length.reset();
    }
    return request;
}

app::HangmanRequest HangmanDialog::players() const {
    return {.guesser = static_cast<app::PlayerKind>(guesser_->GetSelection()),
            .keeper = static_cast<app::PlayerKind>(keeper_->GetSelection()),
            .misses = misses_->GetValue()};
}

}  // namespace inkling::gui
