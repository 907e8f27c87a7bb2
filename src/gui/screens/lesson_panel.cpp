#include "gui/screens/lesson_panel.h"

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/lesson_text.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui {

class LessonPanel::Team : public PaintedWindow {
public:
    static constexpr double kHeight = 42;

    Team(wxWindow* parent, const Theme& theme) : PaintedWindow(parent, theme) {
        platform::set_role(*this, platform::Role::label);
    }

    void show(const app::TeamScore& score, bool has_turn) {
        score_ = score;
        has_turn_ = has_turn;
        platform::set_name(*this, app::team_points(score));
        platform::set_description(*this, has_turn ? app::team_turn(score.name) : "");
        Refresh();
    }

    [[nodiscard]] double least_width(double scale) const {
        return least_text_width(score_.name, name_style(scale)) + points_width(scale) + 2 * kPadding * scale +
               2;
    }

private:
    static constexpr double kPadding = 12;

    static TextStyle name_style(double scale) { return {std::max(10.0, 15 * scale), true}; }
    static TextStyle points_style(double scale) { return {25 * scale, true, Align::right}; }

    [[nodiscard]] double points_width(double scale) const {
        return text_width(std::to_string(score_.points), points_style(scale)) + 6 * scale;
    }

    void paint(Canvas& canvas) override {
        const Palette palette = theme().palette();
        const Box& box = canvas.bounds();
        const double scale = box.height / kHeight;
        // Dark on light against light on dark is seen from further off than any outline.
        const Ink ink = has_turn_ ? Ink{palette.page.text, palette.page.fill} : palette.card;
        canvas.fill(box, ink.fill, 10 * scale);
        Box inside = box.inset(kPadding * scale, 0);
        canvas.line(std::to_string(score_.points), inside, points_style(scale), ink.text);
        inside.width -= points_width(scale);
        const std::string with_turn = app::team_turn(score_.name);
        const bool says_turn = has_turn_ && text_width(with_turn, name_style(scale)) * 0.85 <= inside.width;
        canvas.line(says_turn ? with_turn : score_.name, inside, name_style(scale), ink.text);
    }

    app::TeamScore score_;
    bool has_turn_ = false;
};

LessonPanel::LessonPanel(wxWindow* parent, const Theme& theme)
    : PaintedWindow(parent, theme),
      clue_(new Label(this, theme, "", Label::Tone::normal, Label::Flow::paragraph)),
      meaning_(new Label(this, theme, "", Label::Tone::quiet, Label::Flow::paragraph)),
      letters_(new Label(this, theme, "", Label::Tone::normal, Label::Flow::paragraph)) {}

void LessonPanel::show_scores(const std::vector<app::TeamScore>& scores, std::optional<int> turn) {
    while (teams_.size() < scores.size()) {
        teams_.push_back(new Team(this, theme()));
    }
    for (int team = 0; team < std::ssize(scores); ++team) {
        teams_[team]->show(scores[team], team == turn);
    }
}

void LessonPanel::show_clue(const std::string& clue, const std::string& meaning, const std::string& letters) {
    clue_->set_text(clue);
    meaning_->set_text(meaning);
    letters_->set_text(letters);
}

std::vector<Box> LessonPanel::team_boxes(double width, double scale) const {
    const double gap = std::round(6 * scale);
    const double height = std::round(Team::kHeight * scale);
    double widest = 1;
    for (const Team* team : teams_) {
        widest = std::max(widest, team->least_width(scale));
    }
    const int count = static_cast<int>(teams_.size());
    const int fitting = std::max(1, static_cast<int>((width + gap) / (widest + gap)));
    const int rows = std::max(1, (count + fitting - 1) / fitting);
    const int columns = std::max(1, (count + rows - 1) / rows);
    const double pitch = (width + gap) / columns;
    std::vector<Box> boxes;
    for (int team = 0; team < count; ++team) {
        const int row = team / columns;
        boxes.push_back(
            {std::round(team % columns * pitch), row * (height + gap), std::floor(pitch - gap), height});
    }
    return boxes;
}

Box LessonPanel::under_teams(const Box& room, double scale) const {
    const double top =
        teams_.empty() ? 0 : team_boxes(room.width, scale).back().bottom() + std::round(6 * scale);
    return {0, top, std::floor(room.width), room.height - top};
}

// However many teams there are, the clue keeps half of the room.
double LessonPanel::fitting_scale(const Box& room, double most) const {
    constexpr double kLeast = 0.6;
    double scale = most;
    while (scale > kLeast && under_teams(room, scale).y > room.height / 2) {
        scale = std::max(kLeast, scale * 0.94);
    }
    return scale;
}

TextStyle LessonPanel::style_of(const Label* text, double size) const {
    return {text == clue_ ? size : std::max(10.0, size * 0.72), text == letters_, Align::centre};
}

double LessonPanel::text_height(const Label* text, double width, double size) const {
    return text->text().empty()
               ? 0
               : std::ceil(measure_text(text->text(), style_of(text, size), width).height + size / 6);
}

double LessonPanel::texts_height(double width, double size) const {
    return text_height(clue_, width, size) + text_height(meaning_, width, size) +
           text_height(letters_, width, size);
}

double LessonPanel::fitting_size(const Box& room, double most) const {
    const double least = std::round(11 * theme().text_scale);
    double size = std::max(least, std::round(most));
    while (size > least && texts_height(room.width, size) > room.height) {
        size = std::max(least, std::floor(size * 0.94));
    }
    return size;
}

double LessonPanel::height_in(const Box& room, const Scale& scale) const {
    const Box rest = under_teams(room, fitting_scale(room, scale.scores));
    return rest.y + texts_height(rest.width, fitting_size(rest, scale.clue));
}

void LessonPanel::arrange(const Box& room, double height, const Scale& scale) {
    const Box box{room.x, room.y, room.width, height};
    const double scores = fitting_scale(room, scale.scores);
    place(*this, box);
    const std::vector<Box> boxes = team_boxes(box.width, scores);
    for (size_t team = 0; team < teams_.size(); ++team) {
        place(*teams_[team], boxes[team]);
    }
    const Box rest = under_teams(box, scores);
    const double size = fitting_size(rest, scale.clue);
    double top = rest.y + std::floor(std::max(0.0, rest.height - texts_height(rest.width, size)) / 2);
    for (Label* text : {clue_, meaning_, letters_}) {
        const Box line{0, top, rest.width, text_height(text, rest.width, size)};
        text->Show(line.height > 0);
        text->arrange(line, style_of(text, size));
        top = line.bottom();
    }
}

}  // namespace inkling::gui
