#pragma once

#include <wx/window.h>

#include <memory>
#include <utility>

namespace inkling::gui::platform {

// The style class of widgets whose looks are ours.
constexpr const char* kPaintedClass = "inkling-painted";

void connect_signal(wxWindow& owner, void* source, const char* signal, void (*handler)(),
                    std::shared_ptr<void> data);

// Connects a handler that gets `function` as its last argument, for as long as `owner` lives.
template <typename Function, typename Handler>
void connect(wxWindow& owner, void* source, const char* signal, Handler* handler, Function function) {
    connect_signal(owner, source, signal, reinterpret_cast<void (*)()>(handler),
                   std::make_shared<Function>(std::move(function)));
}

}  // namespace inkling::gui::platform
