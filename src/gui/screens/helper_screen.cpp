#include "gui/screens/helper_screen.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/widgets/commands.h"

namespace inkling::gui {
namespace {

using HelperStage = app::HelperStatus::Stage;

void add_helpers_buttons(SidePanel& panel) {
    panel.add_button(command::paste_colours, tr("Paste colours"));
    panel.add_button(command::review, tr_in("verb", "Review"));
}

}  // namespace

DealtGame HelperScreen::deal_at_launch(AppContext& context, const DesktopOptions& options) {
    const app::HelperSession session(context.root, context.in_players_language(options));
    return {.lexicon = session.shared_lexicon(),
            .side_panel = true,
            .show = [session](ScreenHost& host, Screen*) { return new HelperScreen(host, session); }};
}

HelperScreen::HelperScreen(ScreenHost& host, app::HelperSession session)
    : BoardScreen(host),
      session_(std::move(session)),
      advice_(new AdvicePanel(this, theme(),
                              {.chosen =
                                   [this](const Word& word) {
                                       session_.note_suggestion(word);
                                       type_word(word);
                                   }})),
      again_(new Button(this, theme(), command::play_again, tr("Start again"), Button::Look::link)),
      coach_([this](const std::function<void()>& deliver) { CallAfter(deliver); },
             [this](const std::string& cause) {
                 review_ != nullptr ? review_->show_failure(cause) : advice_->show_failure(cause);
             }) {
    add_helpers_buttons(*advice_);
    header().adopt(*again_);
    header().follow_in_tab_order(*advice_);
    boards().reset(rules());
    platform::set_description(
        boards(), tr("Type a guess and press Enter. The digit keys then change the colours of its tiles."));
    begin_row();
    follow("");
}

std::string HelperScreen::title() const {
    return tr("Helper");
}

Note HelperScreen::how_to_play() const {
    return {tr("How to use the Helper"),
            tr("Playing somewhere else? Type each guess here and press Enter. Then click its tiles, or press "
               "their numbers, until they have the colours that you were given. Backspace takes a row "
               "back.\nFor a review of a finished game, copy its result, press Paste colours and type your "
               "guesses. Nothing here is stored or counted.")};
}

Note HelperScreen::what_i_know() const {
    const std::vector<std::string> facts =
        status_.stage == HelperStage::clash
            ? status_.details
            : app::what_i_know(session_.clues(), rules().length, language().alphabet);
    return {tr("What I know"), fmt::to_string(fmt::join(facts, "\n")), std::nullopt,
            status_.stage == HelperStage::clash
                ? std::vector<app::KnownLetters>()
                : std::vector{app::known_letters(session_.clues(), rules().length, language().alphabet)}};
}

void HelperScreen::play_again() {
    close_note();
    focus_play_area();
    session_.clear();
    begin_row();
    follow(tr("The board is empty."));
}

bool HelperScreen::offers(int command) const {
    return command == command::paste_colours || command == command::review;
}

void HelperScreen::carry_out(int /*command*/) {
    if (review_ != nullptr) {
        review_->focus_first_row();
    } else {
        say(status_.stage == HelperStage::clash ? tr("There is no review while the marks clash")
                                                : tr("The review comes once a row is all green"));
    }
}

void HelperScreen::take(const Input& input) {
    using Action = Input::Action;
    const auto no_room = session_.no_room();
    if (input.action == Action::digit) {
        // 0 follows 9 on the keyboard, so it is the tenth.
        step({rows_played() - 1, (static_cast<int>(input.letter - U'0') + 9) % 10});
    } else if (input.action == Action::backspace && (draft().empty() || no_room)) {
        take_back();
    } else if (input.action == Action::letter && no_room) {
        say(*no_room);
    } else {
        BoardScreen::take(input);
    }
}

void HelperScreen::submit() {
    if (draft().empty() && rows_played() > 0) {
        return;
    }
    if (const auto refusal = session_.add(draft().letters())) {
        return refuse(*refusal);
    }
    boards().turn(0, rows_played() - 1).hold_still();
    begin_row();
    follow(spoken_row(rows_played() - 1));
}

void HelperScreen::step(TilePlace tile) {
    if (const auto refusal = session_.step(tile)) {
        say(*refusal);
        return;
    }
    close_note();
    const Clue& row = session_.rows()[tile.row];
    follow(app::as_sentence(
        fmt::format("{}, {}", to_utf8(row.guess[tile.place]), app::colour_name(row.marks[tile.place]))));
    sounds().flip(row.marks[tile.place]);
    boards().turn(0, tile.row).letter(tile.place).pop();
    boards().keep_in_view(tile.row);
}

void HelperScreen::take_back() {
    const std::string spoken =
        rows_played() == 0 ? "" : tr("{word} is taken back.", session_.rows().back().guess.text());
    session_.take_back();
    begin_row();
    follow(spoken);
}

void HelperScreen::paste_colours(const std::string& text) {
    close_note();
    if (const auto refusal = session_.paste(text)) {
        say(*refusal);
        return;
    }
    focus_play_area();
    const bool waiting = session_.pasted(rows_played()).has_value();
    follow(waiting ? "" : tr("Colours pasted."));
    if (waiting) {
        say(tr("Colours pasted. Now type the guesses."));
    }
}

void HelperScreen::follow(const std::string& spoken) {
    toast().dismiss();
    status_ = session_.status(context().coach);
    show_details();
    show_rows();
    keyboard_changed();
    ask_the_coach();
    if (!spoken.empty()) {
        announce(fmt::format("{} {} {}", spoken, app::as_sentence(status_.heading),
                             fmt::join(status_.details, " ")));
    }
}

void HelperScreen::ask_the_coach() {
    coach_.cancel();
    if (side_panel()->IsDescendant(FindFocus())) {
        focus_play_area();
    }
    const bool was_solved = review_ != nullptr;
    const bool solved = status_.stage == HelperStage::solved;
    discard(std::exchange(review_, nullptr));
    advice_->Show(!solved);
    advice_->clear_suggestions(status_.stage == HelperStage::open ? tr("Thinking…") : "");
    advice_->show_count(status_.heading, status_.details, status_.fitting);
    const app::CoachedGame game = session_.coached(context().coach);
    if (solved) {
        review_ = new ReviewPanel(this, theme());
        review_->MoveAfterInTabOrder(advice_);
        add_helpers_buttons(*review_);
        coach_.review(game, [this, game](const app::Review& review) {
            review_->show(review, game);
            review_->speak_summary();
        });
    } else if (status_.stage == HelperStage::open) {
        coach_.hint(game, [this, game](const app::Advice& advice, bool last) {
            advice_->suggest(advice, game, last);
        });
    }
    if (solved || was_solved) {
        arrange();
    }
}

void HelperScreen::show_details() {
    std::vector details{rows_played() == 0 ? tr("Type a guess from your game")
                                           : tr("Click a tile to change its colour")};
    if (lexicon().own_list()) {
        details.push_back(printable(lexicon().list_id().list));
    } else if (lexicon().list_id() != app::ListId()) {
        details.push_back(printable(language().name));
    }
    if (rules().difficulty != Difficulty::normal) {
        details.push_back(rules().difficulty == Difficulty::hard ? tr("hard mode") : tr("ultra mode"));
    }
    show_title(details);
}

std::vector<Turn*> HelperScreen::draft_turns() const {
    return session_.no_room() ? std::vector<Turn*>() : std::vector{&boards().turn(0, rows_played())};
}

std::string HelperScreen::spoken_row(int row) const {
    const Clue& clue = session_.rows()[row];
    return fmt::format("{} {}", tr("Guess {number}, {word}.", row + 1, clue.guess.text()),
                       app::as_sentence(app::spoken_marks(clue)));
}

Face HelperScreen::face_of(TilePlace tile, bool drafting) const {
    if (tile.row < rows_played()) {
        const Clue& row = session_.rows()[tile.row];
        return {.letter = row.guess[tile.place],
                .mark = row.marks[tile.place],
                .clashes = std::ranges::count(status_.clashing, tile) > 0};
    }
    const auto pasted = session_.pasted(tile.row);
    const bool typing = drafting && tile.row == rows_played();
    return {.letter = typing ? draft()[tile.place] : U'\0',
            .mark = pasted ? std::optional((*pasted)[tile.place]) : std::nullopt,
            .cursor = typing && tile.place == draft().cursor()};
}

void HelperScreen::show_rows() {
    const bool drafting = !session_.no_room();
    for (int row = 0; row < rules().turns; ++row) {
        for (int place = 0; place < rules().length; ++place) {
            boards().turn(0, row).letter(place).show(face_of({row, place}, drafting));
        }
    }
    boards().keep_in_view(rows_played() - (drafting ? 0 : 1));
}

void HelperScreen::keyboard_changed() {
    keyboard().show(session_.clues());
}

SidePanel* HelperScreen::side_panel() const {
    return review_ != nullptr ? static_cast<SidePanel*>(review_) : advice_;
}

void HelperScreen::arrange_parts(const Regions& regions) {
    boards().arrange(regions.content, regions.unit);
    keyboard().arrange(regions.keys, 1);
}

}  // namespace inkling::gui
