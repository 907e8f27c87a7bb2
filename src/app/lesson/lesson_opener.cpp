#include "inkling/app/lesson/lesson_opener.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "inkling/app/history/lessons.h"
#include "inkling/app/play/entropy.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// A lesson's file, as it is now.
struct LessonList {
    WordSources sources;
    std::vector<LessonWord> words;
    std::vector<std::string> warnings;

    [[nodiscard]] std::vector<Word> bare_words() const {
        std::vector<Word> bare(words.size());
        std::ranges::transform(words, bare.begin(), &LessonWord::word);
        return bare;
    }
};

std::string short_clue(std::string_view clue) {
    constexpr size_t kLongestClue = 300;
    const std::u32string characters = from_utf8(printable(clue));
    return to_utf8(characters.size() > kLongestClue ? characters.substr(0, kLongestClue) + U'…' : characters);
}

LessonList read_lesson_list(const std::filesystem::path& root, const WordSources& sources) {
    const Lexicon lexicon(root, sources);
    LessonList list{.sources = lexicon.sources(), .warnings = lexicon.warnings()};
    const std::vector<ListEntry> entries = lexicon.secrets_list().entries();
    if (std::ssize(entries) > kMostLessonWords) {
        throw Error(tr_n(std::ssize(entries), "{file}: has {count} word, and a lesson takes {most} at most",
                         "{file}: has {count} words, and a lesson takes {most} at most",
                         printable_path(sources.words), entries.size(), kMostLessonWords));
    }
    for (const ListEntry& entry : entries) {
        list.words.push_back({entry.word, printable(entry.spelling), short_clue(entry.clue)});
    }
    return list;
}

// Reads a file once for each way of reading it, since it may be a pipe.
class ListReadings {
public:
    ListReadings(std::filesystem::path root, const LessonRequest& request)
        : root_(std::move(root)), request_(&request) {}

    const LessonList& as_asked() {
        return read(request_->language.value_or(request_->default_language), request_->column);
    }

    // Null if it cannot be read as that lesson was.
    const LessonList* as_for(const Lesson& lesson) {
        try {
            return &read(request_->language.value_or(lesson.language),
                         request_->column.empty() ? lesson.column : request_->column);
        } catch (const Error&) {
            return nullptr;
        }
    }

private:
    const LessonList& read(const std::string& language, const std::string& column) {
        const std::pair key(language, column);
        if (!lists_.contains(key)) {
            lists_[key] =
                read_lesson_list(root_, {.language = language, .words = request_->file, .column = column});
        }
        return lists_[key];
    }

    std::filesystem::path root_;
    const LessonRequest* request_;
    std::map<std::pair<std::string, std::string>, LessonList> lists_;
};

bool has_rules_asked_for(const Lesson& lesson, const LessonRequest& request) {
    const LessonRules& rules = lesson.rules;
    return rules.hangman == request.hangman && request.tries.value_or(rules.tries) == rules.tries &&
           request.teams.value_or(rules.teams) == rules.teams &&
           (!request.shuffle || (rules.shuffle && (!request.seed || request.seed == rules.seed)));
}

// The same words under any name, or most of them under the same name. Next week's words are another lesson.
bool is_list_of(const Lesson& lesson, const LessonList& list) {
    const std::set<Word> old(lesson.list.begin(), lesson.list.end());
    const auto kept =
        std::ranges::count_if(list.words, [&](const LessonWord& word) { return old.contains(word.word); });
    const bool same_name = lesson.file.filename() == list.sources.words.filename();
    return lesson.language == list.sources.language &&
           (same_name ? 2 * kept > std::ssize(old)
                      : kept == std::ssize(old) && kept == std::ssize(list.words));
}

void shuffle_words(std::vector<LessonWord>& words, std::optional<std::uint64_t> seed) {
    Rng rng(seed ? *seed : entropy());
    for (size_t left = words.size(); left > 1; --left) {
        std::swap(words[left - 1], words[rng.below(left)]);
    }
}

// What has been played stays. What is still to come follows the file.
std::vector<LessonWord> after_edit(const Lesson& lesson, const LessonList& list) {
    std::map<Word, const LessonWord*> waiting;
    for (const LessonWord& word : list.words) {
        waiting[word.word] = &word;
    }
    const bool in_files_order = !lesson.rules.shuffle && !lesson.missed_only;
    std::vector<LessonWord> words;
    for (int index = 0; index < lesson.size(); ++index) {
        LessonWord word = lesson.words[index];
        const auto listed = waiting.find(word.word);
        const bool played = index < lesson.current || lesson.outcome(index) != Outcome::playing;
        if (listed != waiting.end() && (played || word.begun() || !in_files_order)) {
            word.spelling = listed->second->spelling;
            word.clue = listed->second->clue;
            waiting.erase(listed);
            words.push_back(word);
        } else if (played) {
            words.push_back(word);
        }
    }
    if (!lesson.missed_only) {
        std::ranges::copy_if(list.words, std::back_inserter(words),
                             [&](const LessonWord& word) { return waiting.contains(word.word); });
    }
    return words;
}

// Returns what there is to say of an edit.
std::vector<std::string> follow_file(Lesson& lesson, const LessonList& list) {
    std::vector<std::string> warnings;
    if (auto words = after_edit(lesson, list); words != lesson.words && !words.empty()) {
        warnings = list.warnings;
        warnings.push_back(tr("{file} has been edited. The words still to come follow it.",
                              printable_path(list.sources.words)));
        lesson.words = std::move(words);
    }
    lesson.file = list.sources.words;
    lesson.column = list.sources.column;
    lesson.list = list.bare_words();
    return warnings;
}

Lesson new_lesson(const LessonRequest& request, const LessonList& list) {
    Lesson lesson{.id = fmt::format("{:016x}", entropy()),
                  .file = list.sources.words,
                  .language = list.sources.language,
                  .column = list.sources.column,
                  .rules = {.hangman = request.hangman,
                            .tries = request.tries.value_or(request.hangman ? kDefaultMisses : Rules().turns),
                            .shuffle = request.shuffle,
                            .seed = request.seed,
                            .teams = request.teams.value_or(std::vector<std::string>())},
                  .list = list.bare_words(),
                  .words = list.words};
    if (request.shuffle) {
        shuffle_words(lesson.words, request.seed);
    }
    return lesson;
}

bool is_gone(const Lesson& lesson, const std::filesystem::path& file) {
    std::error_code unknown;
    return !std::filesystem::exists(file, unknown) &&
           std::filesystem::absolute(file, unknown).lexically_normal() == lesson.file.lexically_normal();
}

// The lesson that the request would go on with. A finished one hides those before it.
std::optional<Lesson> lesson_meant(History& history, const LessonRequest& request, ListReadings& readings) {
    for (Lesson& lesson : stored_lessons(history)) {
        if (!has_rules_asked_for(lesson, request)) {
            continue;
        }
        const LessonList* list = readings.as_for(lesson);
        if (list != nullptr ? is_list_of(lesson, *list) : is_gone(lesson, request.file)) {
            // Until its first move, a lesson is worth going back to only if there is nothing else.
            const bool worth_it =
                !lesson.finished() && (lesson.begun() || lesson.missed_only || list == nullptr);
            return worth_it ? std::optional(std::move(lesson)) : std::nullopt;
        }
    }
    return std::nullopt;
}

// One that nobody has played, or that this one starts over.
bool gives_way_to(const Lesson& old, const Lesson& fresh) {
    return !old.finished() && old.list == fresh.list &&
           (!old.begun() ||
            (old.rules.teams == fresh.rules.teams && old.rules.hangman == fresh.rules.hangman &&
             old.rules.tries == fresh.rules.tries && old.rules.shuffle == fresh.rules.shuffle));
}

}  // namespace

LessonOpener::LessonOpener(std::filesystem::path root, History& history, Clock clock)
    : root_(std::move(root)), history_(&history), clock_(std::move(clock)) {}

OpenedLesson LessonOpener::start(Lesson lesson, bool resumed, std::vector<std::string> warnings) {
    auto lexicon = std::make_shared<const Lexicon>(root_, WordSources{.language = lesson.language});
    LessonSession session(std::move(lesson), std::move(lexicon), *history_, clock_);
    session.save();
    return {std::move(session), resumed, std::move(warnings)};
}

OpenedLesson LessonOpener::resume(Lesson lesson) {
    std::vector<std::string> warnings;
    // What was a pipe may now never end.
    if (std::error_code unknown;
        !lesson.finished() && std::filesystem::is_regular_file(lesson.file, unknown)) {
        const LessonRequest request{.file = lesson.file};
        ListReadings readings(root_, request);
        if (const LessonList* list = readings.as_for(lesson); list != nullptr && is_list_of(lesson, *list)) {
            warnings = follow_file(lesson, *list);
        }
    }
    return start(std::move(lesson), true, std::move(warnings));
}

OpenedLesson LessonOpener::open(const LessonRequest& request) {
    ListReadings readings(root_, request);
    if (auto lesson = request.restart ? std::nullopt : lesson_meant(*history_, request, readings)) {
        const LessonList* list = readings.as_for(*lesson);
        auto warnings =
            list != nullptr
                ? follow_file(*lesson, *list)
                : std::vector{tr("{file} is no longer there. The lesson goes on with the words that it had.",
                                 printable_path(request.file))};
        return start(std::move(*lesson), true, std::move(warnings));
    }
    const LessonList& list = readings.as_asked();
    Lesson fresh = new_lesson(request, list);
    for (const Lesson& old : stored_lessons(*history_)) {
        if (gives_way_to(old, fresh)) {
            forget_lesson(*history_, old.id);
        }
    }
    return start(std::move(fresh), false, list.warnings);
}

std::optional<Lesson> LessonOpener::interrupted(Instant since) {
    std::optional<Lesson> lesson = last_unfinished_lesson(*history_);
    if (lesson && (lesson->played_at < since || history_->unfinished_since(lesson->played_at))) {
        lesson.reset();
    }
    return lesson;
}

}  // namespace inkling::app
