#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/commands.h"
#include "inkling/app/lesson/lesson_opener.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/lesson_text.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/cli/text/lesson_lines.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// One lesson, from its title to its summary.
class LessonGame {
public:
    LessonGame(const Invocation& call, app::History& history, app::LessonSession session)
        : call_(&call),
          history_(&history),
          session_(std::move(session)),
          stage_(call.style, call.json ? stderr : stdout),
          keys_(key_rows(session_.lexicon().language())) {}

    void play(bool resumed, const Lines& warnings) {
        warn(warnings);
        stage_.recall(warnings);
        show_picture();
        introduce(resumed);
        while (play_words()) {
            stage_.leave();
            stage_.say("");
            stage_.say(app::summary_lines(lesson()));
            if (!wants_missed_words()) {
                break;
            }
            session_.play_missed_again();
            show_picture();
        }
        stage_.leave();
        warn(history_->take_warnings());
        if (!lesson().finished() && stage_.at_terminal() && history_->saving()) {
            stage_.say(tr("Your lesson is kept. Go on with the same command, or with --resume."));
        }
        if (call_->json) {
            Console().say(lesson_json(lesson()));
        }
    }

private:
    using Step = app::LessonSession::Stage;

    [[nodiscard]] const app::Lesson& lesson() const { return session_.lesson(); }

    static std::string commands() {
        return tr(
            "/hint helps, /skip goes on to the next word, and /quit stops for now. There are also /letter, "
            "/meaning and /known.");
    }

    void show_picture() {
        stage_.show([this](Room room) { return lesson_picture(session_, keys_, call_->style, room); });
    }

    void introduce(bool resumed) {
        stage_.narrate(Lines{tr("Lesson: {title}", app::lesson_title(lesson()))});
        stage_.say(resumed && lesson().begun()
                       ? tr("Going on from where you stopped. To begin again, use --restart with --lesson.")
                       : app::lesson_rules_text(lesson().rules));
        if (stage_.at_terminal()) {
            stage_.say(commands());
        }
        if (resumed) {
            stage_.narrate(score_lines(lesson()));
        }
    }

    // False if the players have left.
    bool play_words() {
        while (session_.stage() != Step::summary) {
            show_word();
            while (session_.stage() == Step::guessing) {
                if (!take_turn()) {
                    return false;
                }
                stage_.warn(history_->take_warnings());
            }
            stage_.say(word_ending_lines(lesson()));
            stage_.narrate(score_lines(lesson()));
            // The next picture would hide this word at once.
            if (stage_.in_place() && !stage_.ask(tr("Press Enter to go on: "))) {
                return false;
            }
            session_.next();
        }
        return true;
    }

    void show_word() {
        stage_.narrate({""});
        stage_.narrate(word_heading_lines(session_));
        stage_.narrate(hint_lines(session_));
        stage_.narrate(moves_lines(session_, 0, call_->style));
    }

    bool take_turn() {
        const int played = static_cast<int>(session_.word().guesses.size());
        const auto line =
            stage_.ask(lesson().rules.hangman
                           ? tr("Enter letter: ")
                           : tr("Enter guess ({number}/{turns}): ", played + 1, lesson().rules.tries));
        if (!line || *line == "/quit") {
            return false;
        }
        if (line->starts_with('/')) {
            obey(*line);
        } else if (const auto refusal = session_.guess(*line)) {
            stage_.say(printable(*refusal));
        } else {
            stage_.narrate(moves_lines(session_, played, call_->style));
            if (session_.stage() == Step::guessing) {
                stage_.say(printable(app::encouragement(lesson(), session_.index())));
            }
        }
        return true;
    }

    void obey(const std::string& command) {
        if (command == "/skip" || command == "/giveup") {
            session_.skip();
        } else if (command == "/hint") {
            show_hints(session_.hint());
        } else if (command == "/letter") {
            show_hints(session_.tell_letter());
        } else if (command == "/meaning") {
            show_hints(session_.tell_meaning());
        } else if (command == "/known") {
            const Lines facts = app::what_i_know(lesson().clues(session_.index()),
                                                 session_.word().word.size(), session_.lexicon().alphabet());
            stage_.say(printable(fmt::to_string(fmt::join(facts, " "))));
        } else {
            stage_.say(commands());
        }
    }

    void show_hints(const std::optional<std::string>& refusal) {
        refusal ? stage_.say(*refusal) : stage_.narrate(hint_lines(session_));
    }

    bool wants_missed_words() {
        if (app::missed_words(lesson()).empty()) {
            return false;
        }
        stage_.say("");
        const auto answer = stage_.ask(tr("Play the missed words again? (y/n): "));
        if (!answer) {
            return false;
        }
        const Alphabet& alphabet = session_.lexicon().alphabet();
        const std::u32string said = alphabet.fold(*answer);
        return !said.empty() && (std::u32string_view(U"YES").starts_with(said) ||
                                 alphabet.fold(tr_in("an answer", "yes")).starts_with(said));
    }

    const Invocation* call_;
    app::History* history_;
    app::LessonSession session_;
    Stage stage_;
    KeyRows keys_;
};

}  // namespace

void run_lesson(const Invocation& call) {
    if (call.hangman.bad_misses) {
        warn(*call.hangman.bad_misses);
    }
    app::History history(call.data_dir);
    warn(history.take_warnings());
    app::OpenedLesson opened =
        app::LessonOpener(app::resource_root(), history, app::system_now).open(call.lesson);
    warn(history.take_warnings());
    LessonGame(call, history, std::move(opened.session)).play(opened.resumed, opened.warnings);
}

bool resume_lesson(const Invocation& call, app::History& history) {
    app::LessonOpener opener(app::resource_root(), history, app::system_now);
    const auto lesson = opener.interrupted(app::Instant::min());
    if (lesson) {
        app::OpenedLesson opened = opener.resume(*lesson);
        LessonGame(call, history, std::move(opened.session)).play(true, opened.warnings);
    }
    return lesson.has_value();
}

}  // namespace inkling::cli
