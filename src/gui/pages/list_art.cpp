#include "gui/pages/list_art.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "inkling/core/base/text.h"
#include "inkling/gui/forms/parts.h"

namespace inkling::gui {
namespace {

constexpr double kListedWordHeight = 26;
constexpr double kListedWordGap = 6;
constexpr size_t kMostClueCharacters = 300;

TextStyle listed_word_style(double unit, Align align = Align::left) {
    return {.size = 13 * unit, .bold = true, .align = align};
}

std::vector<Box> word_tile_boxes(const std::vector<std::string>& words, double width, double unit) {
    const double gap = kListedWordGap * unit;
    std::vector<Box> boxes;
    Box next{.y = gap, .height = kListedWordHeight * unit};
    for (const std::string& word : words) {
        next.width = std::min(text_width(word, listed_word_style(unit)) + 18 * unit, width - gap);
        if (next.x > 0 && next.right() > width - gap) {
            next.x = 0;
            next.y = next.bottom() + gap;
        }
        boxes.push_back({next.x + gap / 2, next.y, next.width, next.height});
        next.x = next.right() + gap;
    }
    return boxes;
}

// Where a row's two texts go.
struct ClueRow {
    std::string word;
    std::string clue;
    std::string widest_word;

    [[nodiscard]] static TextStyle clue_style(double unit) { return {.size = 14 * unit}; }

    [[nodiscard]] Box word_box(double width, double unit) const {
        const double needed = text_width(widest_word, listed_word_style(unit)) + 14 * unit;
        const double margin = kListedWordGap * unit;
        return {margin, margin, needed < 0.45 * width ? needed : width - 2 * margin,
                measure_text("X", clue_style(unit), width).height};
    }

    [[nodiscard]] Box clue_box(double width, double unit) const {
        const Box left = word_box(width, unit);
        const bool beside = left.width < width / 2;
        Box box = beside ? Box{left.right(), left.y, width - left.right() - left.x}
                         : Box{left.x, left.bottom(), left.width};
        box.height = clue.empty() ? 0 : measure_text(clue, clue_style(unit), box.width).height + 1;
        return box;
    }

    [[nodiscard]] double height(double width, double unit) const {
        return std::max(word_box(width, unit).bottom(), clue_box(width, unit).bottom()) +
               kListedWordGap * unit;
    }

    void paint(Canvas& canvas, const Palette& palette, double unit) const {
        const double width = canvas.bounds().width;
        canvas.fill({0, 0, width, 1}, mix(palette.card.fill, palette.card.text, 0.12));
        canvas.line(word, word_box(width, unit), listed_word_style(unit), palette.card.text);
        canvas.paragraph(clue, clue_box(width, unit), clue_style(unit), palette.card.text);
    }
};

std::string shown_clue(const std::string& clue) {
    const std::u32string characters =
        from_utf8(std::string_view(clue).substr(0, 4 * (kMostClueCharacters + 1)));
    return characters.size() > kMostClueCharacters ? to_utf8(characters.substr(0, kMostClueCharacters) + U'…')
                                                   : clue;
}

}  // namespace

void add_word_tiles(Column& column, std::span<const ListEntry> entries) {
    std::vector<std::string> words;
    for (const ListEntry& entry : entries) {
        words.push_back(printable(entry.spelling));
    }
    const auto height = [words](double width, double unit) {
        return word_tile_boxes(words, width, unit).back().bottom() + kListedWordGap * unit;
    };
    const auto paint = [words](Canvas& canvas, const Palette& palette, double unit) {
        const std::vector<Box> boxes = word_tile_boxes(words, canvas.bounds().width, unit);
        for (size_t index = 0; index < boxes.size(); ++index) {
            canvas.fill(boxes[index], mix(palette.card.fill, palette.card.text, 0.1), 6 * unit);
            canvas.line(words[index], boxes[index].inset(4 * unit, 0), listed_word_style(unit, Align::centre),
                        palette.card.text);
        }
    };
    column.add<Drawing>(fmt::format("{}", fmt::join(words, ", ")), Art{height, paint});
}

void add_clue_rows(Column& column, std::span<const ListEntry> entries) {
    const ListEntry& widest = *std::ranges::max_element(
        entries, {}, [](const ListEntry& entry) { return text_width(entry.spelling, listed_word_style(1)); });
    for (const ListEntry& entry : entries) {
        const ClueRow row{printable(entry.spelling), shown_clue(entry.clue), printable(widest.spelling)};
        column.add<Drawing>(row.clue.empty() ? row.word : fmt::format("{}: {}", row.word, row.clue),
                            art_of(row));
    }
}

}  // namespace inkling::gui
