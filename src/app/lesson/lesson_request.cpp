#include "inkling/app/lesson/lesson_request.h"

#include <algorithm>

#include "inkling/app/lesson/lesson.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {

std::vector<std::string> read_teams(std::string_view text) {
    constexpr size_t kLongestName = 30;
    const std::string names = printable(text);
    std::vector<std::string> teams;
    for (std::string_view rest = names; !rest.empty();) {
        const std::string name(trimmed(take_field(rest, ',')));
        if (composed(name).size() > kLongestName) {
            throw UsageError(tr_n(
                kLongestName, "A team's name can have {count} character at most, so \"{name}\" is too long",
                "A team's name can have {count} characters at most, so \"{name}\" is too long", kLongestName,
                excerpt(name)));
        }
        if (std::ranges::count(teams, name) > 0) {
            throw UsageError(tr("Two teams are called \"{name}\": give each its own name", name));
        }
        if (!name.empty()) {
            teams.push_back(name);
        }
        if (std::ssize(teams) > kMostTeams) {
            throw UsageError(tr_n(kMostTeams, "A lesson can have {count} team at most",
                                  "A lesson can have {count} teams at most", kMostTeams));
        }
    }
    return teams;
}

}  // namespace inkling::app
