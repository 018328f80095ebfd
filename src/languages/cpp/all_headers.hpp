#include <any>
#include <atomic>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstddef>
#include <ctime>
#include <exception>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <mutex>
#include <new>
#include <random>
#include <regex>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <typeinfo>
#include <valarray>
#include <variant>

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <ranges>
#include <span>
#endif
