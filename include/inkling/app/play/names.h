#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "inkling/core/rules/rules.h"

namespace inkling::app {

enum class GameKind { numbered, practice, custom, challenge, adversary };
enum class Vocabulary { common, standard, rare };
enum class PlayerKind { interactive, simple, clever };

// How options, files and settings spell each value, in the enum's order. These never change.
constexpr std::array<std::string_view, 5> names_for(GameKind /*unused*/) {
    return {"numbered", "practice", "custom", "challenge", "adversary"};
}
constexpr std::array<std::string_view, 3> names_for(Vocabulary /*unused*/) {
    return {"common", "standard", "rare"};
}
constexpr std::array<std::string_view, 3> names_for(PlayerKind /*unused*/) {
    return {"interactive", "simple", "clever"};
}
constexpr std::array<std::string_view, 3> names_for(Difficulty /*unused*/) {
    return {"normal", "hard", "ultra"};
}

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names_for(value)[static_cast<size_t>(value)];
}

template <typename Enum>
std::optional<Enum> from_name(std::string_view name) {
    const auto names = names_for(Enum{});
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace inkling::app
