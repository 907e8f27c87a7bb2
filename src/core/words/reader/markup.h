#pragma once

#include <string>
#include <string_view>

namespace inkling {

// A cell's text without the tags, entities and sounds that Anki and web pages leave in it.
std::string without_markup(std::string_view text);

bool is_web_page(std::string_view text);

// A page as text: its list items and table rows if it has any, and otherwise its paragraphs. Each takes a
// line, with tabs between its cells. Throws an Error that begins with `name` for XML that is no web page.
std::string web_page_text(std::string_view page, std::string_view name);

}  // namespace inkling
