#include "platform/folders.hpp"

#include "platform/windows/win32.hpp"

#include <memory>

namespace kheper {
namespace {

Path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> folder(found, CoTaskMemFree);
    return folder ? Path(folder.get()) : install_folder();
}

} // namespace

Path install_folder() {
    return program_file().parent_path();
}

Path program_file() {
    constexpr DWORD longest_path = 32768;
    std::wstring file(longest_path, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), longest_path));
    return file;
}

Path settings_folder() {
    return saves_folder();
}

Path saves_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Kheper";
}

Path cache_folder() {
    return known_folder(FOLDERID_LocalAppData) / "Kheper" / "cache";
}

Path trenchbroom_games_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "TrenchBroom" / "games";
}

} // namespace kheper
