#include "gui/screens/game.h"

#include <algorithm>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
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
    : BoardScreen(host),
      session_(std::move(session)),
      archive_(new Button(this, theme(), command::archive, tr("Archive"), Button::Look::link)),
      hint_(new Button(this, theme(), command::hint, tr("Hint"), Button::Look::link)),
      coach_([this](const std::function<void()>& deliver) { CallAfter(deliver); },
             [this](const std::string& cause) { show_coachs_failure(cause); }) {
    keyboard().MoveAfterInTabOrder(hint_);
    card_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { show_card(); });
    begin();
}

void Game::start(app::Session session) {
    drop_side_panel();
    session_ = std::move(session);
    focus_play_area();
    card_timer_.Stop();
    discard(std::exchange(card_, nullptr));
    close_note();
    toast().dismiss();
    keyboard().Show();
    begin();
    announce(app::as_sentence(title()) + " " +
             app::as_sentence(tr_n(rules().length, "{count} letter", "{count} letters", rules().length) +
                              ", " + tr_n(rules().turns, "{count} guess", "{count} guesses", rules().turns)));
}

std::string Game::title() const {
    return app::game_title(session_.record());
}

void Game::begin() {
    begin_row();
    submitted_at_ = {};
    boards().reset(session_.round().rules());
    show_state();
    if (session_.round().over()) {
        show_card();
    } else {
        coach_.prepare(coached());
    }
}

void Game::take(const Input& input) {
    if (input.action == Input::Action::escape && draft().empty()) {
        close_side_panel();
    }
    BoardScreen::take(input);
}

std::vector<Turn*> Game::draft_turns() const {
    return session_.round().over() ? std::vector<Turn*>()
                                   : boards().live_turns(session_.round(), rows_played());
}

std::string Game::spoken_row(int row) const {
    return app::spoken_guess(session_.round(), row);
}

void Game::submit() {
    const auto now = std::chrono::steady_clock::now();
    // The second half of a doubled Enter is no attempt at the new, empty row.
    if (draft().empty() && now - submitted_at_ < Millis(500)) {
        return;
    }
    const Round& round = session_.round();
    const int row = round.turns_used();
    const std::vector<Turn*> turns = draft_turns();
    if (const auto refusal = session_.guess(draft().letters())) {
        say(app::refusal_text(*refusal));
        std::ranges::for_each(turns, &Turn::shake);
        return;
    }
    submitted_at_ = std::chrono::steady_clock::now();
    after_move(theme().reduce_motion ? Millis(0) : kRowFlipTime);
    announce(app::spoken_guess(round, row));
    std::ranges::for_each(turns, &Turn::flip);
    for (int board = 0; board < round.rules().boards; ++board) {
        if (const Clues& clues = round.boards()[board].clues; clues.solved() && clues.size() == row + 1) {
            boards().turn(board, row).bounce(kRowFlipTime);
        }
    }
}

void Game::after_move(Millis card_delay) {
    coach_.cancel();
    toast().dismiss();
    begin_row();
    show_keys(card_delay);
    show_state();
    if (session_.round().over()) {
        focus_play_area();
        card_timer_.StartOnce(std::max(1, static_cast<int>(card_delay.count())));
    } else if (hints_ != nullptr) {
        if (hints_->IsDescendant(FindFocus())) {
            focus_play_area();
        }
        show_hints();
    }
    host().refresh_status();
}

void Game::show_state() {
    show_title(app::title_details(session_, context().dealer.today(), context().history.saving()));
    show_rows();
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
    const app::Ending ending = app::ending_of(session_);
    if (ending.fault) {
        host().report_once(*ending.fault);
    }
    Ending card{
        .heading = ending.heading,
        .reveal = ending.reveal(),
        .definition = ending.words.size() == 1 ? ending.words.front().definition : Definition(),
        .chart = chart_after(session_.record(), ending, context()),
        .buttons = {{command::copy_result, tr("Copy result")}, {command::play_again, tr("Play again")}}};
    if (session_.can_review()) {
        card.buttons.emplace_back(command::review, tr_in("verb", "Review"));
    }
    close_side_panel();
    keyboard().Hide();
    card_ = new ResultCard(this, theme(), card);
    card_->MoveAfterInTabOrder(&boards());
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
    boards().arrange(regions.content, unit);
    keyboard().arrange(session_.round().rules().boards > 2
                           ? regions.keys.centred(std::min(regions.content.width - 28 * unit, 640 * unit),
                                                  regions.keys.height)
                           : regions.keys,
                       boards().columns());
    if (card_ != nullptr) {
        card_->arrange(regions.card, unit);
    }
}

}  // namespace inkling::gui
