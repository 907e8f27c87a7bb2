// The least that any wxWidgets program costs: what desktop_speed.py measures Inkling against.
#include <wx/app.h>
#include <wx/frame.h>

namespace {

class EmptyApp : public wxApp {
public:
    bool OnInit() override {
        auto* frame = new wxFrame(nullptr, wxID_ANY, "Empty");
        frame->SetClientSize(470, 688);
        return frame->Show();
    }
};

}  // namespace

int main(int argc, char** argv) {
    wxApp::SetInstance(new EmptyApp());
    return wxEntry(argc, argv);
}
