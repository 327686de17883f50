#include "app/cli/command_line.hpp"
#include "platform/host.hpp"

int main(int argc, char** argv) {
    return kheper::run_command_line(kheper::begin_program(argc, argv));
}
