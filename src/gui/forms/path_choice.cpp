#include "inkling/gui/forms/path_choice.h"

#include <algorithm>

#include "inkling/core/base/text.h"

namespace inkling::gui {

Option<std::string> path_option(const std::filesystem::path& path) {
    return {path_text(path),
            excerpt(path_text(path.has_filename() ? path.filename() : path.parent_path().filename())),
            printable_path(path)};
}

PathChoice::PathChoice(wxWindow* parent, const Theme& theme, std::string label, Options<std::string> options,
                       const std::string& chosen, const std::string& browse_text, Browse browse)
    : Column(parent, theme, 8),
      label_(std::move(label)),
      options_(std::move(options)),
      holder_(&add<Column>()) {
    add<Buttons>(Buttons::Width::natural).add(browse_text, [this, browse = std::move(browse)] {
        if (const auto picked = browse()) {
            set_value(path_text(*picked));
            changed_();
        }
    });
    set_value(chosen);
}

void PathChoice::set_value(const std::string& value) {
    const bool known = std::ranges::find(options_, value, &Option<std::string>::value) != options_.end();
    if (known && choice_ != nullptr) {
        return choice_->set_value(value);
    }
    if (!known) {
        options_.push_back(path_option(path_from(value)));
    }
    holder_->clear();
    choice_ = &holder_->add<Choice<std::string>>(label_, options_, value);
    choice_->on_change([this] { changed_(); });
}

}  // namespace inkling::gui
