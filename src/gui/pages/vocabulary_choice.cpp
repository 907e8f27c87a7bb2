#include "gui/pages/vocabulary_choice.h"

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {
namespace {

std::string vocabulary_explanation(app::Vocabulary vocabulary, long long words) {
    const std::string count = app::grouped(words);
    switch (vocabulary) {
    case app::Vocabulary::common:
        return tr_n(words, "Any of {count} word that people use every day.",
                    "Any of {count} words that people use every day.", count);
    case app::Vocabulary::rare:
        return tr_n(words, "Any of {count} word that few people use.",
                    "Any of {count} words that few people use.", count);
    case app::Vocabulary::children:
        return tr_n(words, "Any of {count} word that an eight-year-old knows.",
                    "Any of {count} words that an eight-year-old knows.", count);
    case app::Vocabulary::standard:
        break;
    }
    return tr_n(words, "Any of {count} word that most adults know.",
                "Any of {count} words that most adults know.", count);
}

}  // namespace

VocabularyChoice::VocabularyChoice(wxWindow* parent, const Theme& theme, const std::filesystem::path& root,
                                   const std::string& language, app::Vocabulary chosen)
    : Choice(parent, theme, tr("Words"),
             {{app::Vocabulary::children, tr_in("vocabulary", "Children")},
              {app::Vocabulary::common, tr_in("vocabulary", "Common")},
              {app::Vocabulary::standard, tr_in("vocabulary", "Standard")},
              {app::Vocabulary::rare, tr_in("vocabulary", "Rare")}},
             chosen) {
    try {
        words_.emplace(root, app::WordSources{language});
    } catch (const Error& error) {
        fault_ = error.what();
    }
}

std::vector<int> VocabularyChoice::lengths() const {
    return words_ ? words_->lengths() : std::vector<int>();
}

void VocabularyChoice::fit_to(int length) {
    if (!words_) {
        return explain(fault_);
    }
    try {
        const bool for_children = !words_->childrens_words(length).empty();
        if (!for_children && value() == app::Vocabulary::children) {
            set_value(app::Vocabulary::common);
        }
        show_option(app::Vocabulary::children, for_children);
        explain(vocabulary_explanation(value(), std::ssize(words_->secrets(length, value()))));
    } catch (const Error& error) {
        explain(error.what());
    }
}

}  // namespace inkling::gui
