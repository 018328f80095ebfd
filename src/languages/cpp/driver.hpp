// The program around a C++ solution; see judge/protocol.rs. It comes before the solution, so that
// none of the solution's macros can change it.

#include <algorithm>
#include <array>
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

#ifndef _WIN32
#include <pthread.h>
#include <time.h>
#endif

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
using Call = std::array<Grid, 2>;
using Moves = int;
using Word = std::string;

constexpr int MAX_CELLS = 16;

// Allocates nothing, so that the allocator's hook can call it.
inline void record(const char* text) {
    char line[300];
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
    // What was printed before a crash or a time-out must not stay behind in a buffer.
#ifdef _WIN32
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // Windows has no buffer that ends with a line.
#else
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const auto keep_flushing = [](void*) -> void* {
        // The pause comes first. Half a line that is flushed just before a crash joins the runtime's words.
        const timespec pause{0, 50'000'000};
        do nanosleep(&pause, nullptr);
        while (std::fflush(stdout) == 0);
        return nullptr;
    };
    pthread_t flusher;
    if (std::getenv("JUDGE_MEMORY_LIMIT")) pthread_create(&flusher, nullptr, keep_flushing, nullptr);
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

// Reads one line of the plan, and returns no calls at its end. It uses few templates, since each
// is compiled again for every solution.
inline std::vector<Call> read_batch(std::FILE* plan) {
    std::vector<Call> calls;
    int cells[MAX_CELLS], rows = 0, count = 0, boards = 0;
    for (int byte; (byte = std::getc(plan)) != EOF;) {
        if (byte >= '0' && byte <= '9') {
            cells[count++] = byte - '0';
            continue;
        }
        rows++;
        if (byte == '/') continue;
        if (boards == 0) calls.emplace_back();
        // With no spare room, so that the sanitizer sees any read past an end.
        Grid& grid = calls.back()[boards] = Grid(rows);
        for (int row = 0, columns = count / rows; row < rows; row++) {
            grid[row] = std::vector<int>(cells + row * columns, cells + (row + 1) * columns);
        }
        boards = byte == ',' ? boards + 1 : 0;
        rows = count = 0;
        if (byte == '\n') break;
    }
    return calls;
}

using Text = char[100];

inline void spell(Moves moves, Text& text) { std::snprintf(text, sizeof text, "%d", moves); }

inline void spell(const Word& word, Text& text) {
    std::snprintf(text, sizeof text, "\"%.80s\"", word.c_str());
    for (char* at = text; *at; at++) {
        if (*at == '\n') *at = '\x1f';
    }
}

template <class Answer>
[[noreturn]] void follow(Answer (*volatile function)(Call&)) {
    heap.is_counting = false;
    std::FILE* plan = std::fopen("plan", "r");
    while (true) {
        std::vector<Call> calls = read_batch(plan);
        if (calls.empty()) std::_Exit(0);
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
        Text spelled, usage = "- -";
        spell(answer, spelled);
        if (heap.limit > 0) {
            std::snprintf(usage, sizeof usage, "%lld %lld", heap.allocations.load(), std::max(heap.peak.load(), 0LL));
        }
        char line[256];
        std::snprintf(line, sizeof line, "done %lld %lld %s %s", static_cast<long long>(time.count()), cpu_time, usage, spelled);
        record(line);
    }
}

}  // namespace __driver__

#ifdef JUDGE_HAS_SANITIZER
namespace __driver__ {
static char overflow_record[32];
}

extern "C" void __asan_on_error() { std::fflush(stdout); }

// UndefinedBehaviorSanitizer calls this before it writes a report, and the next function after.
extern "C" void __ubsan_on_report() {
    const char *kind, *message, *file;
    unsigned line, column;
    char* address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    if (!std::strstr(file, "__submission__.cpp")) line = 0;
    if (std::strcmp(kind, "signed-integer-overflow") != 0) {
        char place[40] = "", text[256];
        if (line > 0) std::snprintf(place, sizeof place, " at __submission__.cpp:%u", line);
        if (std::strcmp(kind, "missing-return") == 0) {
            std::snprintf(text, sizeof text, "crash The function%s reached its end without a `return`.", place);
        } else if (std::strcmp(kind, "out-of-bounds-index") == 0) {
            std::snprintf(text, sizeof text, "crash The solution used an index outside an array%s. %.120s.", place, message);
        } else {
            std::snprintf(text, sizeof text, "crash The solution divided by zero%s.", place);
        }
        std::fflush(stdout);
        __driver__::record(text);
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
