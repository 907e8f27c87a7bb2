#include "gui/frame/actions.h"

#include <wx/dnd.h>
#include <wx/menu.h>

#include <algorithm>

#include "gui/frame/menus.h"
#include "inkling/app/play/launch.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/about.h"
#include "inkling/gui/pages/archive_dialog.h"
#include "inkling/gui/pages/challenge_dialogs.h"
#include "inkling/gui/pages/list_page.h"
#include "inkling/gui/pages/statistics_page.h"
#include "inkling/gui/pages/word_choices.h"
#include "inkling/gui/platform/wx_text.h"
#include "inkling/gui/screens/ways_to_play.h"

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
            [this, file] { frame_->attempt(tr("That list cannot be played"), [&] { take_file(file); }); });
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
              .language = screen().lexicon().sources().language});
    };
    bind(command::archive, failed, [this] { archive(); });
    bind(command::statistics, failed, [this] { show_statistics(*frame_); });
    bind(command::today, failed, [this] { deal(puzzles()); });
    bind(command::play_again, failed, [this] { screen().play_again(); });
    int id = command::first_way_to_play;
    for (const WayToPlay& way : ways_to_play()) {
        bind(id++, failed, [this, ask_and_open = way.ask_and_open] { ask_and_open(*frame_); });
    }
    bind(command::open_challenge, failed, [=, this] { ask_for_challenge(frame_, open_challenge); });
    bind(command::paste_challenge, tr("No challenge was pasted"), [=, this] {
        if (screen().offers(command::paste_colours)) {
            paste_colours();
        } else {
            take_pasted_text();
        }
    });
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
    const auto pass_to_screen = [&](int id) {
        bind(id, failed, [this, id] {
            // A button can be pressed in the moment between the end of its game and its removal.
            if (screen().offers(id)) {
                screen().carry_out(id);
            }
        });
    };
    std::ranges::for_each(kScreenCommands, pass_to_screen);
    pass_to_screen(command::change_choices);
    pass_to_screen(command::close_hints);
    bind(command::paste_colours, failed, [this] { paste_colours(); });
    for (const auto& choice : kCoachCommands) {
        bind(choice.first, failed, [this, coach = choice.second] {
            context_->coach = coach;
            context_->settings.set(setting::kCoach, coach);
            screen().coach_changed();
        });
    }
    bind(command::what_i_know, failed, [this] { screen().show_note(screen().what_i_know()); });
    bind(command::make_challenge, failed, [this] {
        const app::GameRecord* game = screen().record();
        if (make_challenge(frame_, screen().language(), game && game->replay().over() ? game : nullptr)) {
            screen().say(tr("Challenge copied. Paste it to a friend."));
        }
    });
    bind(command::how_to_play, failed, [this] { screen().show_note(screen().how_to_play()); });
    bind(command::about, failed, [this] { show_about(frame_, context_->root); });
    bind(command::quit, failed, [this] { frame_->Close(); });
}

void Actions::bind_view() {
    const std::string failed = tr("That layout cannot be used");
    const auto restyle = [this](const auto& choice, auto value) {
        context_->settings.set(choice, value);
        frame_->apply_theme();
    };
    for (const auto& look : kAppearanceCommands) {
        bind(look.first, failed, [=] { restyle(setting::kAppearance, look.second); });
    }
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
            choose_layout(path_text(*file));
        }
    });
}

void Actions::deal(const app::GameRequest& request) {
    frame_->open(word_game(context_->dealer.deal(request)));
}

app::GameRequest Actions::puzzles() const {
    return app::puzzles_beside(screen().record(), context_->settings);
}

void Actions::open_list(const std::filesystem::path& file) {
    preview_list(*frame_, app::list_request(file, screen().lexicon().sources(), context_->settings),
                 [this](const app::GameRequest& request) { deal(request); });
}

void Actions::open_pasted_challenge() {
    deal({.kind = app::GameKind::challenge,
          .challenge = pasted_challenge(),
          .language = screen().lexicon().sources().language});
}

void Actions::paste_colours() {
    // Keys are handled while the clipboard is awaited, so the screen is asked for only afterwards.
    const std::string text = platform::pasted_text();
    screen().paste_colours(text);
}

void Actions::archive() {
    app::GameRequest request = puzzles();
    const int today = context_->dealer.todays_number();
    const app::GameRecord* game = screen().record();
    request.number =
        ArchiveDialog(frame_, frame_->theme(), context_->history, context_->dealer.series_of(request), today,
                      game ? game->number.value_or(today) : today)
            .choose();
    if (request.number) {
        deal(request);
    }
}

void Actions::choose_layout(const std::string& layout) {
    std::ignore = context_->read_layout(layout, screen().language());
    context_->layout = layout;
    context_->settings.set(setting::kLayout, layout);
    frame_->apply_layout();
}

}  // namespace inkling::gui
