#include "gui/frame/main_frame.h"

#include <fmt/format.h>

#include <cstdio>

#include "gui/frame/menus.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

Theme chosen_theme(const app::Settings& settings) {
    const app::Appearance appearance = settings.get(app::setting::kAppearance);
    const app::Motion motion = settings.get(app::setting::kMotion);
    return {.dark = appearance == app::Appearance::system ? platform::system_is_dark()
                                                          : appearance == app::Appearance::dark,
            .high_contrast = settings.get(app::setting::kHighContrast),
            .shapes = settings.get(app::setting::kShapes),
            .reduce_motion = motion == app::Motion::system ? platform::system_reduces_motion()
                                                           : motion == app::Motion::reduced};
}

void print_answer(const std::string& word) {
    std::puts(fmt::format("Answer: {}", word).c_str());
    std::fflush(stdout);
}

}  // namespace

MainFrame::MainFrame(AppContext& context)
    : wxFrame(nullptr, wxID_ANY, "Inkling"), context_(&context), day_(context.dealer.todays_number()) {
    theme_ = chosen_theme(context.settings);
    platform::style_native_parts(theme_);
    SetMenuBar(make_menus());
    size_.emplace(*this, context.settings);
    platform::on_system_style_change(*this, [this] { CallAfter([this] { apply_theme(); }); });
    minute_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { watch_the_date(); });
    // A frame fills itself only with an only child, and a discarded screen lingers for a moment.
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        if (game_ != nullptr || hangman_ != nullptr) {
            screen().SetSize(GetClientSize());
        }
        event.Skip();
    });
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        size_->save();
        event.Skip();
    });
}

// The screens paint from theme_, so they must go before it does.
MainFrame::~MainFrame() {
    delete game_;
    delete hangman_;
}

Screen& MainFrame::screen() const {
    return game_ != nullptr ? static_cast<Screen&>(*game_) : *hangman_;
}

const app::Lexicon& MainFrame::lexicon() const {
    return game_ != nullptr ? game_->session().lexicon() : hangman_->session().lexicon();
}

void MainFrame::open(app::Session session) {
    const inkling::Layout layout = context_->layout_for(session.lexicon().language());
    const app::GameRecord record = session.record();
    size_->suit_boards(record.rules.boards);
    discard(std::exchange(hangman_, nullptr));
    if (game_ != nullptr) {
        game_->start(std::move(session));
    } else {
        game_ = new Game(this, theme_, context_->history, context_->clock, std::move(session),
                         [this] { refresh_status(); });
    }
    next_difficulty = record.rules.difficulty;
    if (record.number == new_puzzle_) {
        new_puzzle_.reset();
    }
    if (context_->print_answers && record.answer_shown) {
        for (const Word& secret : record.secrets) {
            print_answer(secret.text());
        }
    }
    present(app::game_title(record), layout);
}

void MainFrame::open(app::HangmanSession session) {
    const inkling::Layout layout = context_->layout_for(session.lexicon().language());
    if (context_->print_answers && session.game().begun() && session.keeper() != app::PlayerKind::clever) {
        print_answer(session.game().secret().text());
    }
    size_->suit_boards(1);
    discard(std::exchange(game_, nullptr));
    discard(std::exchange(hangman_, nullptr));
    hangman_ = new HangmanScreen(this, theme_, std::move(session));
    present(tr("Hangman"), layout);
}

void MainFrame::present(const std::string& title, const inkling::Layout& layout) {
    const std::string list = lexicon().list_id().list;
    SetTitle(wx(list.empty() ? tr("Inkling - {}", title) : tr("Inkling - {} - {}", title, list)));
    screen().SetSize(GetClientSize());
    screen().set_layout(layout);
    screen().focus_play_area();
    if (lexicon().own_list()) {
        context_->settings.add_recent_list(lexicon().sources().words);
    }
    // The list is read again for every game, and its faults are news only once.
    if (const auto warnings = lexicon().warnings(); std::exchange(list_warnings_, warnings) != warnings) {
        show_warnings(tr("Skipped in the word list"), warnings);
    }
    watch_the_date();
    refresh_status();
}

void MainFrame::show_warnings(const std::string& title, const std::vector<std::string>& warnings) const {
    for (const std::string& warning : warnings) {
        std::fputs(fmt::format("inkling: {}\n", warning).c_str(), stderr);
    }
    if (!warnings.empty()) {
        screen().show_note({title, fmt::format("{}", fmt::join(warnings, "\n"))});
    }
}

void MainFrame::refresh_status() {
    update_menus(*GetMenuBar(),
                 {.round = game_ != nullptr ? &game_->session().round() : nullptr,
                  .next_difficulty = next_difficulty,
                  .own_list = lexicon().own_list(),
                  .layout = context_->layout},
                 context_->settings, theme_);
    show_warnings(tr("Your history"), context_->history.take_warnings());
}

void MainFrame::attempt(const std::string& title, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        show_warnings(title, {error.what()});
    }
    refresh_status();
}

void MainFrame::apply_theme() {
    if (const Theme chosen = chosen_theme(context_->settings); chosen != theme_) {
        theme_ = chosen;
        platform::style_native_parts(theme_);
        Refresh();
        refresh_status();
    }
}

void MainFrame::apply_layout() {
    screen().focus_play_area();
    screen().set_layout(context_->layout_for(screen().language()));
}

void MainFrame::toggle_review() {
    const bool shown = !game_->review_shown();
    size_->suit_side_panel(shown);
    game_->show_review(shown);
}

void MainFrame::watch_the_date() {
    if (const int today = context_->dealer.todays_number(); std::exchange(day_, today) < today) {
        const bool on_screen = game_ != nullptr && game_->session().record().number == today &&
                               !game_->session().record().ahead_of_time();
        if (!on_screen) {
            new_puzzle_ = today;
            screen().say(tr("Puzzle {} is ready (Ctrl+D)", today));
        }
    }
    if (game_ != nullptr) {
        game_->show_time(new_puzzle_);
    }
    // Each minute rather than once at midnight, since timers stand still while the machine sleeps.
    const auto into_minute = context_->clock().time_since_epoch() % std::chrono::minutes(1);
    minute_.StartOnce(static_cast<int>((Millis(60'050) - into_minute).count()));
}

}  // namespace inkling::gui
