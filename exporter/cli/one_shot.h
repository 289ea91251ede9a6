#pragma once

#include <functional>
#include <ostream>

#include "exporter/cli/setup.h"
#include "exporter/serve/http.h"
#include "exporter/store/store.h"

// What the commands share that read a cluster or a dump themselves, and then exit.
namespace vitals {

// Starts the sources, and calls `read` while they fill the store. With a state folder, the store
// is loaded from it first and saved to it afterwards.
Result<Snapshot> WithStore(const Setup& setup, const std::function<Snapshot(Store&)>& read);

// Lists each kind once, which needs no right to watch. `look` is called while the store still
// exists. If nothing may be listed across the cluster, the namespaces of -n are read instead.
Result<Snapshot> ReadOnce(Setup& setup,
                          const std::function<void(const Snapshot&, Store&)>& look = nullptr);

void PrintStream(const http::BodyStream& next, std::ostream& out);

// Does what --push asks, if it was given. Logs a failure, and returns false for it.
bool PushIfAsked(const CommandLine& line, const Setup& setup, const Snapshot& snapshot);

// Ends a run that could read nothing: logs why, tells the Pushgateway if there is one, and returns
// `code`.
int GiveUp(const CommandLine& line, const Setup& setup, const std::string& why, int code);

}  // namespace vitals
