#pragma once

#include <wx/window.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "inkling/gui/screens/app_context.h"
#include "inkling/gui/widgets/theme.h"

namespace inkling::gui {

class Screen;
class ScreenHost;

// A game that has been dealt, and has no window yet.
struct DealtGame {
    std::shared_ptr<const app::Lexicon> lexicon;
    int boards = 1;
    bool side_panel = false;    // it opens with one
    std::vector<Word> answers;  // those that --show-answer prints
    // Makes its screen, or starts it on the one that is showing (which may be null) and returns that.
    std::function<Screen*(ScreenHost& host, Screen* showing)> show;
};

// What a screen may ask of the window that holds it.
class ScreenHost {
public:
    virtual ~ScreenHost() = default;

    [[nodiscard]] virtual wxWindow& window() = 0;
    [[nodiscard]] virtual AppContext& context() const = 0;
    [[nodiscard]] virtual const Theme& theme() const = 0;
    [[nodiscard]] virtual Screen& screen() const = 0;

    // Throws Error, with the game on screen untouched, if the new one cannot be shown.
    virtual void open(const DealtGame& game) = 0;
    // After anything that the menus or the history's warnings may reflect.
    virtual void refresh_status() = 0;
    // A fault that costs no game, such as an unreadable file of meanings. It goes to standard error.
    virtual void report_once(const std::string& fault) = 0;
    virtual void make_room_for_side_panel(bool shown) = 0;
};

}  // namespace inkling::gui
