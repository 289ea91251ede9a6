#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace vitals {

// A reference-counted immutable value, which may be null. It is half the size of a shared_ptr,
// which matters when every object has one. Equality compares the values.
template <typename T>
class Shared {
 public:
  Shared() = default;
  explicit Shared(T value) : block_(new Block{1, std::move(value)}) {}
  Shared(const Shared& other) : block_(other.block_) {
    if (block_ != nullptr) block_->copies.fetch_add(1, std::memory_order_relaxed);
  }
  Shared(Shared&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~Shared() {
    if (block_ != nullptr && block_->copies.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      delete block_;
    }
  }

  // Allocates only if the value differs.
  void Set(T value) {
    if (block_ == nullptr || !(block_->value == value)) *this = Shared(std::move(value));
  }

  const T* get() const { return block_ != nullptr ? &block_->value : nullptr; }
  const T& operator*() const { return block_->value; }
  const T* operator->() const { return &block_->value; }
  explicit operator bool() const { return block_ != nullptr; }
  bool unique() const { return block_->copies.load(std::memory_order_acquire) == 1; }

  bool operator==(const Shared& other) const {
    return block_ == other.block_ || (*this && other && **this == *other);
  }

 private:
  struct Block {
    std::atomic<uint32_t> copies;
    T value;
  };

  Block* block_ = nullptr;
};

}  // namespace vitals
