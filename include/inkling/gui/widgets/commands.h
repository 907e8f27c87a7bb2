#pragma once

#include <wx/defs.h>

#include <array>
#include <string_view>

#include "inkling/app/history/settings.h"

namespace inkling::gui {

// The files in resources/layouts, and their names in the menu.
struct BuiltInLayout {
    std::string_view file;
    std::string_view name;
};

constexpr std::array<BuiltInLayout, 6> kBuiltInLayouts{{{"qwerty", "QWERTY"},
                                                        {"azerty", "AZERTY"},
                                                        {"qwertz", "QWERTZ"},
                                                        {"dvorak", "Dvorak"},
                                                        {"colemak", "Colemak"},
                                                        {"alphabetical", "Alphabetical"}}};

// Menu items and buttons share these ids, and the frame carries them out.
namespace command {
enum Id : int {
    today = wxID_HIGHEST + 1,
    play_again,
    new_game,
    hangman,
    archive,
    statistics,
    hint,
    what_i_know,
    give_up,
    copy_result,
    review,
    make_challenge,
    open_challenge,
    paste_challenge,
    open_list,
    close_list,
    export_history,
    import_history,
    other_history,
    quit,
    high_contrast,
    shapes,
    reduce_motion,
    own_layout,
    layout_file,
    how_to_play,
    about,
    // Each of these begins a run of ids, in the order of the enum or list that it chooses from.
    first_difficulty,
    first_appearance = first_difficulty + 3,
    first_layout = first_appearance + 3,
    first_recent_list = first_layout + static_cast<int>(kBuiltInLayouts.size()),
    end = first_recent_list + app::Settings::kMostRecentLists,
};
}  // namespace command

}  // namespace inkling::gui
