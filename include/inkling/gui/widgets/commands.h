#pragma once

#include <wx/defs.h>

#include <array>
#include <optional>
#include <string_view>

#include "inkling/app/history/settings.h"

namespace inkling::gui {

// The files in resources/layouts, and their names in the menu.
struct BuiltInLayout {
    std::string_view file;
    std::string_view name;  // empty for the one whose name is translated
};

constexpr std::array<BuiltInLayout, 6> kBuiltInLayouts{{{"qwerty", "QWERTY"},
                                                        {"azerty", "AZERTY"},
                                                        {"qwertz", "QWERTZ"},
                                                        {"dvorak", "Dvorak"},
                                                        {"colemak", "Colemak"},
                                                        {"alphabetical", ""}}};

// Menu items and buttons share these ids, and the frame carries them out.
namespace command {
enum Id : int {
    today = wxID_HIGHEST + 1,
    play_again,
    change_choices,
    games,
    friends,
    archive,
    statistics,
    hint,
    close_hints,
    everyday_coach,
    exact_coach,
    what_i_know,
    give_up,
    copy_result,
    review,
    make_challenge,
    open_challenge,
    paste_challenge,
    paste_colours,
    open_list,
    close_list,
    export_history,
    import_history,
    other_history,
    normal_rules,
    hard_rules,
    ultra_rules,
    system_look,
    light_look,
    dark_look,
    high_contrast,
    shapes,
    reduce_motion,
    own_layout,
    layout_file,
    how_to_play,
    quit = wxID_EXIT,
    about = wxID_ABOUT,
    // Each of these begins a run of ids, in the order of the list that it chooses from.
    first_layout = how_to_play + 1,
    first_recent_list = first_layout + static_cast<int>(kBuiltInLayouts.size()),
    first_way_to_play = first_recent_list + app::Settings::kMostRecentLists,
};
}  // namespace command

constexpr std::optional<Difficulty> difficulty_of(int id) {
    switch (id) {
    case command::normal_rules:
        return Difficulty::normal;
    case command::hard_rules:
        return Difficulty::hard;
    case command::ultra_rules:
        return Difficulty::ultra;
    default:
        return std::nullopt;
    }
}

}  // namespace inkling::gui
