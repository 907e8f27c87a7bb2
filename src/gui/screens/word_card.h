#pragma once

#include <functional>
#include <string>

#include "inkling/app/wording/lesson_text.h"
#include "inkling/gui/widgets/button.h"
#include "inkling/gui/widgets/label.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// Takes the keyboard's place when a lesson's word is over: kind words, the word in large letters, and the way
// on. It is made hidden.
class WordCard : public PaintedWindow {
public:
    WordCard(wxWindow* parent, const Theme& theme, const app::WordEnding& ending, const std::string& spelling,
             const std::string& button, std::function<void()> go_on);

    // Its texts take their sizes from its height.
    void arrange(const Box& box);

private:
    void paint(Canvas& canvas) override;

    Label* heading_;
    Label* word_;
    Label* points_;
    Button* next_;
};

}  // namespace inkling::gui
