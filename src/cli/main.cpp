#include <new>

#include "inkling/cli/commands/command_line.h"
#include "inkling/cli/terminal/console.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

int main(int argc, char** argv) {
    using namespace inkling;
    cli::prepare_streams();
    try {
        cli::run_command_line({argv, argv + argc});
        return 0;
    } catch (const UsageError& error) {
        cli::warn(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        cli::warn(tr("out of memory"));
    } catch (const std::exception& error) {
        cli::warn(error.what());
    }
    return 1;
}
