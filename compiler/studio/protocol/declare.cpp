// Prints the protocol as TypeScript. `npm run types` builds it for this computer and runs it.
#include <iostream>

#include "compiler/studio/protocol/protocol.hpp"

namespace mazepress::wire {
namespace {

/// Each overload of `type_of` gives the TypeScript for its argument's type, and declares the records in it.
struct Declarer {
    std::map<std::string_view, std::string> interfaces;

    static std::string type_of(bool /*flag*/) { return "boolean"; }
    static std::string type_of(std::nullptr_t) { return "null"; }
    static std::string type_of(const std::string& /*text*/) { return "string"; }
    static std::string type_of(const Json& /*yaml*/) { return "Value"; }
    static std::string type_of(const Argument& /*argument*/) { return "unknown"; }

    template <class Number>
    requires std::is_arithmetic_v<Number>
    static std::string type_of(Number /*number*/) { return "number"; }

    template <const auto& words>
    static std::string type_of(const OneOf<words>& /*word*/) {
        return "(" + Json(words).dump() + ")[number]";
    }

    template <class Item>
    std::string type_of(const std::optional<Item>& /*item*/) {
        return type_of(Item{});
    }

    template <class Item>
    std::string type_of(const std::vector<Item>& /*list*/) {
        return type_of(Item{}) + "[]";
    }

    template <class Item>
    std::string type_of(const std::map<std::string, Item>& /*map*/) {
        return "Record<string, " + type_of(Item{}) + ">";
    }

    template <class Request, class Answer>
    std::string type_of(const Call<Request, Answer>& /*call*/) {
        return "[request: " + type_of(Request{}) + ", answer: " + type_of(Answer{}) + "]";
    }

    template <Record Type>
    std::string type_of(const Type& record) {
        if (const auto [entry, is_new] = interfaces.try_emplace(Type::record_name); is_new) {
            std::string& body = entry->second;
            for_each_member(record, [&]<class Member>(const std::string& name, const Member& member) {
                body += "  " + name + (Optional<Member> ? "?: " : ": ") + this->type_of(member) + ";\n";
            });
        }
        return std::string(Type::record_name);
    }
};

}  // namespace
}  // namespace mazepress::wire

int main() {  // NOLINT(bugprone-exception-escape): a failure should stop the build.
    using namespace mazepress::wire;
    Declarer declarer;
    declarer.type_of(Calls{});
    declarer.type_of(Result{});
    declarer.type_of(Face{});
    declarer.type_of(SchemaControl{});
    std::cout << "// Made from compiler/studio/protocol/protocol.hpp, which has the comments.\n"
                 "export type Value = string | Value[] | Values;\n"
                 "export interface Values {\n  [key: string]: Value;\n}\n";
    for (const auto& [name, body] : declarer.interfaces)
        std::cout << "export interface " << name << " {\n" << body << "}\n";
}
