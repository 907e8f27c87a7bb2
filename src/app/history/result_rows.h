#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/history/raw_rows.h"
#include "inkling/app/history/friends.h"
#include "inkling/app/history/sqlite.h"

// Between SharedResult and the tables `shared_results` and `former_names`.
namespace inkling::app {

// Those that make sense.
std::vector<SharedResult> results_in(sql::Database& database, int first, int last);
std::vector<SharedResult> latest_results_in(sql::Database& database, const std::string& player, int most);
// The result in a row that has been found in a file's bytes.
std::optional<SharedResult> result_in(const RawRow& row);

// The present name for each former one.
using FormerNames = std::map<std::string, std::string>;

FormerNames former_names_in(sql::Database& database);
const std::string& present_name(const FormerNames& names, const std::string& name);
// Unless this history has given either name a meaning of its own.
void adopt_former_name(sql::Database& database, const std::string& former, const std::string& present);

std::optional<SharedResult> stored_result(sql::Database& database, const std::string& player,
                                          const SharedPuzzle& puzzle);
// Stores it under the present name, unless that has a result for the puzzle, and counts which it was.
void merge_result(sql::Database& database, const FormerNames& names, SharedResult result,
                  ResultCounts& counts);
// Those for a puzzle that `to` has are dropped. Returns how many of them differed.
int move_results(sql::Database& database, const std::string& from, const std::string& to);

}  // namespace inkling::app
