#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

/// Makes the struct that it stands in a record, which converts to and from a JSON object, member for member.
/// It does not compile if a member is left out.
#define MAZEPRESS_RECORD(Name, ...)                                \
    static constexpr std::string_view record_name = #Name;         \
    static constexpr std::string_view member_names = #__VA_ARGS__; \
    auto members() {                                               \
        return std::tie(__VA_ARGS__);                              \
    }                                                              \
    auto members() const {                                         \
        return std::tie(__VA_ARGS__);                              \
    }                                                              \
    void count_members() const {                                   \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this;        \
    }

// The records that reach the studio as JSON. Its TypeScript types are made from them.
namespace mazepress::wire {

using Json = nlohmann::ordered_json;

template <class Type>
concept Record = requires {
    Type::record_name;
};

template <class Type>
concept Optional = std::same_as<Type, std::optional<typename Type::value_type>>;

/// Calls `visit(name, member)` for each member in turn.
template <Record Type, class Visit>
void for_each_member(Type& record, Visit visit) {
    std::string_view names = Type::member_names;
    const auto next_name = [&] {
        const std::string_view name = names.substr(0, names.find(", "));
        names.remove_prefix(std::min(names.size(), name.size() + 2));
        return std::string(name);
    };
    std::apply([&](auto&... member) { (visit(next_name(), member), ...); }, record.members());
}

/// Leaves out each optional member that is empty.
template <Record Type>
void to_json(Json& json, const Type& record) {
    for_each_member(record, [&]<class Member>(const std::string& name, const Member& member) {
        if constexpr (!Optional<Member>) {
            json[name] = member;
        } else if (member) {
            json[name] = *member;
        }
    });
}

/// Throws if a member that is not optional is missing, or if any has another type.
template <Record Type>
void from_json(const Json& json, Type& record) {
    for_each_member(record, [&]<class Member>(const std::string& name, Member& member) {
        if constexpr (!Optional<Member>) {
            json.at(name).get_to(member);
        } else if (json.contains(name)) {
            member = json.at(name).get<typename Member::value_type>();
        }
    });
}

/// One of a fixed array of words. Converting any other word to or from JSON throws.
template <const auto& words>
struct OneOf {
    std::string word;

    friend void to_json(Json& json, const OneOf& one) { json = checked(one.word); }
    friend void from_json(const Json& json, OneOf& one) { one.word = checked(json.get<std::string>()); }

    static std::string checked(const std::string& word) {
        if (std::ranges::count(words, word) == 0) throw std::invalid_argument("unexpected word: " + word);
        return word;
    }
};

}  // namespace mazepress::wire
