#include "server/app/subcommand.hpp"

int main(int argc, char** argv) { return tessera::run_command_line({argv, static_cast<std::size_t>(argc)}); }
