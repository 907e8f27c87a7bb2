#include "inkling/gui/pages/word_choices.h"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>

#include <algorithm>

#include "inkling/app/words/lexicon.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

constexpr int kLengthChoices = kMaxLength - kMinLength + 1;

std::vector<PathChoice::Entry> language_entries(const std::filesystem::path& root) {
    std::vector<PathChoice::Entry> entries;
    for (const std::string& code : app::built_in_languages(root)) {
        try {
            entries.push_back({app::find_language(root, code).name, code});
        } catch (const Error&) {
            // Choosing it then shows what is wrong with it.
            entries.push_back({code, code});
        }
    }
    return entries;
}

std::vector<PathChoice::Entry> list_entries(const std::vector<std::filesystem::path>& recent_lists) {
    std::vector<PathChoice::Entry> entries{{tr_in("words", "The language's own"), ""}};
    for (const std::filesystem::path& file : recent_lists) {
        entries.push_back({path_text(file.filename()), path_text(file)});
    }
    return entries;
}

std::vector<std::string> length_names() {
    std::vector<std::string> names;
    for (int length = kMinLength; length <= kMaxLength; ++length) {
        names.push_back(tr_n(length, "{count} letter", "{count} letters", length));
    }
    return names;
}

}  // namespace

std::optional<std::filesystem::path> ask_for_file(wxWindow* parent, const std::string& title) {
    wxFileDialog dialog(parent, wx(title), "", "", wx(tr("All files") + "|*"),
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    return dialog.ShowModal() == wxID_OK ? std::optional(path_of(dialog.GetPath())) : std::nullopt;
}

std::optional<std::filesystem::path> ask_for_folder(wxWindow* parent, const std::string& title) {
    wxDirDialog dialog(parent, wx(title));
    return dialog.ShowModal() == wxID_OK ? std::optional(path_of(dialog.GetPath())) : std::nullopt;
}

PathChoice::PathChoice(FormDialog& form, const std::string& label, std::vector<Entry> entries,
                       const std::string& chosen, const std::string& browse_name, Browse browse)
    : entries_(std::move(entries)), control_(form.add_choice(label, {browse_name}, 0)) {
    for (size_t index = 0; index < entries_.size(); ++index) {
        control_->Insert(wx(printable(entries_[index].name)), index);
    }
    choose(chosen);
    control_->Bind(wxEVT_CHOICE, [this, browse = std::move(browse)](wxCommandEvent& event) {
        if (event.GetSelection() < std::ssize(entries_)) {
            chosen_ = event.GetSelection();
        } else {
            const auto picked = browse();
            choose(picked ? path_text(*picked) : value());
        }
        event.Skip();
    });
}

void PathChoice::choose(const std::string& value) {
    chosen_ = std::find_if(entries_.begin(), entries_.end(),
                           [&](const Entry& entry) { return entry.value == value; }) -
              entries_.begin();
    if (chosen_ == entries_.size()) {
        const std::filesystem::path path = path_from(value);
        entries_.push_back(
            {path_text(path.has_filename() ? path.filename() : path.parent_path().filename()), value});
        control_->Insert(wx(printable(entries_.back().name)), chosen_);
    }
    control_->SetSelection(static_cast<int>(chosen_));
}

WordChoices::WordChoices(FormDialog& form, const std::filesystem::path& root,
                         const std::vector<std::filesystem::path>& recent_lists,
                         const app::GameRequest& initial)
    : language_(form, tr("&Language"), language_entries(root), initial.sources().language,
                tr("From a folder…"),
                [&form] { return ask_for_folder(&form, tr("Choose a language folder")); }),
      list_(form, tr("&Words"), list_entries(recent_lists), path_text(initial.words), tr("From a file…"),
            [&form] { return ask_for_file(&form, tr("Choose a word list")); }),
      length_(form.add_choice(tr("L&ength"), length_names(),
                              initial.length.value_or(kDefaultLength) - kMinLength)) {
    update(!initial.length);
}

std::optional<int> WordChoices::length() const {
    const int chosen = length_->GetSelection();
    return chosen < kLengthChoices ? std::optional(kMinLength + chosen) : std::nullopt;
}

void WordChoices::update(bool mixed_lengths) {
    const bool offered = length_->GetCount() > kLengthChoices;
    if (mixed_lengths && own_list() && !offered) {
        length_->SetSelection(length_->Append(wx(tr("Any in the list"))));
    } else if (offered && !(mixed_lengths && own_list())) {
        length_->SetSelection(length().value_or(kDefaultLength) - kMinLength);
        length_->Delete(kLengthChoices);
    }
}

void WordChoices::write_to(app::GameRequest& request) const {
    request.language = language_.value();
    request.words = path_from(list_.value());
    request.length = length();
}

}  // namespace inkling::gui
