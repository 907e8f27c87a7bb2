#include <shlobj.h>
#include <windows.h>

#include <memory>
#include <string>

#include "inkling/app/system/paths.h"

namespace inkling::app {

namespace fs = std::filesystem;

fs::path executable_path() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

fs::path default_data_dir() {
    wchar_t* name = nullptr;
    SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &name);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, &CoTaskMemFree);
    return fs::path(name != nullptr ? name : L".") / "Inkling";
}

std::string_view default_data_dir_in_help() {
    return R"(%APPDATA%\Inkling)";
}

}  // namespace inkling::app
