#include "compiler/cli/export_folder.hpp"

#include <filesystem>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/export_marks.hpp"

namespace mazepress {
namespace {

/// "maze-.svg" for "maze-012.svg" and for "maze-012-key.svg".
std::string series_of(std::string name) {
    if (const std::size_t at = name.find(key_ending); at != std::string::npos)
        name.erase(at, key_ending.size());
    std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
    return name;
}

Message first_and_last(const std::set<std::string>& names) {
    return "first-and-last"_msg(names.size(), *names.begin(), *names.rbegin());
}

}  // namespace

ExportFolder::ExportFolder(const std::string& folder, const std::set<std::string>& inputs)
    : folder_(folder), files_(inputs) {
    files_.add_folder(folder);
}

bool ExportFolder::has_puzzle(const std::string& name) const {
    constexpr std::size_t room_for_a_mark = 1000;
    return mark_on(contents_of((std::filesystem::path(folder_) / name).string(), room_for_a_mark)) ==
           Exported::puzzle;
}

void ExportFolder::add(const std::string& name, std::string_view bytes) {
    const std::string path = (std::filesystem::path(folder_) / name).string();
    const std::string old = contents_of(path, bytes.size() + 1);
    files_.add_by_default(path, bytes, is_as_exported);
    written_.insert(name);
    if (!old.empty() && old != bytes) replaced_.insert(name);
}

std::set<std::string> ExportFolder::left_over() const {
    std::set<std::string> series;
    for (const std::string& name : written_) series.insert(series_of(name));
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        const std::string name = entry.path().filename().string();
        const std::string its_key =
            entry.path().stem().string() + std::string(key_ending) + entry.path().extension().string();
        if (series.contains(series_of(name)) && !written_.contains(name) && !written_.contains(its_key))
            names.insert(name);
    }
    return names;
}

void ExportFolder::commit(Console& console) {
    files_.commit();
    if (!replaced_.empty())
        console.show({Severity::note,
                      {},
                      "export-replaced-files"_msg(replaced_.size(), folder_, first_and_last(replaced_))});
    if (const std::set<std::string> names = left_over(); !names.empty())
        console.show(
            {Severity::note, {}, "export-left-files"_msg(folder_, names.size(), first_and_last(names))});
}

}  // namespace mazepress
