// kheper.com, which a console finds before kheper.exe. A console waits for no windowed program, so this waits for it.
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    constexpr DWORD longest_path = 32768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    program.replace(program.size() - 3, 3, L"exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &game) == 0) {
        std::fputs("kheper.com: cannot start kheper.exe, which must be in the same folder\n", stderr);
        return 1;
    }
    // Whoever ends this program means to end the game. The job ends it when this program's handle to the job closes.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game.hProcess);
    SetConsoleCtrlHandler(nullptr, TRUE); // Ctrl+C is for the game to answer.
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
