#include "inkling/gui/pages/question_page.h"

#include <utility>

#include "inkling/gui/pages/page.h"

namespace inkling::gui {
namespace {

class QuestionPage final : public Page {
public:
    QuestionPage(ScreenHost& host, const Question& question, std::function<void()> action)
        : Page(host, question.title) {
        set_most_width(440);
        auto& card = body().add<Card>("", 14);
        card.add<Text>(question.consequence, Text::Look::body, Align::centre).make_notification();
        auto& answers = card.add<Buttons>();
        answers.add(question.yes, [&host, action = std::move(action)] {
            host.close_page();
            action();
        });
        focus_first(answers.add(
            question.no, [&host] { host.close_page(); }, Button::Look::primary));
    }
};

}  // namespace

void ask_first(ScreenHost& host, const Question& question, std::function<void()> action) {
    open_page<QuestionPage>(host, question, std::move(action));
}

}  // namespace inkling::gui
