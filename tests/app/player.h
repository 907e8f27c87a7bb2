#pragma once

#include "games.h"
#include "inkling/app/play/dealer.h"
#include "inkling/app/wording/messages.h"
#include "support/scratch.h"

namespace inkling::app {

// A player with an empty history, a clock to set, and a small English of their own.
class Player : public testing::Test {
protected:
    static constexpr int kToday = 236;

    Player() {
        scratch.write("resources/languages/en/language.json",
                      R"({"code": "en", "name": "English", "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                          "frequency": "ETAOINSHRDLCUMWFGYPBVKJXQZ"})");
        write_english("words.txt", "pause\ncause\ncynic\nshake\nthose\ncrane\ndread\nmania\ncat\ndog\n");
        write_english("accepted.txt",
                      "sabre\nearth\ncecum\ncandy\ngeese\nshows\nadded\nindia\nmummy\neerie\n");
    }

    void write_english(const std::string& name, std::string_view text) {
        scratch.write("resources/languages/en/" + name, text);
    }
    Dealer dealer_with(const std::filesystem::path& root, std::optional<std::uint64_t> seed = {}) {
        return {root, history, [this] { return now; }, seed};
    }
    Session with_secret(const std::string& secret, Difficulty difficulty = Difficulty::normal) {
        return dealer.deal({.kind = GameKind::custom, .secrets = {secret}, .difficulty = difficulty});
    }
    Statistics figures() { return statistics(history, {}, {}, dealer.today()); }

    static Instant at_hour(int day, std::chrono::minutes time) { return start_of(puzzle_date(day)) + time; }
    static std::string answer_to(Session& session, std::string_view guess) {
        const auto refusal = session.guess(guess);
        return refusal ? refusal_text(*refusal) : "played";
    }
    static Session play(Session session, std::initializer_list<std::string_view> guesses) {
        for (const std::string_view guess : guesses) {
            EXPECT_EQ(answer_to(session, guess), "played") << guess;
        }
        return session;
    }
    static std::string secret_of(const Session& session) { return words_text(session.record().secrets); }
    static Session win(const Session& session) { return play(session, {secret_of(session)}); }

    test::Scratch scratch;
    Instant now = at_hour(kToday, 12h);
    History history{scratch.path() / "data"};
    Dealer dealer = dealer_with(scratch.path());
};

}  // namespace inkling::app
