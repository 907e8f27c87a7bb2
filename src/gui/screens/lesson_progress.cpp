#include "gui/screens/lesson_progress.h"

#include <cmath>
#include <utility>

#include "inkling/gui/widgets/label.h"

namespace inkling::gui {
namespace {

Rgb progress_colour(Outcome outcome, const Palette& palette) {
    switch (outcome) {
    case Outcome::won:
        return palette.mark(Colour::correct).fill;
    case Outcome::lost:
        return palette.mark(Colour::present).fill;
    case Outcome::playing:
        break;
    }
    return palette.page.text;
}

}  // namespace

void LessonProgress::show(const app::Lesson& lesson, std::string text) {
    text_ = std::move(text);
    words_ = lesson.size();
    outcomes_.clear();
    for (int index = 0; index <= lesson.current && index < words_; ++index) {
        outcomes_.push_back(lesson.outcome(index));
    }
    Refresh();
}

void LessonProgress::paint(Canvas& canvas) {
    const Palette palette = theme().palette();
    const Box& box = canvas.bounds();
    const TextStyle style = fitted_style(text_, {box.height * 0.52, true, Align::centre}, box.width);
    canvas.line(text_, {0, 0, box.width, box.height * 0.76}, style, palette.page.text);

    const double height = std::round(box.height * 0.16);
    const double gap = box.width / words_ > 2 * height ? std::round(height / 2) : 0;
    const double pitch = (box.width + gap) / words_;
    for (int index = 0; index < words_; ++index) {
        canvas.fill({index * pitch, box.height - height, pitch - gap, height},
                    index < std::ssize(outcomes_) ? progress_colour(outcomes_[index], palette)
                                                  : palette.empty_outline,
                    gap);
    }
}

}  // namespace inkling::gui
