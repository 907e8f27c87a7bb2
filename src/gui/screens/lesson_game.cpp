#include "inkling/gui/screens/lesson_game.h"

#include "gui/screens/lesson_screen.h"
#include "inkling/core/base/error.h"

namespace inkling::gui {

app::LessonOpener lesson_opener(AppContext& context) {
    return {context.root, context.history, context.clock};
}

DealtGame lesson_game(const app::OpenedLesson& opened) {
    return {.lexicon = opened.session.shared_lexicon(), .show = [opened](ScreenHost& host, Screen*) {
                const std::filesystem::path& file = opened.session.lesson().file;
                if (std::error_code unknown; std::filesystem::is_regular_file(file, unknown)) {
                    host.context().settings.add_recent_list(file);
                }
                return new LessonScreen(host, opened);
            }};
}

DealtGame deal_lesson_at_launch(AppContext& context, const DesktopOptions& options) {
    app::LessonRequest request = options.lesson;
    if (const std::string remembered = context.settings.get(app::setting::kLanguage);
        app::is_built_in(context.root, remembered)) {
        request.default_language = remembered;
    }
    return lesson_game(lesson_opener(context).open(request));
}

std::optional<DealtGame> lesson_left_today(AppContext& context) {
    app::LessonOpener opener = lesson_opener(context);
    try {
        if (const auto lesson = opener.interrupted(app::start_of(context.dealer.today()));
            lesson && lesson->begun()) {
            return lesson_game(opener.resume(*lesson));
        }
    } catch (const Error&) {
        // Its language folder is gone. It stays in the history, and a game opens.
    }
    return std::nullopt;
}

}  // namespace inkling::gui
