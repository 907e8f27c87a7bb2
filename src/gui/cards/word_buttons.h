#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inkling/gui/cards/side_panel.h"

// The words of a review. A press on one asks for its meaning. Left and Right reach them, and Tab passes by.
namespace inkling::gui {

using OnWord = std::function<void(const Word&)>;

class WordButton : public PaintedButton {
public:
    enum class Look { tiles, chip };

    WordButton(wxWindow* parent, const Theme& theme, const OnWord& pressed, const Word& word, Look look,
               std::optional<Pattern> marks = {});

    // Around the tiles, for the focus ring.
    static constexpr double kRing = 3;

    [[nodiscard]] double natural_width(double height) const;
    // So that Tab does stop here, and a screen reader hears this.
    void make_tab_stop(const std::string& name);
    [[nodiscard]] bool is_tab_stop() const override { return tab_stop_; }

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override;

    Word word_;
    Look look_;
    std::optional<Pattern> marks_;
    bool tab_stop_ = false;
};

// A caption and its words, wrapped. It begins with a few of them, and adds a batch at a time: each word is
// a window, and thousands at once would take seconds.
class WordsView : public PaintedWindow {
public:
    WordsView(wxWindow* parent, const Theme& theme, OnWord pressed, std::string caption,
              std::vector<Word> words, int few, int batch);

    void on_more(const std::function<void()>& asked);
    [[nodiscard]] int hidden() const { return static_cast<int>(words_.size()) - shown_; }
    void show_more();
    void show_few();
    [[nodiscard]] std::string spoken() const;
    void arrange(Stack& stack);

private:
    class MoreButton;

    void show_first(int count);
    void paint(Canvas& canvas) override;

    OnWord pressed_;
    std::string caption_;
    std::vector<Word> words_;
    int few_;
    int batch_;
    int shown_ = 0;
    std::vector<WordButton*> buttons_;
    MoreButton* more_;
    Box caption_box_;
    TextStyle style_;
};

}  // namespace inkling::gui
