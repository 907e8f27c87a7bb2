#include "inkling/gui/screens/lesson_game.h"

#include "gui/screens/lesson_screen.h"
#include "inkling/app/wording/lesson_text.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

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

DealtGame lesson_left_or(AppContext& context, const std::function<DealtGame()>& usual_game) {
    app::LessonOpener opener = lesson_opener(context);
    const app::Instant today = app::start_of(context.dealer.today());
    const auto lesson = opener.interrupted(today - std::chrono::weeks(1));
    if (!lesson || !lesson->begun()) {
        return usual_game();
    }
    try {
        if (lesson->played_at >= today) {
            return lesson_game(opener.resume(*lesson));
        }
    } catch (const Error&) {
        // Its language folder is gone. The Lesson page says so.
    }
    DealtGame game = usual_game();
    const std::string reminder =
        tr("To go on with {title}, choose Games and then Lesson", app::lesson_title(*lesson));
    game.show = [show = game.show, reminder](ScreenHost& host, Screen* showing) {
        Screen* screen = show(host, showing);
        screen->CallAfter([screen, reminder] { screen->say(reminder); });
        return screen;
    };
    return game;
}

}  // namespace inkling::gui
