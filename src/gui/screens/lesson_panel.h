#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/lesson/lesson.h"
#include "inkling/gui/widgets/label.h"
#include "inkling/gui/widgets/painted_window.h"

namespace inkling::gui {

// What the class reads while it thinks: the teams' scores, the clue, and the hints so far.
class LessonPanel : public PaintedWindow {
public:
    // In DIPs: those of the scores' design, and the largest size of the clue's text.
    struct Scale {
        double scores;
        double clue;
    };

    LessonPanel(wxWindow* parent, const Theme& theme);

    void show_scores(const std::vector<app::TeamScore>& scores, std::optional<int> turn);
    void show_clue(const std::string& clue, const std::string& meaning, const std::string& letters);

    // The text shrinks to keep within the room's height, for as long as it stays readable.
    [[nodiscard]] double height_in(const Box& room, const Scale& scale) const;
    // It takes `height` at the top of the room.
    void arrange(const Box& room, double height, const Scale& scale);

private:
    class Team;

    [[nodiscard]] std::vector<Box> team_boxes(double width, double scale) const;
    [[nodiscard]] double fitting_scale(const Box& room, double most) const;
    [[nodiscard]] Box under_teams(const Box& room, double scale) const;
    [[nodiscard]] TextStyle style_of(const Label* text, double size) const;
    [[nodiscard]] double text_height(const Label* text, double width, double size) const;
    [[nodiscard]] double texts_height(double width, double size) const;
    [[nodiscard]] double fitting_size(const Box& room, double most) const;

    std::vector<Team*> teams_;
    Label* clue_;
    Label* meaning_;
    Label* letters_;
};

}  // namespace inkling::gui
