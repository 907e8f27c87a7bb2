#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "inkling/gui/widgets/form_dialog.h"

namespace inkling::gui {

// Values, each with the name that a player sees.
template <typename Value>
using NamedValues = std::vector<std::pair<Value, std::string>>;

// A form's drop-down that gives values rather than positions.
template <typename Value>
class ValueChoice {
public:
    // It starts on the first entry if `chosen` is not among them.
    ValueChoice(FormDialog& form, const std::string& label, const NamedValues<Value>& entries, Value chosen) {
        std::vector<std::string> names;
        for (const auto& [value, name] : entries) {
            values_.push_back(value);
            names.push_back(name);
        }
        const auto found = std::find(values_.begin(), values_.end(), chosen);
        control_ = form.add_choice(label, names,
                                   found == values_.end() ? 0 : static_cast<int>(found - values_.begin()));
    }

    [[nodiscard]] Value value() const { return values_.at(control_->GetSelection()); }
    [[nodiscard]] wxChoice* control() const { return control_; }

private:
    std::vector<Value> values_;
    wxChoice* control_ = nullptr;
};

}  // namespace inkling::gui
