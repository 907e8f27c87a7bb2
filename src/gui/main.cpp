#include <string>
#include <vector>

#include "inkling/app/system/streams.h"
#include "inkling/gui/frame/application.h"

int main(int argc, char** argv) {
    std::vector<std::string> arguments = inkling::app::utf8_arguments(argc, argv);
    std::vector<char*> pointers(arguments.size() + 1, nullptr);
    for (size_t index = 0; index < arguments.size(); ++index) {
        pointers[index] = arguments[index].data();
    }
    return inkling::gui::run_application(static_cast<int>(arguments.size()), pointers.data());
}
