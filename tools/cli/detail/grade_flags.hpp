// The options of `grade`.

#pragma once

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/engine/analyses/grading/rubric.hpp>
#include <lodestar/engine/detail/options/common_options.hpp>

namespace lodestar::cli::detail {

inline constexpr const char* kSubmissionsHeading = "Submissions, which run with your own rights";

inline constexpr TextOption kSubmissions{
    "--submissions", "DIR", kSubmissionsHeading,
    "A class's folder or zip, with a file, folder or archive for each student"};
inline constexpr TextOption kSubmission{"--submission", "PATH", kSubmissionsHeading,
                                        "One student's file, folder or archive; prints feedback"};
inline constexpr TextOption kEntry{"--entry", "NAME", kSubmissionsHeading,
                                   "The file to grade, where a student has several"};
inline constexpr OptionOf<bool> kListFiles{"--list-files", "", kSubmissionsHeading,
                                           "Only say what each file is taken for, and run none"};
inline constexpr TextOption kRequire{"--require", "admissible|consistent", kSubmissionsHeading,
                                     "What passes (default admissible)"};
inline constexpr OptionOf<Rubric> kPoints{
    "--points", "admissible=4,5000=3", kSubmissionsHeading,
    "Points for each proof, and for each threshold of expansions", parse_rubric};
inline constexpr OptionOf<std::size_t> kSubmissionMemory{
    "--submission-memory", "1G", kSubmissionsHeading,
    "For each (default: the threads share half of the machine's)", parse_bytes};
inline constexpr TextOption kFeedback{"--feedback", "DIR", kOutputHeading,
                                      "Save a page for each submission in this folder"};
inline constexpr TextOption kGradescope{"--gradescope", "FILE", kOutputHeading,
                                        "Save Gradescope's results.json for the --submission"};

}  // namespace lodestar::cli::detail
