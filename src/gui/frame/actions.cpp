#include "gui/frame/actions.h"

#include <wx/dnd.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>

#include "inkling/app/play/launch.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/about.h"
#include "inkling/gui/pages/archive_dialog.h"
#include "inkling/gui/pages/challenge_dialogs.h"
#include "inkling/gui/pages/hangman_dialog.h"
#include "inkling/gui/pages/history_dialogs.h"
#include "inkling/gui/pages/new_game_dialog.h"
#include "inkling/gui/pages/statistics_dialog.h"
#include "inkling/gui/platform/wx_text.h"
#include "inkling/gui/screens/game_texts.h"

namespace inkling::gui {
namespace {

namespace setting = app::setting;

class FileDrop : public wxFileDropTarget {
public:
    explicit FileDrop(std::function<void(std::filesystem::path)> dropped) : dropped_(std::move(dropped)) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override {
        if (!files.empty()) {
            dropped_(path_of(files[0]));
        }
        return !files.empty();
    }

private:
    std::function<void(std::filesystem::path)> dropped_;
};

}  // namespace

Actions::Actions(MainFrame& frame, AppContext& context) : frame_(&frame), context_(&context) {
    bind_new_games();
    bind_play();
    bind_history();
    bind_view();
    frame.SetDropTarget(new FileDrop([this](const std::filesystem::path& file) {
        frame_->CallAfter(
            [this, file] { frame_->attempt(tr("That list cannot be played"), [&] { open_list(file); }); });
    }));
}

void Actions::bind_run(int first, int count, const std::string& error_title,
                       const std::function<void(int)>& action) {
    const auto carry_out = [this, first, error_title, action](wxCommandEvent& event) {
        frame_->attempt(error_title, [&] { action(event.GetId() - first); });
    };
    frame_->Bind(wxEVT_MENU, carry_out, first, first + count - 1);
    frame_->Bind(wxEVT_BUTTON, carry_out, first, first + count - 1);
}

void Actions::bind(int id, const std::string& error_title, const std::function<void()>& action) {
    bind_run(id, 1, error_title, [action](int) { action(); });
}

void Actions::bind_new_games() {
    const std::string failed = tr("That game cannot be started");
    const std::string bad_list = tr("That list cannot be played");
    const auto open_challenge = [this](const std::string& text) {
        deal({.kind = app::GameKind::challenge,
              .challenge = text,
              .language = frame_->lexicon().sources().language});
    };
    bind(command::today, failed, [this] { deal(puzzles()); });
    bind(command::play_again, failed, [this] { play_again(); });
    bind(command::new_game, failed, [this] { new_game(); });
    bind(command::hangman, failed, [this] { new_hangman(); });
    bind(command::open_challenge, failed, [=, this] { ask_for_challenge(frame_, open_challenge); });
    bind(command::paste_challenge, tr("No challenge was pasted"),
         [=] { open_challenge(pasted_challenge()); });
    bind(command::close_list, failed, [this] { deal(app::practice_request(context_->settings)); });
    bind(command::open_list, bad_list, [this] {
        if (const auto file = ask_for_file(frame_, tr("Open a word list"))) {
            open_list(*file);
        }
    });
    bind_run(command::first_recent_list, app::Settings::kMostRecentLists, bad_list,
             [this](int rank) { open_list(context_->settings.recent_lists().at(rank)); });
}

void Actions::bind_play() {
    const std::string failed = tr("That did not work");
    // A button can be pressed in the moment between the end of its game and its removal.
    const auto while_enabled = [&](int id, const std::function<void(Game&)>& action) {
        bind(id, failed, [this, id, action] {
            if (frame_->GetMenuBar()->IsEnabled(id)) {
                action(*frame_->game());
            }
        });
    };
    while_enabled(command::hint, &Game::hint);
    while_enabled(command::copy_result, &Game::copy_result);
    while_enabled(command::give_up, [this](Game&) { give_up(); });
    while_enabled(command::review, [this](Game&) { frame_->toggle_review(); });
    bind(command::what_i_know, failed, [this] {
        frame_->screen().show_note(frame_->game() ? knowledge_note(frame_->game()->session())
                                                  : frame_->hangman()->knowledge_note());
    });
    bind(command::make_challenge, failed, [this] {
        const Game* game = frame_->game();
        if (make_challenge(frame_, frame_->screen().language(),
                           game && game->session().round().over() ? &game->session().record() : nullptr)) {
            frame_->screen().say(tr("Challenge copied. Paste it to a friend."));
        }
    });
    bind_run(command::first_difficulty, 3, failed,
             [this](int index) { choose_difficulty(static_cast<Difficulty>(index)); });
    bind(command::how_to_play, failed, [this] { how_to_play(); });
    bind(command::about, failed, [this] { show_about(frame_, context_->root); });
    bind(command::quit, failed, [this] { frame_->Close(); });
}

void Actions::bind_history() {
    const std::string failed = tr("That game cannot be opened");
    const auto report = [this](const std::string& outcome) {
        if (!outcome.empty()) {
            frame_->screen().say(outcome);
        }
    };
    bind(command::archive, failed, [this] { archive(); });
    bind(command::statistics, failed, [this] { statistics(); });
    bind(command::export_history, tr("Nothing was exported"),
         [=, this] { report(ask_and_export(frame_, context_->history, context_->dealer.today())); });
    bind(command::import_history, tr("Nothing was imported"),
         [=, this] { report(ask_and_import(frame_, context_->history)); });
    bind(command::other_history, failed, [this] { ask_and_open_history(frame_); });
}

void Actions::bind_view() {
    const std::string failed = tr("That layout cannot be used");
    const auto restyle = [this](const auto& choice, auto value) {
        context_->settings.set(choice, value);
        frame_->apply_theme();
    };
    bind_run(command::first_appearance, 3, failed,
             [=](int index) { restyle(setting::kAppearance, static_cast<app::Appearance>(index)); });
    bind(command::high_contrast, failed,
         [=, this] { restyle(setting::kHighContrast, !frame_->theme().high_contrast); });
    bind(command::shapes, failed, [=, this] { restyle(setting::kShapes, !frame_->theme().shapes); });
    bind(command::reduce_motion, failed, [=, this] {
        // Back at what the system says, it follows the system again.
        const bool wanted = !frame_->theme().reduce_motion;
        const app::Motion fixed = wanted ? app::Motion::reduced : app::Motion::full;
        restyle(setting::kMotion, wanted == platform::system_reduces_motion() ? app::Motion::system : fixed);
    });
    bind(command::own_layout, failed, [this] { choose_layout(""); });
    bind_run(command::first_layout, kBuiltInLayouts.size(), failed,
             [this](int index) { choose_layout(std::string(kBuiltInLayouts[index].file)); });
    bind(command::layout_file, failed, [this] {
        if (!frame_->GetMenuBar()->IsChecked(command::layout_file)) {
            choose_layout("");
        } else if (const auto file = ask_for_file(frame_, tr("Choose a keyboard layout"))) {
            choose_layout(*file);
        }
    });
}

void Actions::deal(const app::GameRequest& request) {
    frame_->open(context_->dealer.deal(request));
}

app::GameRequest Actions::puzzles() const {
    const Game* game = frame_->game();
    return game != nullptr ? app::puzzles_beside(game->session().record(), context_->settings)
                           : app::daily_request(context_->settings);
}

app::GameRequest Actions::current_words() const {
    const app::WordSources& sources = frame_->lexicon().sources();
    return {.language = sources.language, .words = sources.words};
}

void Actions::play_again() {
    if (frame_->hangman() != nullptr) {
        // The first word is known by now, so a keeper who gave it with --secret types the next.
        if (!std::exchange(context_->hangman_words.secrets, {}).empty()) {
            context_->hangman_players.keeper = app::PlayerKind::interactive;
        }
        frame_->open(context_->dealer.deal_hangman(context_->hangman_words, context_->hangman_players));
        return;
    }
    app::GameRequest request = app::same_again(frame_->game()->session().record());
    request.difficulty = frame_->next_difficulty;
    request.show_answer = context_->print_answers && request.kind == app::GameKind::practice;
    deal(request);
}

void Actions::new_game() {
    const Game* game = frame_->game();
    NewGameDialog dialog(frame_, context_->root, context_->settings.recent_lists(),
                         app::dialog_request(game ? &game->session().record() : nullptr, context_->settings),
                         context_->dealer.todays_number());
    dialog.run(tr("Play"), [&] {
        const app::GameRequest request = dialog.request();
        if (const auto seed = dialog.seed(); seed || seeded_by_dialog_) {
            context_->dealer = app::Dealer(context_->root, context_->history, context_->clock, seed);
            seeded_by_dialog_ = seed.has_value();
        }
        deal(request);
        app::remember(context_->settings, request);
        if (request.show_answer) {
            frame_->screen().show_note(
                {tr("Answer"), printable(app::listed(frame_->game()->session().record().spellings))});
        }
    });
}

void Actions::new_hangman() {
    app::Settings& settings = context_->settings;
    app::GameRequest words = current_words();
    if (words.words.empty()) {
        words.length = settings.get(setting::kHangmanLength);
    }
    const app::HangmanRequest remembered{settings.get(setting::kGuesser), settings.get(setting::kKeeper),
                                         settings.get(setting::kMisses)};
    HangmanDialog dialog(frame_, context_->root, settings.recent_lists(), words,
                         frame_->hangman() ? context_->hangman_players : remembered);
    dialog.run(tr("Play"), [&] {
        frame_->open(context_->dealer.deal_hangman(dialog.words(), dialog.players()));
        context_->hangman_words = dialog.words();
        context_->hangman_players = dialog.players();
        settings.set(setting::kGuesser, dialog.players().guesser);
        settings.set(setting::kKeeper, dialog.players().keeper.value_or(app::PlayerKind::simple));
        settings.set(setting::kMisses, dialog.players().misses);
        settings.set(setting::kHangmanLength,
                     dialog.words().length.value_or(settings.get(setting::kHangmanLength)));
    });
}

void Actions::open_list(const std::filesystem::path& file) {
    deal(app::with_remembered(
        {.kind = app::GameKind::practice, .language = current_words().language, .words = file},
        context_->settings));
}

void Actions::choose_difficulty(Difficulty difficulty) {
    context_->settings.set(setting::kDifficulty, difficulty);
    frame_->next_difficulty = difficulty;
    if (frame_->game() != nullptr && !frame_->game()->set_difficulty(difficulty)) {
        frame_->screen().say(tr("This game keeps its rules. The change starts with the next."));
    }
}

void Actions::give_up() {
    const app::GameRecord& game = frame_->game()->session().record();
    if (game.number == context_->dealer.todays_number() && app::countable(game)) {
        wxMessageDialog question(frame_, wx(tr("Give up today's puzzle?")), wx(tr("Give up")),
                                 wxYES_NO | wxNO_DEFAULT | wxICON_QUESTION);
        question.SetExtendedMessage(wx(tr("It counts as a loss and ends your streak.")));
        question.SetYesNoLabels(wx(tr("&Give up")), wx(tr("&Keep playing")));
        if (question.ShowModal() != wxID_YES) {
            return;
        }
    }
    frame_->game()->give_up();
}

void Actions::archive() {
    app::GameRequest request = puzzles();
    const Rules rules = request.rules();
    const app::StatisticsScope scope{
        {app::find_language(context_->root, request.sources().language).code}, rules.length, rules.boards};
    const int today = context_->dealer.todays_number();
    const Game* game = frame_->game();
    request.number = ArchiveDialog(frame_, frame_->theme(), context_->history, scope, today,
                                   game ? game->session().record().number.value_or(today) : today)
                         .choose();
    if (request.number) {
        deal(request);
    }
}

void Actions::statistics() {
    const app::StatisticsScope scope = frame_->game() != nullptr
                                           ? frame_->game()->session().record().scope()
                                           : app::StatisticsScope{frame_->lexicon().list_id()};
    if (const auto past =
            StatisticsDialog(frame_, frame_->theme(), context_->history, scope, context_->dealer.today())
                .choose()) {
        frame_->open(context_->dealer.resume(*past));
    }
}

void Actions::choose_layout(const std::string& layout) {
    std::ignore = context_->read_layout(layout, frame_->screen().language());
    context_->layout = layout;
    context_->settings.set(setting::kLayout, layout);
    frame_->apply_layout();
}

void Actions::how_to_play() {
    frame_->screen().show_note(frame_->game()
                                   ? gui::how_to_play(frame_->game()->session().round().rules())
                                   : how_to_play_hangman(frame_->hangman()->session().game().miss_limit()));
}

}  // namespace inkling::gui
