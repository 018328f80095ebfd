// Where a check of libc++ fails, it only traps. With this it names the rule, as libstdc++ does.
#pragma once
#include_next <__assertion_handler>

// Merged calls would have no line.
[[noreturn]] __attribute__((nomerge, noinline)) inline void __judge_fail__(const char* rule) {
    __builtin_printf("\nlibc++: Assertion '%s", rule);
    __builtin_abort();
}
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(rule) ::__judge_fail__(rule)
