#include "inkling/gui/widgets/form_dialog.h"

#include <wx/button.h>

#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

constexpr int kFormMargin = 18;
constexpr int kControlWidth = 250;

}  // namespace

FormDialog::FormDialog(wxWindow* parent, const std::string& title)
    : wxDialog(parent, wxID_ANY, wx(title)),
      rows_(new wxFlexGridSizer(2, FromDIP(6), FromDIP(14))),
      message_(new wxStaticText(this, wxID_ANY, "")) {
    platform::release_unopened_menus(*this);
    rows_->AddGrowableCol(1);
    platform::set_role(*message_, platform::Role::notification);
    message_->SetFont(message_->GetFont().Bold());
    message_->Hide();
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(rows_, 0, wxEXPAND | wxALL, FromDIP(kFormMargin));
    all->Add(message_, 0, wxEXPAND | wxLEFT | wxRIGHT | wxBOTTOM, FromDIP(kFormMargin));
    SetSizer(all);
}

wxStaticText* FormDialog::add_label(const std::string& label) {
    auto* text = new wxStaticText(this, wxID_ANY, wx(label));
    rows_->Add(text, 0, wxALIGN_CENTER_VERTICAL | wxALIGN_RIGHT);
    return text;
}

void FormDialog::add_control(const wxStaticText* label, wxWindow* control) {
    rows_->Add(control, 0, wxEXPAND);
    control->SetMinSize(wxSize(FromDIP(kControlWidth), wxDefaultCoord));
    platform::set_name(*control, utf8(label->GetLabelText()));
}

wxChoice* FormDialog::add_choice(const std::string& label, const std::vector<std::string>& choices,
                                 int chosen) {
    const wxStaticText* text = add_label(label);
    auto* control = new wxChoice(this, wxID_ANY);
    for (const std::string& choice : choices) {
        control->Append(wx(printable(choice)));
    }
    control->SetSelection(chosen);
    add_control(text, control);
    return control;
}

wxSpinCtrl* FormDialog::add_number(const std::string& label, int least, int most, int value) {
    const wxStaticText* text = add_label(label);
    auto* control = new wxSpinCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS,
                                   least, most, value);
    add_control(text, control);
    return control;
}

wxTextCtrl* FormDialog::add_text(const std::string& label, const std::string& text, long style) {
    const wxStaticText* caption = add_label(label);
    auto* control = new wxTextCtrl(this, wxID_ANY, wx(text), wxDefaultPosition, wxDefaultSize, style);
    add_control(caption, control);
    return control;
}

wxCheckBox* FormDialog::add_check(const std::string& label, bool checked) {
    auto* control = new wxCheckBox(this, wxID_ANY, wx(label));
    control->SetValue(checked);
    rows_->Add(new wxStaticText(this, wxID_ANY, ""));
    rows_->Add(control);
    return control;
}

void FormDialog::show_row(wxWindow* control, bool shown) {
    if (control->IsShown() == shown) {
        return;
    }
    control->Show(shown);
    const wxSizerItemList& items = rows_->GetChildren();
    items.Find(rows_->GetItem(control))->GetPrevious()->GetData()->Show(shown);
    GetSizer()->SetSizeHints(this);
}

void FormDialog::show_message(const std::string& text) {
    message_->SetLabel(literal(text));
    message_->Wrap(rows_->GetMinSize().x);
    if (message_->IsShown() && !text.empty()) {
        platform::speak_again(*message_);
    }
    message_->Show(!text.empty());
    GetSizer()->SetSizeHints(this);
}

void FormDialog::run(const std::string& action, const std::function<void()>& attempt) {
    auto* buttons = new wxStdDialogButtonSizer();
    buttons->AddButton(new wxButton(this, wxID_CANCEL, wx(tr("Cancel"))));
    auto* confirm = new wxButton(this, wxID_OK, wx(action));
    buttons->AddButton(confirm);
    buttons->Realize();
    confirm->SetDefault();
    confirm->Bind(wxEVT_BUTTON, [&](wxCommandEvent&) {
        try {
            attempt();
            EndModal(wxID_OK);
        } catch (const Error& error) {
            show_message(error.what());
        }
    });
    GetSizer()->Add(buttons, 0, wxEXPAND | wxBOTTOM | wxRIGHT, FromDIP(kFormMargin * 2 / 3));
    GetSizer()->SetSizeHints(this);
    CentreOnParent();
    ShowModal();
}

}  // namespace inkling::gui
