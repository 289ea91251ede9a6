#pragma once

namespace vitals {

const char* Version();

}  // namespace vitals
