#pragma once

#include <string>

namespace kheper {

/// docs/fields.md: every field of every kind of definition, written from its declaration.
std::string reference_page();

} // namespace kheper
