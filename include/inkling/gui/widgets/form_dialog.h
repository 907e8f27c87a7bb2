#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <functional>
#include <string>
#include <vector>

namespace inkling::gui {

// A dialog of labelled rows. In a label, & marks the mnemonic; choices and messages are plain text.
class FormDialog : public wxDialog {
public:
    FormDialog(wxWindow* parent, const std::string& title);

    wxChoice* add_choice(const std::string& label, const std::vector<std::string>& choices, int chosen);
    wxSpinCtrl* add_number(const std::string& label, int least, int most, int value);
    wxTextCtrl* add_text(const std::string& label, const std::string& text, long style = 0);
    wxCheckBox* add_check(const std::string& label, bool checked);

    // With its label.
    void show_row(wxWindow* control, bool shown);

    // Runs the dialog. An Error thrown by `attempt` is shown in it, and it stays open.
    void run(const std::string& action, const std::function<void()>& attempt);
    void show_message(const std::string& text);

private:
    wxStaticText* add_label(const std::string& label);
    void add_control(const wxStaticText* label, wxWindow* control);

    wxFlexGridSizer* rows_;
    wxStaticText* message_;
};

}  // namespace inkling::gui
