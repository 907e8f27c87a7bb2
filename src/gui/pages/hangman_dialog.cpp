#include "inkling/gui/pages/hangman_dialog.h"

#include "inkling/core/base/translate.h"

namespace inkling::gui {

HangmanDialog::HangmanDialog(wxWindow* parent, const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& recent_lists,
                             const app::GameRequest& words, const app::HangmanRequest& players)
    : FormDialog(parent, tr("Hangman")),
      guesser_(*this, tr("&Guesser"),
               {{app::PlayerKind::interactive, tr("Interactive: you guess")},
                {app::PlayerKind::simple, tr("Simple: common letters first")},
                {app::PlayerKind::clever, tr("Clever: the likeliest letter")}},
               players.guesser),
      // TRANSLATORS: In Hangman, the player who holds the secret word.
      keeper_(*this, tr("&Keeper"),
              {{app::PlayerKind::interactive, tr("Interactive: you type a word")},
               {app::PlayerKind::simple, tr("Simple: a random word")},
               {app::PlayerKind::clever, tr("Clever: a word that dodges")}},
              players.keeper.value_or(app::PlayerKind::simple)),
      misses_(add_number(tr("&Misses"), 1, kMaxMisses, players.misses)),
      words_(*this, root, recent_lists, words) {
    Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { update(); });
    update();
    guesser_.control()->SetFocus();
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
    return {.guesser = guesser_.value(), .keeper = keeper_.value(), .misses = misses_->GetValue()};
}

}  // namespace inkling::gui
