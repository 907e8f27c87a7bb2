#include <wx/app.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "gui/platform/widgets_windows.h"
#include "gui/platform/widgets_wx.h"
#include "inkling/gui/platform/dips.h"
#include "inkling/gui/platform/layer.h"
#include "inkling/gui/platform/platform.h"

// After windows.h.
#include <commctrl.h>

namespace inkling::gui::platform {
namespace {

using Painter = std::function<void(Canvas&)>;

// Posted, since Windows forgets a WM_PAINT without a region as soon as wxWidgets peeks at it.
constexpr UINT kShowPicture = WM_APP;

PerWindow<Painter> painters;

PixelBox pixel_box(const wxRect& rect) {
    return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

void show_picture(wxWindow& window);

// A frame's picture. What has changed is painted in memory, back to front, and then copied to the screen.
class Picture {
public:
    Picture() = default;
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture() {
        DeleteDC(sheet_.context);
        DeleteObject(bitmap_);
    }

    void attach(wxWindow& frame) {
        if (std::exchange(frame_, &frame) == nullptr) {
            filter_messages(frame, [&](UINT message, WPARAM, LPARAM detail, const auto& usual) -> LRESULT {
                if (message == kShowPicture) {
                    show_picture(frame);
                    return 0;
                }
                const bool paints = message == WM_PAINT || message == WM_ERASEBKGND;
                return paints ? answer_for_layer(frame, message, detail).value_or(0) : usual();
            });
        }
    }

    void spoil(wxRect rect) {
        constexpr size_t kMostPatches = 100;
        if (rect.IsEmpty() || std::ranges::any_of(spoilt_, [&](wxRect old) { return old.Contains(rect); })) {
            return;
        }
        if (spoilt_.empty()) {
            PostMessageW(frame_->GetHandle(), kShowPicture, 0, 0);
        }
        std::erase_if(spoilt_, [&, many = spoilt_.size() >= kMostPatches](const wxRect& old) {
            const wxRect both = old + rect;
            const bool joins = many || area(both) <= area(old) + area(rect);
            rect = joins ? both : rect;
            return joins;
        });
        spoilt_.push_back(rect);
    }

    void show() {
        const wxRect all(frame_->GetClientSize());
        wxRect reach;
        std::vector<wxRect> patches = std::exchange(spoilt_, {});
        for (wxRect& patch : patches) {
            reach += patch.Intersect(all);
        }
        if (reach.IsEmpty() || !make_room(all.GetSize())) {
            return;
        }
        std::vector<Part> parts;
        list_parts(*frame_, {all, pixel_box(reach), units_per_dip(*frame_)}, parts);
        for (const wxRect& patch : patches) {
            paint(parts, pixel_box(patch));
        }
        copy_to_screen(parts, patches);
    }

private:
    struct Part {
        Painter paint;  // none for one of Windows' own controls
        Placing placing;
        wxWindow* window;
    };

    static double area(const wxRect& rect) { return 1.0 * rect.width * rect.height; }

    static void list_parts(const wxWindow& parent, const Placing& outer, std::vector<Part>& parts) {
        for (wxWindow* child : parent.GetChildren()) {
            if (!child->IsShown() || child->IsTopLevel()) {
                continue;
            }
            wxRect rect = child->GetRect();
            rect.Offset(outer.rect.GetPosition());
            const Placing placing{rect, pixel_box(rect).within(outer.clip), outer.scale};
            if (placing.clip.empty()) {
                continue;
            }
            const Painter* painter = painters.find(*child);
            parts.push_back({painter != nullptr ? Painter(std::cref(*painter)) : Painter(), placing, child});
            list_parts(*child, placing, parts);
            if (child->HasFlag(wxVSCROLL)) {
                parts.push_back(
                    {[child](Canvas& canvas) { paint_scroll_thumbs(*child, canvas); }, placing, child});
            }
        }
    }

    bool make_room(wxSize size) {
        if (size != size_) {
            BITMAPINFO format{.bmiHeader = {sizeof(BITMAPINFOHEADER), size.x, -size.y, 1, 32, BI_RGB}};
            void* memory = nullptr;
            HBITMAP made = CreateDIBSection(nullptr, &format, DIB_RGB_COLORS, &memory, nullptr, 0);
            if (made == nullptr) {
                return false;
            }
            SelectObject(sheet_.context, made);
            DeleteObject(std::exchange(bitmap_, made));
            sheet_.pixels = {{static_cast<Rgb*>(memory), static_cast<size_t>(size.x) * size.y}, size.x};
            size_ = size;
        }
        return true;
    }

    void paint(const std::vector<Part>& parts, const PixelBox& patch) const {
        for (const Part& part : parts) {
            if (const PixelBox clip = part.placing.clip.within(patch); part.paint && !clip.empty()) {
                paint_on(sheet_, {part.placing.rect, clip, part.placing.scale}, part.paint);
            }
        }
    }

    void copy_to_screen(const std::vector<Part>& parts, const std::vector<wxRect>& patches) const {
        // Unlike the usual one, this context reaches under the frame's children.
        HDC screen = GetDCEx(frame_->GetHandle(), nullptr, DCX_CACHE);
        for (const Part& part : parts) {
            if (const auto [left, top, right, bottom] = part.placing.clip; !part.paint) {
                ExcludeClipRect(screen, left, top, right, bottom);
                RedrawWindow(part.window->GetHandle(), nullptr, nullptr, RDW_INVALIDATE | RDW_ERASE);
            }
        }
        for (const wxRect& patch : patches) {
            BitBlt(screen, patch.x, patch.y, patch.width, patch.height, sheet_.context, patch.x, patch.y,
                   SRCCOPY);
        }
        GdiFlush();
        ReleaseDC(frame_->GetHandle(), screen);
    }

    wxWindow* frame_ = nullptr;
    std::vector<wxRect> spoilt_;
    Sheet sheet_{.context = CreateCompatibleDC(nullptr)};
    HBITMAP bitmap_ = nullptr;
    wxSize size_;
};

PerWindow<Picture> pictures;

Picture& picture_of(wxWindow& window) {
    wxWindow& frame = *wxGetTopLevelParent(&window);
    Picture& picture = pictures[frame];
    picture.attach(frame);
    return picture;
}

void spoil(wxWindow& window, wxRect part) {
    if (!window.IsShownOnScreen() || window.IsBeingDeleted()) {
        return;
    }
    for (const wxWindow* above = &window; !above->IsTopLevel(); above = above->GetParent()) {
        const wxRect rect = above->GetRect();
        part.Intersect(wxRect(rect.GetSize())).Offset(rect.GetPosition());
    }
    picture_of(window).spoil(part);
}

void show_picture(wxWindow& window) {
    try {
        if (!wxGetTopLevelParent(&window)->IsBeingDeleted()) {
            picture_of(window).show();
        }
    } catch (const std::exception&) {
        wxTheApp->OnExceptionInMainLoop();
    }
}

// Windows wants part of this window painted.
void paint_now(wxWindow& window) {
    RECT part{};
    if (GetUpdateRect(window.GetHandle(), &part, FALSE) != FALSE) {
        spoil(window, wxRect(part.left, part.top, part.right - part.left, part.bottom - part.top));
        RedrawWindow(window.GetHandle(), &part, nullptr, RDW_VALIDATE | RDW_NOERASE | RDW_ALLCHILDREN);
    }
    RedrawWindow(window.GetHandle(), nullptr, nullptr,
                 RDW_VALIDATE | RDW_NOERASE | RDW_NOFRAME | RDW_NOINTERNALPAINT | RDW_NOCHILDREN);
    show_picture(window);
}

// Windows puts a new child under its elders, which is the order for a screen reader, and the reverse of ours.
bool is_covered(const wxWindow& window, wxPoint on_screen) {
    for (const wxWindow* part = &window; !part->IsTopLevel(); part = part->GetParent()) {
        const wxWindow& parent = *part->GetParent();
        const wxPoint point = parent.ScreenToClient(on_screen);
        const auto& all = parent.GetChildren();
        const auto last = std::find_if(all.rbegin(), all.rend(), [&](const wxWindow* child) {
            return child == part ||
                   (child->IsShown() && !child->IsTopLevel() && child->GetRect().Contains(point));
        });
        if (*last != part || is_on_scroll_track(parent, point)) {
            return true;
        }
    }
    return false;
}

LRESULT CALLBACK call_filter(HWND window, UINT message, WPARAM word, LPARAM detail, UINT_PTR id,
                             DWORD_PTR data) {
    auto* filter = reinterpret_cast<MessageFilter*>(data);
    const auto usual = [&] { return DefSubclassProc(window, message, word, detail); };
    if (message != WM_NCDESTROY) {
        return (*filter)(message, word, detail, std::cref(usual));
    }
    RemoveWindowSubclass(window, call_filter, id);
    delete filter;
    return usual();
}

}  // namespace

void filter_messages(wxWindow& window, MessageFilter filter) {
    const auto kept = reinterpret_cast<UINT_PTR>(new MessageFilter(std::move(filter)));
    SetWindowSubclass(window.GetHandle(), call_filter, kept, kept);
}

void paint_with(wxWindow& window, std::function<void(Canvas&)> paint) {
    painters[window] = std::move(paint);
    leave_nameless(window);
    picture_of(window);
}

void repaint(wxWindow& layer) {
    if (layer.GetHandle() != nullptr) {
        spoil(layer, wxRect(layer.GetSize()));
    }
}

void move_layer(wxWindow& layer, const wxRect& rect) {
    if (layer.IsShown()) {
        spoil(*layer.GetParent(), layer.GetRect() + rect);
    }
    SetWindowPos(layer.GetHandle(), nullptr, rect.x, rect.y, rect.width, rect.height,
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_NOREDRAW | SWP_NOCOPYBITS | SWP_DEFERERASE);
}

std::optional<WXLRESULT> answer_for_layer(wxWindow& layer, WXUINT message, WXLPARAM detail) {
    switch (message) {
    case WM_PAINT:
        paint_now(layer);
        return 0;
    case WM_ERASEBKGND:
        return TRUE;
    case WM_NCCALCSIZE:
        // There is no border, which the usual answer takes long to find out.
        return 0;
    case WM_NCPAINT:
        // It has appeared. One painting does for all its children, which would each be asked in turn.
        repaint(layer);
        RedrawWindow(layer.GetHandle(), nullptr, nullptr,
                     RDW_VALIDATE | RDW_NOERASE | RDW_NOFRAME | RDW_ALLCHILDREN);
        return 0;
    case WM_ENABLE:
        repaint(layer);
        return std::nullopt;
    case WM_GETDLGCODE:
        // Or a panel would take the arrows and Enter, to move the focus as a dialog does.
        return DLGC_WANTALLKEYS | DLGC_WANTARROWS | DLGC_WANTCHARS;
    case WM_NCHITTEST:
        return is_covered(layer, {static_cast<short>(LOWORD(detail)), static_cast<short>(HIWORD(detail))})
                   ? HTTRANSPARENT
                   : HTCLIENT;
    default:
        return std::nullopt;
    }
}

}  // namespace inkling::gui::platform
