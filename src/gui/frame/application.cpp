#include "inkling/gui/frame/application.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/init.h>
#include <wx/log.h>
#include <wx/msgdlg.h>

#include <csignal>
#include <cstdio>

#include "gui/frame/actions.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

class DesktopApp : public wxApp {
public:
    // Called while an exception from an event handler is in flight; it must not cross the toolkit's C frames.
    bool OnExceptionInMainLoop() override {
        try {
            throw;
        } catch (const std::exception& error) {
            auto* frame = dynamic_cast<MainFrame*>(GetTopWindow());
            if (frame != nullptr) {
                frame->attempt(tr("That did not work"), [&] { throw Error(printable(error.what())); });
            }
            return frame != nullptr;
        }
    }
};

// The toolkit, for as long as this lives. It never sees the options, which are ours alone.
class Toolkit {
public:
    explicit Toolkit(char* program) : arguments_{program, nullptr} {
        wxApp::SetInstance(new DesktopApp());
        wxLog::EnableLogging(false);
        int count = 1;
        started_ = wxEntryStart(count, arguments_.data());
        if (started_) {
            wxDISABLE_ASSERTS_IN_RELEASE_BUILD();
            wxTheApp->SetAppName("inkling");
            wxTheApp->SetAppDisplayName("Inkling");
            // Nothing here uses idle or update events, and sending them walks hundreds of tiles.
            wxIdleEvent::SetMode(wxIDLE_PROCESS_SPECIFIED);
            wxUpdateUIEvent::SetMode(wxUPDATE_UI_PROCESS_SPECIFIED);
        }
    }
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;
    ~Toolkit() {
        if (started_) {
            wxEntryCleanup();
        }
    }

    [[nodiscard]] bool started() const { return started_; }

private:
    std::array<char*, 2> arguments_;
    bool started_ = false;
};

void show_error_dialog(char* program, const std::string& cause, int status) {
    const Toolkit toolkit(program);
    if (!toolkit.started()) {
        return;
    }
    // A script that is reading the error must not wait for ever for a click.
    wxTimer timeout;
    if (struct stat errors{}; fstat(STDERR_FILENO, &errors) == 0 && S_ISFIFO(errors.st_mode)) {
        timeout.Bind(wxEVT_TIMER, [status](wxTimerEvent&) { std::_Exit(status); });
        timeout.StartOnce(8000);
    }
    wxMessageDialog dialog(nullptr, wx(tr("Inkling cannot start")), "Inkling", wxOK | wxICON_ERROR);
    dialog.SetExtendedMessage(wx(cause));
    dialog.ShowModal();
}

int fail(char* program, const std::exception& error, int status) {
    const std::string cause = printable(error.what());
    std::fputs(fmt::format("inkling: {}\n", cause).c_str(), stderr);
    if (isatty(STDIN_FILENO) == 0 && isatty(STDOUT_FILENO) == 0 && isatty(STDERR_FILENO) == 0) {
        show_error_dialog(program, cause, status);
    }
    return status;
}

void greet(MainFrame& frame, Actions& actions, AppContext& context, const DesktopOptions& options) {
    if (options.hangman && options.hangman->bad_misses) {
        frame.attempt(tr("That limit cannot be used"), [&] { throw Error(*options.hangman->bad_misses); });
    } else if (!context.settings.get(app::setting::kSeenHelp) && frame.game() != nullptr &&
               !frame.screen().has_note()) {
        actions.how_to_play();
        context.settings.set(app::setting::kSeenHelp, true);
    }
}

int play(char* program, const DesktopOptions& options) {
    AppContext context(options);
    auto game = context.first_game(options);
    const Toolkit toolkit(program);
    if (!toolkit.started()) {
        std::fputs(tr("inkling: cannot open a display; inkling-cli plays in the terminal\n").c_str(), stderr);
        return 1;
    }
    start_loading_fonts();
    platform::set_default_icon(context.root / "icon.png");
    auto* frame = new MainFrame(context);
    Actions actions(*frame, context);
    std::visit([frame](auto& session) { frame->open(std::move(session)); }, game);
    greet(*frame, actions, context, options);
    frame->Show();
    return wxTheApp->OnRun();
}

}  // namespace

int run_application(int argc, char** argv) {
    // A closed pipe or a full disk is reported where it happens, and is no reason to end a game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const DesktopOptions options = read_desktop_options(argc, argv);
        if (options.text_to_print) {
            return std::fputs(options.text_to_print->c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? 1 : 0;
        }
        return play(argv[0], options);
    } catch (const UsageError& error) {
        return fail(argv[0], error, 2);
    } catch (const std::exception& error) {
        return fail(argv[0], error, 1);
    }
}

}  // namespace inkling::gui
