#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/history/database_file.h"

namespace inkling::app {

// Runs transactions on the history, whatever goes wrong with its file. While that cannot be written, changes
// wait their turn and are applied to a stand-in in memory, which answers the reads.
class History {
public:
    // May be run more than once, so it sets its results afresh each time.
    using Task = std::function<void(sql::Database&)>;
    // What a change is sure to survive once it is made.
    enum class Survives { crash, power_cut };

    explicit History(const std::filesystem::path& data_dir);
    ~History();
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    // These two never throw for a fault of the file. A change is kept for later, so it captures by value.
    void read(const Task& task);
    void write(Task change, Survives survives);
    // Throws Error instead of keeping the change for later.
    void write_now(const Task& change);

    void require_readable();
    [[nodiscard]] bool saving() const { return !stand_in_; }
    [[nodiscard]] bool found_damage() const { return found_damage_; }
    [[nodiscard]] bool owns(const std::filesystem::path& file) const { return file_.owns(file); }
    void warn(std::string line) { warnings_.push_back(std::move(line)); }
    std::vector<std::string> take_warnings();

private:
    [[nodiscard]] std::chrono::milliseconds patience() const;
    [[nodiscard]] std::string about_file(std::string_view cause) const;
    void on_file(const Task& task, std::chrono::milliseconds patience);
    void replace_damaged_file(const sql::Fault& damage, std::chrono::milliseconds patience);
    void flush(std::chrono::milliseconds patience, Survives survives, const Task& last = {});
    bool try_flush(Survives survives);
    void fall_back(const sql::Fault& fault);
    void start_stand_in(std::optional<sql::Database> copy);
    void on_stand_in(const Task& task);

    HistoryFile file_;
    std::vector<Task> unsaved_;
    std::optional<sql::Database> stand_in_;
    std::optional<std::string> unreadable_;  // why the stand-in lacks the file's games
    bool found_damage_ = false;
    std::vector<std::string> warnings_;
    std::optional<std::string> untold_fault_;  // why saving has stopped, until the player has been told
};

}  // namespace inkling::app
