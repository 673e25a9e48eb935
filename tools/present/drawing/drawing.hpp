// The one description of a figure, from which SVG, TikZ and PNG are written. Lengths are integers,
// so a figure is the same on any machine. x goes to the right, and y downward.

#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail::drawing {

/// The size of usual text: 16 px in SVG, and 10 pt in TikZ.
inline constexpr int kEm = 100;
/// No text is smaller.
inline constexpr int kSmall = 85;

using Rgb = std::uint32_t;

// Whatever must be told apart also differs in lightness, dashes or shape.
inline constexpr Rgb kNoColour = 0xFFFFFFFF;
inline constexpr Rgb kPaper = 0xFFFFFF;
inline constexpr Rgb kInk = 0x000000;
inline constexpr Rgb kFaint = 0x59616B;
inline constexpr Rgb kRule = 0xC8CDD4;
inline constexpr Rgb kWall = 0x434A54;
inline constexpr Rgb kPath = 0xD55E00;
inline constexpr Rgb kSecondPath = 0x00352A;
inline constexpr Rgb kRing = 0x6A1B7A;

/// `percent` of the way from one to the other.
Rgb mixed(Rgb from, Rgb to, int percent);

struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Point&) const = default;
};

/// Rounded down.
int length_of(Point vector);
/// In the same direction.
Point with_length(Point vector, int length);

/// That of the smallest 16:9 slide that holds something of this size.
inline int slide_width_for(Point size) { return std::max(size.x, size.y * 16 / 9); }

struct Box {
  Point from;  ///< The top left corner.
  Point to;

  static Box around(Point centre, Point size);

  Point size() const { return to - from; }
  Point centre() const { return {from.x + size().x / 2, from.y + size().y / 2}; }
  Box grown(int margin) const { return {from - Point{margin, margin}, to + Point{margin, margin}}; }
  Box joined(const Box& other) const;
  /// Touching does not count.
  bool overlaps(const Box& other) const;
  bool is_crossed(Point a, Point b) const;
};

enum class Dashes : std::uint8_t { none, dashed, dotted };

struct Pen {
  Rgb colour = kNoColour;
  int width = 8;
  Dashes dashes = Dashes::none;

  /// The lengths of a dash and of a gap.
  Point pattern() const;
};

struct Shape {
  enum class Kind : std::uint8_t {
    boxes,     ///< Two corners for each.
    segments,  ///< Two ends for each.
    line,
    polygon,
    curve,  ///< The four points of a cubic Bézier curve.
  };

  Kind kind;
  std::vector<Point> points;
  Rgb fill = kNoColour;
  Pen pen{};
  int radius = 0;  ///< Of the corners of boxes. Half of a square's side makes it a circle.
};

struct Label {
  enum class Anchor : std::uint8_t { start, middle, end };
  enum class Face : std::uint8_t { plain, bold, fixed };

  std::string text;
  Point at{};  ///< Halfway up the text.
  int size = kEm;
  Face face = Face::plain;
  Anchor anchor = Anchor::middle;
  Rgb colour = kInk;
  bool is_turned = false;  ///< To read upward, about its middle.

  /// It holds the text in any of the usual sans-serif fonts.
  Box bounds() const;
  Point baseline() const;
};

/// Shapes cover earlier ones, and labels cover all shapes.
struct Drawing {
  Point size{};
  std::vector<Shape> shapes{};
  std::vector<Label> labels{};

  void box(const Box& bounds, Rgb fill, Pen pen = {}, int radius = 0);
  void disc(Point centre, int radius, Rgb fill, Pen pen = {});
  void line(std::vector<Point> points, Pen pen);
  void add(const Drawing& part, Point corner);
  /// Moves and sizes it so that it just holds all that is drawn, and a margin.
  void fit(int margin = 0);
};

/// These two may stand inside a page. The second needs the package tikz, and shrinks to fit.
std::string svg_element(const Drawing& drawing);
std::string tikz_picture(const Drawing& drawing);

std::string svg_file(const Drawing& drawing);
/// It can be compiled alone, or given to \input.
std::string tikz_file(const Drawing& drawing);
/// A pixel for each unit. It has only the boxes and the lines.
std::string png_file(const Drawing& drawing);

/// A count of thousandths, as a decimal.
std::string from_thousandths(std::int64_t count);

}  // namespace lodestar::present::detail::drawing
