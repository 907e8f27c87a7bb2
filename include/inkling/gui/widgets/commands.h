#pragma once

#include <wx/defs.h>

#include <optional>

#include "inkling/core/rules/rules.h"

namespace inkling::gui {

// Menu items and buttons share these ids, and the frame carries them out.
namespace command {
enum Id : int {
    today = wxID_HIGHEST + 1,
    play_again,
    change_choices,
    games,
    archive,
    statistics,
    hint,
    close_hints,

    what_i_know,
    give_up,
    copy_result,
    review,
    make_challenge,

    paste_challenge,
    paste_colours,
    open_list,

    export_history,
    import_history,
    other_history,
    normal_rules,
    hard_rules,
    ultra_rules,
    system_look,
    light_look,
    dark_look,
    full_screen,
    show_keyboard,
    settings,
    how_to_play,
    shortcuts,
    quit = wxID_EXIT,
    about = wxID_ABOUT,
    // It begins a run of ids, in the order of `ways_to_play`.
    first_way_to_play = shortcuts + 1,
};
}  // namespace command

constexpr command::Id command_for(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::hard:
        return command::hard_rules;
    case Difficulty::ultra:
        return command::ultra_rules;
    case Difficulty::normal:
        break;
    }
    return command::normal_rules;
}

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
