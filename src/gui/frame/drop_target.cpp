#include "gui/frame/drop_target.h"

#include <wx/dnd.h>
#include <wx/filename.h>

#include <utility>

#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

class FileOrTextDrop : public wxDropTarget {
public:
    FileOrTextDrop(wxWindow& window, std::function<void(const std::filesystem::path&)> take_file,
                   std::function<void(const std::string&)> take_text)
        : window_(&window), take_file_(std::move(take_file)), take_text_(std::move(take_text)) {
        either_->Add(files_, true);
        either_->Add(text_);
        SetDataObject(either_);
    }

    wxDragResult OnData(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*suggested*/) override {
        if (!GetData()) {
            return wxDragNone;
        }
        if (either_->GetReceivedFormat() == wxDF_FILENAME) {
            if (files_->GetFilenames().empty()) {
                return wxDragNone;
            }
            hand_over_file(files_->GetFilenames()[0]);
        } else if (const wxString text = text_->GetText(); text.StartsWith("file://")) {
            // A file manager may offer its address as text first.
            hand_over_file(wxFileName::URLToFileName(text.BeforeFirst('\n').Trim()).GetFullPath());
        } else {
            window_->CallAfter([take = take_text_, dropped = utf8(text)] { take(dropped); });
        }
        // A move would take the text out of the program that it came from.
        return wxDragCopy;
    }

    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult suggested) override {
        return wxDropTarget::OnDragOver(0, 0, suggested) == wxDragNone ? wxDragNone : wxDragCopy;
    }

private:
    void hand_over_file(const wxString& name) {
        window_->CallAfter([take = take_file_, file = path_of(name)] { take(file); });
    }

    wxWindow* window_;
    std::function<void(const std::filesystem::path&)> take_file_;
    std::function<void(const std::string&)> take_text_;
    // The target owns the first, and that owns the others.
    wxDataObjectComposite* either_ = new wxDataObjectComposite;
    wxFileDataObject* files_ = new wxFileDataObject;
    wxTextDataObject* text_ = new wxTextDataObject;
};

}  // namespace

void accept_drops(wxWindow& window, std::function<void(const std::filesystem::path&)> take_file,
                  std::function<void(const std::string&)> take_text) {
    window.SetDropTarget(new FileOrTextDrop(window, std::move(take_file), std::move(take_text)));
}

}  // namespace inkling::gui
