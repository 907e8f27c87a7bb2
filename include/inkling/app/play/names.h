#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "inkling/core/rules/rules.h"

namespace inkling::app {

enum class GameKind { numbered, practice, custom, challenge, adversary };
enum class Vocabulary { common, standard, rare, children };
enum class PlayerKind { interactive, simple, clever };
enum class CoachKind { everyday, exact };
enum class Appearance { system, light, dark };
enum class Motion { system, reduced, full };

// How options, files and settings spell each value. These never change.
constexpr std::string_view name_of(GameKind kind) {
    switch (kind) {
    case GameKind::numbered:
        return "numbered";
    case GameKind::practice:
        return "practice";
    case GameKind::custom:
        return "custom";
    case GameKind::challenge:
        return "challenge";
    case GameKind::adversary:
        return "adversary";
    }
    return {};
}

constexpr std::string_view name_of(Vocabulary vocabulary) {
    switch (vocabulary) {
    case Vocabulary::common:
        return "common";
    case Vocabulary::standard:
        return "standard";
    case Vocabulary::rare:
        return "rare";
    case Vocabulary::children:
        return "children";
    }
    return {};
}

constexpr std::string_view name_of(PlayerKind kind) {
    switch (kind) {
    case PlayerKind::interactive:
        return "interactive";
    case PlayerKind::simple:
        return "simple";
    case PlayerKind::clever:
        return "clever";
    }
    return {};
}

constexpr std::string_view name_of(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::normal:
        return "normal";
    case Difficulty::hard:
        return "hard";
    case Difficulty::ultra:
        return "ultra";
    }
    return {};
}

constexpr std::string_view name_of(CoachKind coach) {
    switch (coach) {
    case CoachKind::everyday:
        return "everyday";
    case CoachKind::exact:
        return "exact";
    }
    return {};
}

constexpr std::string_view name_of(Appearance appearance) {
    switch (appearance) {
    case Appearance::system:
        return "system";
    case Appearance::light:
        return "light";
    case Appearance::dark:
        return "dark";
    }
    return {};
}

constexpr std::string_view name_of(Motion motion) {
    switch (motion) {
    case Motion::system:
        return "system";
    case Motion::reduced:
        return "reduced";
    case Motion::full:
        return "full";
    }
    return {};
}

// In the enum's order. Its values count up from 0, and the first without a name is past the end.
template <typename Enum>
std::vector<std::string_view> names_for(Enum /*unused*/) {
    std::vector<std::string_view> names;
    while (!name_of(static_cast<Enum>(names.size())).empty()) {
        names.push_back(name_of(static_cast<Enum>(names.size())));
    }
    return names;
}

template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
    for (int value = 0; !name_of(static_cast<Enum>(value)).empty(); ++value) {
        if (name_of(static_cast<Enum>(value)) == name) {
            return static_cast<Enum>(value);
        }
    }
    return std::nullopt;
}

}  // namespace inkling::app
