#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <absl/strings/str_cat.h>
#include <boost/locale/utf.hpp>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/interrupt.hpp>

namespace lodestar::cli::detail {

void Console::print(absl::string_view text) {
  if (write_failed_) return;
  const std::lock_guard lock(mutex_);
  show_status("");
  errno = 0;
  InterruptGuard::writing = true;
  write_failed_ = out_.write(text.data(), std::ssize(text)).flush().fail();
  InterruptGuard::writing = false;
  if (write_failed_) stop();
  if (write_failed_ && errno != EPIPE) {
    complain(Exit::failure, sign(absl::StrCat("cannot write the results: ", std::strerror(errno))));
  }
}

void Console::say(absl::string_view message) {
  const std::lock_guard lock(mutex_);
  show_status("");
  err_ << printable(message) + '\n' << std::flush;
}

void Console::show_status(absl::string_view text) {
  const std::lock_guard lock(mutex_);
  if (has_status_ || !text.empty()) err_ << "\r\x1b[K" + printable(text) << std::flush;
  has_status_ = !text.empty();
}

void Console::note(Exit exit) { exit_ = std::min(exit_, exit); }

void Console::complain(Exit exit, absl::string_view message) {
  note(exit);
  say(message);
}

int Console::exit_code() const {
  constexpr std::array kCodes = {130, 1, 2, 4, 3, 5, 0};
  return kCodes[static_cast<int>(exit_)];
}

std::string printable(absl::string_view text) {
  namespace utf = boost::locale::utf;
  std::string safe;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char* first = next;
    const utf::code_point code = utf::utf_traits<char>::decode(next, end);
    const bool invalid = code == utf::illegal || code == utf::incomplete;
    if (invalid) next = first + 1;
    if (code == '\t') {
      safe += ' ';
    } else if (invalid || code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      safe += "\uFFFD";
    } else {
      safe.append(first, next);
    }
  }
  return safe;
}

}  // namespace lodestar::cli::detail
