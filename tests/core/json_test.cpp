#include "inkling/core/base/json.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/errors.h"

namespace inkling {
namespace {

std::string json_error(const std::string& text) {
    return test::error_of([&] { return parse_json(text, "file"); });
}

TEST(Json, GivesTheValue) {
    EXPECT_EQ(parse_json(R"({"a": [1, "é"]})", "file").dump(), R"({"a":[1,"é"]})");
}

TEST(Json, SaysWhereTheFaultIs) {
    EXPECT_EQ(json_error("{\n  \"a\": ?\n}"), "file: line 2: not valid JSON at column 8");
    EXPECT_EQ(json_error("[1]\nx"), "file: line 2: not valid JSON at column 1");
    EXPECT_EQ(json_error("[1e999]"), "file: line 1: not valid JSON at column 6");
    EXPECT_EQ(json_error("[1,\n2\n"), "file: line 2: the JSON is cut short");
    EXPECT_EQ(json_error(""), "file: line 1: the JSON is cut short");
}

TEST(Json, NestsAtMost64Deep) {
    const auto nested = [](size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(parse_json(nested(64), "file").dump(), nested(64));
    EXPECT_EQ(json_error("\n" + nested(65)), "file: line 2: JSON is nested more than 64 deep");
}

TEST(Json, BracketsInTextAreNoNesting) {
    EXPECT_EQ(parse_json("\"\\\"" + std::string(100, '[') + "\"", "file"), "\"" + std::string(100, '['));
}

}  // namespace
}  // namespace inkling
