#include "core/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace kheper {

std::uint64_t hash_text(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

void Hasher::add_word(std::uint64_t word) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, word);
    digest_ = XXH3_64bits_withSeed(&bytes, sizeof bytes, digest_);
}

} // namespace kheper
