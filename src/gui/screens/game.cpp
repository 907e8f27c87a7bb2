#include "gui/screens/game.h"

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

namespace {

StatisticsChart chart_after(const app::GameRecord& game, const app::Ending& ending, AppContext& context) {
    StatisticsChart chart =
        chart_for(context.history, game.scope(), app::statistics_kind(game), context.dealer.today());
    chart.highlight = ending.counted_win;
    return chart;
}

}  // namespace

Game::Game(ScreenHost& host, app::Session session)
    : Screen(host),
      session_(std::move(session)),
      boards_(new Boards(this, theme(),
                         [this](int row, int place) {
                             focus_play_area();
                             if (row == session_.round().turns_used()) {
                                 move_cursor(place);
                             }
                         })),
      archive_(new Button(this, theme(), command::archive, tr("Archive"), Button::Look::link)),
      hint_(new Button(this, theme(), command::hint, tr("Hint"), Button::Look::link)),
      coach_([this](const std::function<void()>& deliver) { CallAfter(deliver); },
             [this](const std::string& cause) {
                 show_note({tr("The coach cannot help here"), cause});
             }) {
    keyboard().MoveAfterInTabOrder(hint_);
    card_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { show_card(); });
    begin();
}

void Game::start(app::Session session) {
    coach_.cancel();
    session_ = std::move(session);
    focus_play_area();
    card_timer_.Stop();
    discard(std::exchange(card_, nullptr));
    discard(std::exchange(review_, nullptr));
    close_note();
    toast().dismiss();
    keyboard().Show();
    begin();
    const Rules& rules = session_.round().rules();
    announce(app::as_sentence(title()) + " " +
             app::as_sentence(tr_n(rules.length, "{count} letter", "{count} letters", rules.length) + ", " +
                              tr_n(rules.turns, "{count} guess", "{count} guesses", rules.turns)));
}

std::string Game::title() const {
    return app::game_title(session_.record());
}

void Game::begin() {
    draft_ = app::Draft(session_.round().rules().length);
    row_read_ = session_.round().turns_used();
    submitted_at_ = {};
    boards_->reset(session_.round().rules());
    show_state();
    if (session_.round().over()) {
        show_card();
    } else {
        coach_.prepare(session_);
    }
}

void Game::take(const Input& input) {
    using Action = Input::Action;
    if (input.action == Action::up || input.action == Action::down) {
        read_row(input.action == Action::up ? -1 : 1);
    }
    if (session_.round().over()) {
        return;
    }
    switch (input.action) {
    case Action::letter:
        return write(input.letter);
    case Action::blank:
        return write(app::Draft::kBlank);
    case Action::enter:
        return submit();
    case Action::left:
        return move_cursor(draft_.cursor() - 1);
    case Action::right:
        return move_cursor(draft_.cursor() + 1);
    case Action::home:
        return move_cursor(0);
    case Action::end:
        return move_cursor(draft_.length());
    case Action::backspace:
        draft_.backspace();
        break;
    case Action::erase:
        draft_.erase();
        break;
    case Action::escape:
        draft_.clear();
        break;
    case Action::up:
    case Action::down:
        return;
    }
    boards_->show(session_.round(), draft_);
}

void Game::write(char32_t letter) {
    const int place = draft_.cursor();
    if (!draft_.type(letter)) {
        return;
    }
    boards_->show(session_.round(), draft_);
    for (Turn* turn : boards_->live_turns(session_.round(), session_.round().turns_used())) {
        turn->letter(place).pop();
    }
}

void Game::move_cursor(int place) {
    if (session_.round().over()) {
        return;
    }
    draft_.move_to(place);
    boards_->show(session_.round(), draft_);
    const int number = draft_.cursor() + 1;
    const char32_t letter = draft_[draft_.cursor()];
    announce(is_letter(letter) ? tr("Letter {number}, {letter}", number, to_utf8(letter))
                               : tr("Letter {number}, empty", number));
}

void Game::read_row(int step) {
    const Round& round = session_.round();
    row_read_ = std::clamp(row_read_ + step, 0, round.turns_used());
    if (row_read_ < round.turns_used()) {
        announce(app::spoken_guess(round, row_read_));
    } else if (!round.over()) {
        announce(draft_.empty() ? tr("Guess {number} of {turns}: empty", row_read_ + 1, round.rules().turns)
                                : tr("Guess {number} of {turns}: {letters}", row_read_ + 1,
                                     round.rules().turns, draft_.letters()));
    }
}

void Game::submit() {
    const auto now = std::chrono::steady_clock::now();
    // The second half of a doubled Enter is no attempt at the new, empty row.
    if (draft_.empty() && now - submitted_at_ < Millis(500)) {
        return;
    }
    const Round& round = session_.round();
    const int row = round.turns_used();
    const std::vector<Turn*> turns = boards_->live_turns(round, row);
    if (const auto refusal = session_.guess(draft_.letters())) {
        say(app::refusal_text(*refusal));
        std::ranges::for_each(turns, &Turn::shake);
        return;
    }
    submitted_at_ = std::chrono::steady_clock::now();
    row_read_ = row + 1;
    after_move(theme().reduce_motion ? Millis(0) : kRowFlipTime);
    announce(app::spoken_guess(round, row));
    std::ranges::for_each(turns, &Turn::flip);
    for (int board = 0; board < round.rules().boards; ++board) {
        if (const Clues& clues = round.boards()[board].clues; clues.solved() && clues.size() == row + 1) {
            boards_->turn(board, row).bounce(kRowFlipTime);
        }
    }
}

void Game::after_move(Millis card_delay) {
    coach_.cancel();
    toast().dismiss();
    draft_.clear();
    show_keys(card_delay);
    show_state();
    if (session_.round().over()) {
        focus_play_area();
        card_timer_.StartOnce(std::max(1, static_cast<int>(card_delay.count())));
    }
    host().refresh_status();
}

void Game::show_state() {
    show_title(app::title_details(session_, context().dealer.today(), context().history.saving()));
    boards_->show(session_.round(), draft_);
    hint_->Show(session_.can_hint());
}

void Game::show_keys(Millis delay) {
    const auto marks_of = [this](char32_t letter) {
        std::vector<KeyMark> marks;
        for (const Board& board : session_.round().boards()) {
            marks.push_back({board.clues.best_mark(letter), board.clues.solved()});
        }
        return marks;
    };
    keyboard().show(marks_of, delay);
}

void Game::show_card() {
    card_timer_.Stop();
    if (card_ != nullptr) {
        return;
    }
    keyboard().Hide();
    const app::Ending ending = app::ending_of(session_);
    Ending card{
        .heading = ending.heading,
        .reveal = ending.reveal(),
        .definition = ending.words.size() == 1 ? ending.words.front().definition : Definition(),
        .chart = chart_after(session_.record(), ending, context()),
        .buttons = {{command::copy_result, tr("Copy result")}, {command::play_again, tr("Play again")}}};
    if (session_.can_review()) {
        card.buttons.emplace_back(command::review, tr_in("verb", "Review"));
    }
    card_ = new ResultCard(this, theme(), card);
    card_->MoveAfterInTabOrder(boards_);
    show_time(new_puzzle_);
    arrange();
    card_->Show();
}

void Game::show_time(std::optional<int> new_puzzle) {
    const bool button_changed = std::exchange(new_puzzle_, new_puzzle) != new_puzzle;
    archive_->SetId(new_puzzle ? command::today : command::archive);
    archive_->set_text(new_puzzle ? tr("New puzzle") : tr("Archive"));
    archive_->set_look(new_puzzle ? Button::Look::primary : Button::Look::link);
    if (card_ != nullptr) {
        card_->set_countdown(new_puzzle ? tr("Puzzle {number} is ready", *new_puzzle)
                                        : app::countdown(context().clock()));
    }
    if (button_changed) {
        arrange();
    }
}

double Game::side_width() const {
    const Box all = bounds_of(*this);
    return review_ == nullptr ? 0
                              : std::round(std::min(std::max(all.width * 0.42, 190.0), all.height * 0.62));
}

double Game::archive_width(double unit) const {
    return std::max((new_puzzle_ ? 94 : 66) * unit, archive_->natural_width(32 * unit));
}

double Game::title_margin(double unit) const {
    return std::max(Screen::title_margin(unit), archive_width(unit) + 2 * unit);
}

void Game::arrange_parts(const Regions& regions) {
    const double unit = regions.unit;
    const double top = 12 * unit;
    place(*archive_, {regions.header.x, top, archive_width(unit), 32 * unit});
    const double hint_width = std::max(46 * unit, hint_->natural_width(32 * unit));
    place(*hint_, {regions.header.right() - hint_width, top, hint_width, 32 * unit});
    boards_->arrange(regions.content, unit);
    keyboard().arrange(session_.round().rules().boards > 2
                           ? regions.keys.centred(std::min(regions.content.width - 28 * unit, 640 * unit),
                                                  regions.keys.height)
                           : regions.keys,
                       boards_->columns());
    if (card_ != nullptr) {
        card_->arrange(regions.card, unit);
    }
    if (review_ != nullptr) {
        const double margin = bounds_of(*this).height - regions.card.bottom();
        const Box side{regions.content.width, margin, side_width() - margin, regions.card.bottom() - margin};
        review_->arrange(side, std::clamp(side.width / 320, 0.7, std::max(0.7, unit * 1.05)));
    }
}

}  // namespace inkling::gui
