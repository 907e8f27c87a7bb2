#include "solver/search/cache.h"

#include <algorithm>
#include <utility>

namespace inkling::solver {
namespace {

// An entry lies within so many places of the one that its key names.
constexpr size_t kReach = 8;

}  // namespace

CacheKey key_of(const Node& node) {
    const std::uint64_t setting = scramble(node.allowed_key - node.turns);
    CacheKey key{setting, setting};
    for (const Row row : node.rows) {
        const std::uint64_t hash = scramble(node.table->word(row) + 1);
        key.low += hash;
        key.high += scramble(hash);
    }
    return key;
}

Cache::Cache(size_t bytes) : most_entries_(bytes / kShards / sizeof(Entry)), shards_(kShards) {}

// The key's own entry, or else a free one, or else the cheapest to find again.
Cache::Entry& Cache::Shard::place_of(const CacheKey& key) {
    Entry* cheapest = nullptr;
    for (size_t step = 0; step < kReach; ++step) {
        Entry& entry = entries[(key.low + step) & (entries.size() - 1)];
        if (entry.cost == 0 || entry.key == key) {
            return entry;
        }
        if (cheapest == nullptr || guesses_in(entry.cost) < guesses_in(cheapest->cost)) {
            cheapest = &entry;
        }
    }
    return *cheapest;
}

void Cache::Shard::grow() {
    const std::vector<Entry> old =
        std::exchange(entries, std::vector<Entry>(std::max(2 * entries.size(), kReach)));
    for (const Entry& entry : old) {
        if (entry.cost != 0) {
            place_of(entry.key) = entry;
        }
    }
}

Bound Cache::find(const CacheKey& key) {
    Shard& shard = shards_[key.high % kShards];
    const std::lock_guard lock(shard.mutex);
    if (shard.entries.empty()) {
        return {};
    }
    const Entry& entry = shard.place_of(key);
    return entry.key == key ? Bound{entry.cost, entry.exact} : Bound{};
}

void Cache::store(const CacheKey& key, Bound bound) {
    Shard& shard = shards_[key.high % kShards];
    const std::lock_guard lock(shard.mutex);
    const size_t size = shard.entries.size();
    if (size == 0 || (2 * shard.used >= size && 2 * size <= most_entries_)) {
        shard.grow();
    }
    Entry& entry = shard.place_of(key);
    shard.used += entry.cost == 0 ? 1 : 0;
    if (entry.key != key || (!entry.exact && (bound.exact || bound.cost > entry.cost))) {
        entry = {key, bound.cost, bound.exact};
    }
}

}  // namespace inkling::solver
