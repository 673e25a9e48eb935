#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

#include "wire.hpp"

namespace lodestar::mpi {

Wire::Wire(int& argc, char**& argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    std::cerr << "lodestar: this MPI library does not offer MPI_THREAD_SERIALIZED\n";
    abort(1);
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm host = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
  MPI_Comm_size(host, &ranks_on_this_host_);
  MPI_Comm_free(&host);
}

Wire::~Wire() {
  for (Parcel& parcel : under_way_) MPI_Wait(&parcel.request, MPI_STATUS_IGNORE);
  MPI_Finalize();
}

std::uint64_t Wire::least(std::uint64_t own) {
  MPI_Allreduce(MPI_IN_PLACE, &own, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);
  return own;
}

void Wire::abort(int exit_code) { MPI_Abort(MPI_COMM_WORLD, exit_code); }

void Wire::send(int rank, const Message& message) {
  std::vector<std::uint8_t> bytes = Message::to_cbor(message);
  const std::lock_guard lock(mutex_);
  Parcel& parcel = under_way_.emplace_back(Parcel{std::move(bytes)});
  MPI_Isend(parcel.bytes.data(), static_cast<int>(parcel.bytes.size()), MPI_BYTE, rank, 0,
            MPI_COMM_WORLD, &parcel.request);
}

std::optional<Letter> Wire::receive() {
  const std::lock_guard lock(mutex_);
  under_way_.remove_if([](Parcel& parcel) {
    int has_gone = 0;
    MPI_Test(&parcel.request, &has_gone, MPI_STATUS_IGNORE);
    return has_gone != 0;
  });
  int has_come = 0;
  MPI_Status status;
  MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_come, &status);
  if (has_come == 0) return std::nullopt;
  int count = 0;
  MPI_Get_count(&status, MPI_BYTE, &count);
  std::vector<std::uint8_t> bytes(count);
  MPI_Recv(bytes.data(), count, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return Letter{status.MPI_SOURCE, Message::from_cbor(bytes)};
}

void Wire::listen(const std::function<bool(std::optional<Letter>)>& hear) {
  constexpr auto kShortestPause = std::chrono::microseconds(20);
  constexpr auto kLongestPause = std::chrono::microseconds(500);
  for (auto pause = kShortestPause;;) {
    std::optional<Letter> letter = receive();
    const bool was_quiet = !letter;
    if (!hear(std::move(letter))) return;
    if (was_quiet) std::this_thread::sleep_for(pause);
    pause = was_quiet ? std::min(2 * pause, kLongestPause) : kShortestPause;
  }
}

}  // namespace lodestar::mpi
