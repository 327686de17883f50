// A glTF file as tinygltf parses it, with the checks that the library leaves to its user. All of it throws BadInput.
#pragma once

#include "core/files.hpp"

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <span>

namespace kheper {

class GltfDocument {
public:
    static constexpr std::size_t most_items = 1'000'000; ///< Of an accessor.

    explicit GltfDocument(const Path& path);

    const tinygltf::Model* operator->() const { return &gltf_; }
    /// The file itself, and then those that it names.
    [[nodiscard]] const std::vector<Path>& files() const { return files_; }

    [[noreturn]] void refuse(const std::string& cause) const;

    template <class Item>
    [[nodiscard]] const Item& at(const std::vector<Item>& items, int index, std::string_view what) const {
        if (index < 0 || index >= std::ssize(items)) {
            refuse("is damaged: it has no " + std::string(what) + " " + std::to_string(index));
        }
        return items[index];
    }

    [[nodiscard]] std::string_view bytes_of(int view) const;
    /// An accessor's numbers, four at a time: a matrix is four items. What an item lacks is from (0, 0, 0, 1).
    [[nodiscard]] std::vector<glm::vec4> items_of(int accessor) const;

private:
    void parse(const std::string& text);
    std::string read_beside(const std::string& name);
    void unpack(std::span<glm::vec4> items, const tinygltf::Accessor& form, int view, std::size_t offset) const;

    std::vector<Path> files_;
    std::size_t bytes_read_ = 0;
    tinygltf::Model gltf_;
};

/// The first of `numbers`, and then the rest of `otherwise`.
glm::vec4 vector_of(std::span<const double> numbers, glm::vec4 otherwise);

} // namespace kheper
