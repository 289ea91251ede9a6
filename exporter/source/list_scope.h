#pragma once

#include <memory>
#include <string>

#include "config/config.h"
#include "exporter/judge/index.h"

namespace vitals {

// Whether objects of a namespace are read. Those with none always are.
bool Reads(const Scope& scope, std::string_view ns);

// What a list of one namespace, or of all, asks of a server. `server` is as in Provenance.
ObjectList::Scope ListScope(std::shared_ptr<const Schema> schema, const Scope& scope,
                            const std::string& server, const std::string& ns = "");

}  // namespace vitals
