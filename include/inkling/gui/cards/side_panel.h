#pragma once

#include <wx/scrolwin.h>

#include <string>
#include <vector>

#include "inkling/gui/widgets/button.h"
#include "inkling/gui/widgets/label.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// Hands out the room of a panel's list, from the top down.
class Stack {
public:
    Stack(const Box& room, double unit) : room_(room), unit_(unit) {}

    // In DIPs.
    Box take(double height);
    // In DIPs of the design.
    void skip(double height) { take(height * unit_); }
    // A paragraph, which is hidden while it is empty.
    void add(Label& label, bool bold = false);

    [[nodiscard]] TextStyle text_style() const;
    [[nodiscard]] double width() const { return room_.width; }
    [[nodiscard]] double height() const { return room_.height; }
    [[nodiscard]] double unit() const { return unit_; }

private:
    Box room_;  // its height is what has been taken
    double unit_;
};

// A card beside the board: a title, a list that scrolls, and under it a footnote and buttons.
class SidePanel : public PaintedWindow {
public:
    // How far a button in the list may reach past the list's text, in DIPs of the design.
    static constexpr double kOverhang = 10;

    void add_close_button(wxWindowID id, const std::string& name);
    void add_button(wxWindowID id, const std::string& text);
    void arrange(const Box& box, double unit);

protected:
    SidePanel(wxWindow* parent, const Theme& theme, const std::string& name, const std::string& title);

    // Places the children of `list`.
    virtual void stack(Stack& stack) = 0;
    void rearrange();
    // From now on, text that a large window has enlarged gives that up before the list scrolls.
    void shrink_before_scrolling();
    // Beside the title, or in its place while that is empty.
    Button* add_link();
    // Scrolls no further than it must.
    void bring_into_view(const wxWindow& part);
    // For a screen reader alone.
    void speak(const std::string& text);

    [[nodiscard]] Label& title() const { return *title_; }
    [[nodiscard]] Label& footnote() const { return *footnote_; }
    [[nodiscard]] wxWindow& list() const { return *sheet_; }
    void scroll_to_top() { list_->Scroll(0, 0); }

private:
    void paint(Canvas& canvas) override;
    void arrange_header(const Box& inner);
    // Returns the top of what it placed.
    double arrange_footer(const Box& inner);
    void arrange_list(const Box& box);

    Label* title_;
    wxScrolledWindow* list_;
    // The list's only child. wxGTK cannot scroll a window that has a hidden one.
    PaintedWindow* sheet_;
    Label* footnote_;
    Label* speaker_ = nullptr;
    Button* link_ = nullptr;
    Button* close_ = nullptr;
    std::vector<Button*> buttons_;
    double given_unit_ = 0;
    bool shrinks_ = false;
    bool scrolls_ = false;
    double unit_ = 0;
    double footnote_rule_ = 0;
};

}  // namespace inkling::gui
