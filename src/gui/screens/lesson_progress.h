#pragma once

#include <string>
#include <vector>

#include "inkling/app/lesson/lesson.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// The header's details again, large enough for a room, over a bar with a part for each word.
class LessonProgress : public PaintedWindow {
public:
    using PaintedWindow::PaintedWindow;

    void show(const app::Lesson& lesson, std::string text);

private:
    void paint(Canvas& canvas) override;

    std::string text_;
    std::vector<Outcome> outcomes_;  // up to the current word
    int words_ = 1;
};

}  // namespace inkling::gui
