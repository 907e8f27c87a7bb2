#pragma once

#include <map>

#include "games.h"
#include "inkling/app/history/sqlite.h"
#include "inkling/app/system/files.h"
#include "support/scratch.h"

namespace inkling::app {

// An empty data folder, and ways to go behind a History's back.
class Stored : public testing::Test {
protected:
    [[nodiscard]] sql::Database connect() const {
        sql::Database database(file, sql::Database::Mode::read_write);
        database.tidy_on_close(true);
        return database;
    }

    // The bytes of each file in the folder, by name.
    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            found[entry.path().filename()] = read_file(entry);
        }
        return found;
    }

    test::Scratch scratch;
    const std::filesystem::path folder = scratch.path();
    const std::filesystem::path file = folder / "history.sqlite3";
};

}  // namespace inkling::app
