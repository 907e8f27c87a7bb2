#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/lesson/lesson_request.h"
#include "inkling/app/lesson/lesson_session.h"

namespace inkling::app {

struct OpenedLesson {
    LessonSession session;
    bool resumed = false;
    std::vector<std::string> warnings;  // what the list's reader skipped, and what became of the file
};

// Begins lessons and finds them again. Its methods throw Error for a fault in a file.
class LessonOpener {
public:
    LessonOpener(std::filesystem::path root, History& history, Clock clock);

    // Goes on with the unfinished lesson of that list and those rules, wherever its file now is and whatever
    // small edits it has had. Otherwise it begins one, and leaves those with other rules as they are.
    OpenedLesson open(const LessonRequest& request);
    // Goes on with a stored lesson, which follows any small edit of its file.
    OpenedLesson resume(Lesson lesson);

    // The unfinished lesson played last, if that was at `since` or later, and no unfinished game came after
    // it.
    std::optional<Lesson> interrupted(Instant since);

private:
    OpenedLesson start(Lesson lesson, bool resumed, std::vector<std::string> warnings);

    std::filesystem::path root_;
    History* history_;
    Clock clock_;
};

}  // namespace inkling::app
