#include <wx/font.h>
#include <wx/settings.h>

#include <array>
#include <string>

#include "gui/platform/widgets_windows.h"
#include "gui/platform/widgets_wx.h"

// After windows.h.
#include <oleacc.h>

// Windows' menu bar is white in any theme, unless the program draws its titles.
namespace inkling::gui::platform {
namespace {

class MenuBarPainter {
public:
    MenuBarPainter() = default;
    MenuBarPainter(const MenuBarPainter&) = delete;
    MenuBarPainter& operator=(const MenuBarPainter&) = delete;
    ~MenuBarPainter() { DeleteObject(background_); }

    void recolour(wxWindow& frame) {
        if (std::exchange(frame_, &frame) == nullptr) {
            filter_messages(frame, [this](auto... message) { return answer(message...); });
        }
        HBRUSH old =
            std::exchange(background_, CreateSolidBrush(gdi_colour(native_theme().palette().bar.fill)));
        adopt_titles();
        DeleteObject(old);
        DrawMenuBar(frame.GetHandle());
    }

private:
    struct Title {
        MSAAMENUINFO spoken;  // first, where a screen reader looks for it
        std::wstring text;
    };

    LRESULT answer(UINT message, WPARAM /*word*/, LPARAM detail, const std::function<LRESULT()>& usual) {
        if (message == WM_NCCALCSIZE) {
            adopt_titles();
        } else if (message == WM_MEASUREITEM && measure(*reinterpret_cast<MEASUREITEMSTRUCT*>(detail))) {
            return TRUE;
        } else if (message == WM_DRAWITEM && draw(*reinterpret_cast<const DRAWITEMSTRUCT*>(detail))) {
            return TRUE;
        }
        const LRESULT result = usual();
        if (message == WM_NCPAINT || message == WM_NCACTIVATE) {
            cover_the_rest();
        }
        return result;
    }

    void adopt_titles() {
        HMENU bar = GetMenu(frame_->GetHandle());
        const MENUINFO look{.cbSize = sizeof look, .fMask = MIM_BACKGROUND, .hbrBack = background_};
        SetMenuInfo(bar, &look);
        for (int index = 0; index < std::min<int>(GetMenuItemCount(bar), std::ssize(titles_)); ++index) {
            std::array<wchar_t, 100> text{};
            if (GetMenuStringW(bar, index, text.data(), text.size(), MF_BYPOSITION) > 0) {
                Title& title = titles_.at(index);
                title.text = text.data();
                title.spoken = {MSAA_MENU_SIG, static_cast<DWORD>(title.text.size()), title.text.data()};
                const MENUITEMINFOW item{.cbSize = sizeof item,
                                         .fMask = MIIM_FTYPE | MIIM_DATA,
                                         .fType = MFT_OWNERDRAW,
                                         .dwItemData = reinterpret_cast<ULONG_PTR>(&title)};
                SetMenuItemInfoW(bar, index, TRUE, &item);
            }
        }
    }

    [[nodiscard]] const Title* title_of(ULONG_PTR data) const {
        for (const Title& title : titles_) {
            if (data == reinterpret_cast<ULONG_PTR>(&title)) {
                return &title;
            }
        }
        return nullptr;
    }

    bool measure(MEASUREITEMSTRUCT& item) const {
        const Title* title = title_of(item.itemData);
        if (title != nullptr) {
            item.itemWidth = frame_->GetTextExtent(wxStripMenuCodes(title->text)).x + frame_->FromDIP(4);
            item.itemHeight = frame_->GetCharHeight();
        }
        return title != nullptr;
    }

    [[nodiscard]] bool draw(const DRAWITEMSTRUCT& item) const {
        const Title* title = title_of(item.itemData);
        if (title == nullptr) {
            return false;
        }
        const Ink ink = native_theme().palette().bar;
        const wxFont font = frame_->GetFont();
        const bool lit = (item.itemState & (ODS_HOTLIGHT | ODS_SELECTED)) != 0;
        RECT rect = item.rcItem;
        SaveDC(item.hDC);
        SetDCBrushColor(item.hDC, gdi_colour(ink.tinted(lit ? 2 : 0)));
        FillRect(item.hDC, &rect, static_cast<HBRUSH>(GetStockObject(DC_BRUSH)));
        SelectObject(item.hDC, font.GetHFONT());
        SetBkMode(item.hDC, TRANSPARENT);
        SetTextColor(item.hDC, gdi_colour(ink.text));
        DrawTextW(item.hDC, title->text.c_str(), -1, &rect,
                  DT_CENTER | DT_VCENTER | DT_SINGLELINE |
                      ((item.itemState & ODS_NOACCEL) != 0 ? DT_HIDEPREFIX : 0));
        RestoreDC(item.hDC, -1);
        return true;
    }

    // What is beside the last title, and the light lines above and below.
    void cover_the_rest() const {
        HWND window = frame_->GetHandle();
        HMENU bar = GetMenu(window);
        RECT last{};
        if (bar == nullptr || GetMenuItemRect(window, bar, GetMenuItemCount(bar) - 1, &last) == FALSE) {
            return;
        }
        const wxPoint origin = frame_->GetScreenPosition();
        const wxPoint corner = frame_->ClientToScreen({0, 0}) - origin;
        const int right = corner.x + frame_->GetClientSize().x;
        const int top = last.top - origin.y;
        HDC context = GetWindowDC(window);
        for (const RECT& part :
             {RECT{last.right - origin.x, top, right, corner.y}, RECT{corner.x, top - 1, right, top},
              RECT{corner.x, corner.y - 1, right, corner.y}}) {
            FillRect(context, &part, background_);
        }
        ReleaseDC(window, context);
    }

    wxWindow* frame_ = nullptr;
    HBRUSH background_ = nullptr;
    std::array<Title, 8> titles_{};
};

}  // namespace

void paint_menu_bar(wxWindow& frame) {
    // Never freed, since the frame has messages until its very end.
    static auto* const painters_of_bars = new std::unordered_map<const wxWindow*, MenuBarPainter>();
    (*painters_of_bars)[&frame].recolour(frame);
}

}  // namespace inkling::gui::platform
