#pragma once

#include <wx/scrolwin.h>
#include <wx/window.h>

#include <optional>

// The classes of the windows that `paint_with` paints.
namespace inkling::gui::platform {

#ifdef __WXMSW__

void repaint(wxWindow& layer);
void move_layer(wxWindow& layer, const wxRect& rect);
// Nothing for a message that is left to wxWidgets.
std::optional<WXLRESULT> answer_for_layer(wxWindow& layer, WXUINT message, WXLPARAM detail);
void add_scroll_thumbs(wxWindow& layer, wxScrollHelper& scrolling);

// Windows' child windows are opaque, and each paints in its own time. So these paint nothing: they say what
// has changed, and their frame shows all of it at once.
template <typename Base>
class Layer : public Base {
public:
    Layer() = default;
    // Not by the base's constructor, in which the window's first messages would pass this class by.
    Layer(wxWindow* parent, wxWindowID id, const wxPoint& corner, const wxSize& size, long style) {
        Base::Create(parent, id, corner, size, style);
    }

    void Refresh(bool /*erase*/ = true, const wxRect* /*part*/ = nullptr) override { repaint(*this); }

    WXLRESULT MSWWindowProc(WXUINT message, WXWPARAM word, WXLPARAM detail) override {
        const auto answer = answer_for_layer(*this, message, detail);
        return answer ? *answer : Base::MSWWindowProc(message, word, detail);
    }

protected:
    void DoMoveWindow(int x, int y, int width, int height) override {
        move_layer(*this, {x, y, width, height});
    }
};

// With painted thumbs, since Windows' scrollbars cannot take the theme's colours.
template <typename Base>
class ScrollingLayer : public Layer<Base> {
public:
    ScrollingLayer(wxWindow* parent, wxWindowID id, const wxPoint& corner, const wxSize& size,
                   long style = wxScrolledWindowStyle) {
        Base::Create(parent, id, corner, size, style);
        add_scroll_thumbs(*this, *this);
    }

    [[nodiscard]] WXDWORD MSWGetStyle(long style, WXDWORD* extended) const override {
        return Base::MSWGetStyle(style & ~wxScrolledWindowStyle, extended);
    }
    void SetScrollbar(int /*axis*/, int /*place*/, int /*thumb*/, int /*range*/, bool /*refresh*/) override {
        repaint(*this);
    }
    void SetScrollPos(int /*axis*/, int /*place*/, bool /*refresh*/) override {}

    void ScrollWindow(int across, int down, const wxRect* /*part*/) override {
        for (wxWindow* child : Base::GetChildren()) {
            child->Move(child->GetPosition() + wxPoint(across, down), wxSIZE_ALLOW_MINUS_ONE);
        }
    }
};

#else

template <typename Base>
using Layer = Base;
template <typename Base>
using ScrollingLayer = Base;

#endif

}  // namespace inkling::gui::platform
