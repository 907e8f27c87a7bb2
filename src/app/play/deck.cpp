#include "app/play/deck.h"

#include <algorithm>
#include <unordered_set>

namespace inkling::app {

Draw draw_secrets(std::vector<Word> pool, const std::vector<Word>& dealt, int count, Rng& rng) {
    std::unordered_set<Word> used(dealt.begin(), dealt.end());
    Draw draw;
    while (std::ssize(draw.secrets) < count) {
        std::vector<Word> fresh;
        std::copy_if(pool.begin(), pool.end(), std::back_inserter(fresh),
                     [&](const Word& word) { return !used.contains(word); });
        if (fresh.empty()) {
            draw.returned = fresh = pool;
            used.clear();
            // Even a new round does not open with the word just played.
            if (fresh.size() > 1) {
                std::erase(fresh, dealt.back());
            }
        }
        const Word secret = fresh[rng.below(fresh.size())];
        draw.secrets.push_back(secret);
        std::erase_if(pool, [&](const Word& word) { return word == secret || word.size() != secret.size(); });
    }
    return draw;
}

}  // namespace inkling::app
