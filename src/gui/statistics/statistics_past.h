#pragma once

#include "inkling/gui/forms/column.h"
#include "inkling/gui/forms/parts.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// Every stored game, the newest first, a few at a time. A click opens one.
class PastGames : public Column {
public:
    PastGames(wxWindow* parent, const Theme& theme, ScreenHost& host, int game_count);

private:
    void turn_to(int first);

    ScreenHost* host_;
    int game_count_;
    int first_ = 0;
    Grid* rows_;
    Text* place_;
    Button* newer_ = nullptr;
    Button* older_ = nullptr;
};

}  // namespace inkling::gui
