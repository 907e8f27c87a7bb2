#include "inkling/gui/pages/challenge_dialogs.h"

#include "inkling/app/play/dealer.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/core/challenge/challenge.h"
#include "inkling/gui/pages/new_game_dialog.h"
#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

Challenge challenge_from(const app::GameRecord& game) {
    Rules rules = game.rules;
    rules.adversary = false;
    return {game.list_id.language, rules, game.secrets};
}

Challenge challenge_from(const Language& language, std::vector<std::string> words, Difficulty difficulty) {
    words.resize(std::max<size_t>(1, words.size()));
    const auto [rules, secrets] =
        app::read_secrets({.secrets = words, .difficulty = difficulty}, language.alphabet, tr("Your word"));
    return {language.code, rules, secrets};
}

std::string code_on_clipboard() {
    try {
        return challenge_code(read_challenge(platform::pasted_text()));
    } catch (const Error&) {
        return "";
    }
}

}  // namespace

std::string pasted_challenge() {
    std::string code = code_on_clipboard();
    if (code.empty()) {
        throw Error(
            tr("The clipboard holds no whole challenge code. Check it for a wrong or missing character."));
    }
    return code;
}

bool make_challenge(wxWindow* parent, const Language& language, const app::GameRecord* finished) {
    FormDialog form(parent, tr("Challenge a friend"));
    enum class Source { finished_game, own_word };
    const ValueChoice<Source> source(
        form, tr_in("where a challenge's word comes from", "&From"),
        {{Source::finished_game, tr("The game just played")}, {Source::own_word, tr("A word of my own")}},
        finished != nullptr ? Source::finished_game : Source::own_word);
    wxTextCtrl* word = form.add_text(tr("&Word"), "");
    const ValueChoice<Difficulty> difficulty(form, tr("&Difficulty"), difficulty_choices(),
                                             Difficulty::normal);
    wxTextCtrl* shown = form.add_text(tr("&Code"), "", wxTE_READONLY);

    const auto own_word = [&] { return finished == nullptr || source.value() == Source::own_word; };
    const auto one_board = [&] { return split_words(word->GetValue()).size() <= 1; };
    const auto code = [&] {
        const Difficulty chosen = one_board() ? difficulty.value() : Difficulty::normal;
        return challenge_code(own_word() ? challenge_from(language, split_words(word->GetValue()), chosen)
                                         : challenge_from(*finished));
    };
    const auto update = [&] {
        form.show_row(word, own_word());
        form.show_row(difficulty.control(), own_word() && one_board());
        try {
            shown->ChangeValue(wx(code()));
        } catch (const Error&) {
            // Half a word is no fault yet; copying says what is missing.
            shown->ChangeValue("");
        }
    };
    for (const auto& change : {wxEVT_CHOICE, wxEVT_TEXT}) {
        form.Bind(change, [&](wxCommandEvent&) { update(); });
    }
    form.show_row(source.control(), finished != nullptr);
    update();
    (finished != nullptr ? static_cast<wxWindow*>(source.control()) : word)->SetFocus();
    form.run(tr("Copy code"), [&] { platform::copy_text(tr("Inkling challenge {code}", code())); });
    return form.GetReturnCode() == wxID_OK;
}

void ask_for_challenge(wxWindow* parent, const std::function<void(const std::string&)>& open) {
    FormDialog form(parent, tr("Open a challenge"));
    wxTextCtrl* code = form.add_text(tr("&Code"), code_on_clipboard());
    code->SetHint(wx(tr("Paste the code or its whole message")));
    code->SetFocus();
    form.run(tr("Play"), [&] { open(utf8(code->GetValue())); });
}

}  // namespace inkling::gui
