// The program around a C++ solution; see judge/protocol.rs. It comes before the solution, so that
// none of the solution's macros can change it.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <new>
#include <optional>
#include <string>
#include <vector>

#ifdef JUDGE_HAS_SANITIZER
extern "C" {
std::size_t __sanitizer_get_allocated_size(const volatile void* block);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*, std::size_t),
                                              void (*on_free)(const volatile void*));
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);
}
#endif

namespace __driver__ {

using Grid = std::vector<std::vector<int>>;
using Call = std::vector<Grid>;
using Moves = int;
using Word = std::string;

// Allocates nothing, so that the allocator's hook can call it.
inline void record(const char* text) {
    char line[256];
    std::snprintf(line, sizeof line, "\n\x1e__judge__ %s\n", text);
    std::fputs(line, stderr);
    std::fflush(stderr);
}

[[noreturn]] inline void run_out_of_memory() {
    record("out_of_memory");
    std::_Exit(0);
}

// What the solution takes while it runs, which includes making its globals.
struct Heap {
    std::atomic<bool> is_counting{false};
    std::atomic<long long> held{0}, peak{0}, allocations{0};
    long long limit = 0;
};
static Heap heap;

inline bool start() {
    // What was printed before a crash must not stay behind in a buffer.
#ifdef _WIN32
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // Windows has no buffer that ends with a line.
#else
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
#endif
    std::set_new_handler(run_out_of_memory);
    record("ready");
#ifdef JUDGE_HAS_SANITIZER
    if (const char* limit = std::getenv("JUDGE_MEMORY_LIMIT")) {
        heap.limit = std::atoll(limit);
        heap.is_counting = true;
        const auto on_malloc = [](const volatile void*, std::size_t size) {
            if (!heap.is_counting) return;
            heap.allocations++;
            const long long held = heap.held += static_cast<long long>(size);
            if (held > heap.limit) run_out_of_memory();
            if (held > heap.peak) heap.peak = held;
        };
        const auto on_free = [](const volatile void* block) {
            if (heap.is_counting) heap.held -= static_cast<long long>(__sanitizer_get_allocated_size(block));
        };
        __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    }
#endif
    return true;
}
// Globals are made in order, so this comes before the solution's own.
static const bool has_started = start();

// A new Solution for one call. It is not on the stack, which its members may be too large for.
template <class Solution>
struct Fresh {
    static inline std::optional<Solution> slot;

    Fresh() { slot.emplace(); }
    ~Fresh() { slot.reset(); }
    Solution* operator->() const { return &*slot; }
};

inline std::string read_line(std::FILE* file) {
    std::string line;
    for (int byte; (byte = std::getc(file)) != EOF && byte != '\n';) line += static_cast<char>(byte);
    return line;
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

inline Call read_call(const std::string& text) {
    Call call;
    for (const std::string& board : split(text, ',')) {
        const std::vector<std::string> rows = split(board, '/');
        // With no spare room, so that the sanitizer sees any read past an end.
        Grid& grid = call.emplace_back(rows.size());
        for (std::size_t row = 0; row < rows.size(); row++) {
            grid[row].assign(rows[row].begin(), rows[row].end());
            for (int& cell : grid[row]) cell -= '0';
        }
    }
    return call;
}

inline std::string spelled(Moves moves) { return std::to_string(moves); }

inline std::string spelled(Word word) {
    std::replace(word.begin(), word.end(), '\n', '\x1f');
    return '"' + word.substr(0, 80) + '"';
}

template <class Answer>
[[noreturn]] void follow(Answer (*volatile function)(Call&)) {
    heap.is_counting = false;
    std::FILE* plan = std::fopen("plan", "r");
    for (std::string batch; !(batch = read_line(plan)).empty();) {
        std::vector<Call> calls;
        for (const std::string& call : split(batch, ' ')) calls.push_back(read_call(call));
        heap.allocations = 0;
        heap.peak = heap.held.load();
        heap.is_counting = heap.limit > 0;

        Answer answer{};
        const std::clock_t cpu_start = std::clock();
        const auto start = std::chrono::steady_clock::now();
        for (Call& call : calls) answer = function(call);
        const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        const long long cpu_time = (std::clock() - cpu_start) * (1'000'000'000LL / CLOCKS_PER_SEC);

        heap.is_counting = false;
        std::cout.flush();
        std::fflush(stdout);
        const std::string peak = std::to_string(std::max(heap.peak.load(), 0LL));
        const std::string usage = heap.limit > 0 ? std::to_string(heap.allocations) + " " + peak : "- -";
        const std::string times = std::to_string(time.count()) + " " + std::to_string(cpu_time);
        record(("done " + times + " " + usage + " " + spelled(answer)).c_str());
    }
    std::_Exit(0);
}

}  // namespace __driver__

#ifdef JUDGE_HAS_SANITIZER
namespace __driver__ {
static char overflow_record[32];
}

// UndefinedBehaviorSanitizer calls this before it writes a report, and the next function after.
extern "C" void __ubsan_on_report() {
    const char *kind, *message, *file;
    unsigned line, column;
    char* address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    if (!std::strstr(file, "__submission__.cpp")) line = 0;
    if (std::strcmp(kind, "missing-return") == 0) {
        char text[160];
        std::snprintf(text, sizeof text, "crash The function at __submission__.cpp:%u reached its end without a `return`.", line);
        std::fflush(stdout);
        __driver__::record(line > 0 ? text : "crash A function reached its end without a `return`.");
        std::_Exit(0);
    }
    std::snprintf(__driver__::overflow_record, sizeof __driver__::overflow_record, "overflow %u", line);
    // GCC writes this report among the solution's prints, whatever it is told. So open a record for it.
    std::fputs("\n\x1e__judge__ aside ", stderr);
}

extern "C" void __sanitizer_report_error_summary(const char*) {
    if (__driver__::overflow_record[0]) __driver__::record(__driver__::overflow_record);
}
#endif
