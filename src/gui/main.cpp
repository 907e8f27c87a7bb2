#include "inkling/gui/frame/application.h"

int main(int argc, char** argv) {
    return inkling::gui::run_application(argc, argv);
}
