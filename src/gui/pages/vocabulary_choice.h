#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/words/lexicon.h"
#include "inkling/gui/forms/choice.h"

namespace inkling::gui {

// Which of a language's words a random secret is among.
class VocabularyChoice : public Choice<app::Vocabulary> {
public:
    VocabularyChoice(wxWindow* parent, const Theme& theme, const std::filesystem::path& root,
                     const std::string& language, app::Vocabulary chosen);

    // Of the language's words. None if it cannot be read.
    [[nodiscard]] std::vector<int> lengths() const;
    // Says how many words there are of this length, and offers the children's only if there are any.
    void fit_to(int length);

private:
    std::optional<app::Lexicon> words_;
    std::string fault_;  // why there are none
};

}  // namespace inkling::gui
