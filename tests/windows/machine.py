"""A Windows machine to try the packages on: wine, a small screen, and the game unpacked in a folder named Jürgen."""

import json
import os
import shutil
import socket
import struct
import subprocess
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
LINUX_GAME = ROOT / "build/release/kheper"
PATIENCE = 90  # Seconds, for a busy machine.

Found = TypeVar("Found")
Tick = dict[str, Any]


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


def run(*words: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    ran = subprocess.run(words, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    # Decoded here, since text mode would hide a carriage return.
    return subprocess.CompletedProcess(words, ran.returncode, ran.stdout.decode(), ran.stderr.decode())


def output_of(*words: str | Path, cwd: Path | None = None) -> str:
    ran = run(*words, cwd=cwd)
    assert ran.returncode == 0, f"{words} ended with {ran.returncode}: {ran.stderr}"
    return ran.stdout


def xdotool(words: str) -> str:
    return output_of("xdotool", *words.split()).strip()


def find_window(title: str) -> str:
    search = ("xdotool", "search", "--onlyvisible", "--name", title)
    return wait_for(f"a window named {title}", lambda: run(*search).stdout.split())[0]


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def text_in(file: Path) -> str:
    return file.read_bytes().decode() if file.exists() else ""


def write(file: Path, text: str) -> None:
    """With the line ends that Notepad gives."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\r\n")


class Machine:
    def __init__(self, away: Path) -> None:
        self.away = away
        self.folder = away / "Jürgen"
        self.user = Path(os.environ["WINEPREFIX"]) / "drive_c/users/Jürgen"
        self.saves = self.user / "AppData/Roaming/Kheper"
        self.cache = self.user / "AppData/Local/Kheper"
        self.version = output_of(LINUX_GAME, "--version").strip()
        self.zip = ROOT / f"build/packages/kheper-{self.version}-windows.zip"
        self.installer = ROOT / f"build/packages/kheper-{self.version}-windows-setup.exe"

    def forget_player(self) -> None:
        for folder in (self.saves, self.cache):
            shutil.rmtree(folder, ignore_errors=True)

    def wine(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return run("wine", *words, cwd=self.folder)

    def kheper(self, *words: str) -> str:
        return output_of("wine", "kheper.exe", *words, cwd=self.folder)

    def colours_on_screen(self) -> int:
        """Xvfb keeps its screen in a file, as an XWD picture with four bytes to a pixel."""
        picture = (self.away / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", picture)
        return len(set(struct.iter_unpack("3sx", picture[header[0] + 12 * header[19] :])))

    @contextmanager
    def game(self, *words: str, program: str | Path = "kheper.exe") -> Iterator["Game"]:
        """The game in its window, once it takes keys. It is closed as by Alt+F4, and must end well."""
        trace = self.folder / "след.jsonl"
        trace.unlink(missing_ok=True)
        command = ["wine", str(program), *words, "--trace", trace.name]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL) as process:
            try:
                yield Game(process, trace)
                xdotool("keyup w key alt+F4")
                assert process.wait(PATIENCE) == 0, f"the game ended with {process.returncode}"
            finally:
                process.kill()
                xdotool("keyup w keyup ctrl")


class Game:
    def __init__(self, process: subprocess.Popen[bytes], trace: Path) -> None:
        self.process = process
        self.trace = trace
        self.seen = 0
        wait_for("the level", lambda: self.is_running() and trace.exists())
        self.window = find_window("^Kheper")
        # With no window manager, focus must be given.
        xdotool(f"mousemove --window {self.window} 400 20 windowfocus --sync {self.window}")
        wait_for("the first tick", self.knock)

    def is_running(self) -> bool:
        assert self.process.poll() is None, f"the game ended with {self.process.returncode}"
        return True

    def knock(self) -> bool:
        """The clock starts at the first key. A full gun does not reload."""
        xdotool("key r")
        return self.is_running() and bool(self.ticks())

    def ticks(self) -> list[bytes]:
        return self.trace.read_bytes().split(b"\n")[:-1]

    def wait_for_tick(self, what: str, shows: Callable[[Tick], object]) -> Tick:
        def look() -> Tick | None:
            for line in self.ticks()[self.seen :]:
                self.seen += 1
                tick: Tick = json.loads(line)
                if shows(tick):
                    return tick
            return None

        return wait_for(what, look)

    def wait_for_screen(self, heading: str) -> None:
        wait_for(f"the screen '{heading}'", lambda: xdotool(f"getwindowname {self.window}") == heading)

    def act(self, *steps: str) -> None:
        """The panels read the mouse once a frame, and each frame adds to the trace."""
        for step in steps:
            xdotool(step)
            for _ in range(3):
                self.seen = len(self.ticks())
                self.wait_for_tick("a frame", bool)


@contextmanager
def machine(screen: str = "480x350") -> Iterator[Machine]:
    """The game's window is as large as the screen has room for: 480 by 270."""
    with ExitStack() as stack:
        here = Machine(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        with zipfile.ZipFile(here.zip) as archive:
            archive.extractall(here.folder)
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{screen}x24"]
        server = stack.enter_context(subprocess.Popen([*xvfb, "-fbdir", here.away], stdout=subprocess.PIPE))
        stack.callback(server.terminate)
        assert server.stdout is not None
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        os.environ["XDG_CACHE_HOME"] = os.environ["XDG_DATA_HOME"] = str(here.away / "linux")

        # Wine's own programs start here, or they would hold the first command's pipes open. All of this acts only on
        # the Windows in WINEPREFIX.
        run("wineserver", "--wait")
        subprocess.run(["wineserver", "--persistent"], check=True)
        stack.callback(run, "wineserver", "--wait")
        stack.callback(run, "wineserver", "--kill")
        subprocess.run(["wine", "wineboot"], check=True)
        yield here


class LiveSplit:
    """Stands in for LiveSplit's server. Its port refuses the game until `listen` is called."""

    def __init__(self) -> None:
        self.heard: list[str] = []
        self.socket = socket.socket()
        self.socket.bind(("127.0.0.1", 0))
        self.port: int = self.socket.getsockname()[1]

    def listen(self) -> None:
        self.socket.listen()
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self) -> None:
        with self.socket, self.socket.accept()[0] as link, suppress(ConnectionError):
            for line in link.makefile(newline="\r\n"):
                self.heard.append(line.removesuffix("\r\n"))
                if self.heard[-1] == "getcurrenttimerphase":
                    link.sendall(b"Running\r\n" if "starttimer" in self.heard else b"NotRunning\r\n")
