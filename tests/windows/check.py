"""Uses the Windows packages under wine. tools/check_windows.sh runs it; arguments name the checks to run."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import traceback
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from machine import (
    LINUX_GAME,
    PATIENCE,
    Game,
    LiveSplit,
    Machine,
    find_window,
    machine,
    on_windows,
    output_of,
    text_in,
    wait_for,
    write,
    xdotool,
)

Check = Callable[[Machine], None]
CHECKS: list[Check] = []

SETTINGS = "quality = 'low'\nrender_scale = 0.25\nframe_cap = 30\n"
WINDOWS_OWN = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm ws2_32"


def check(steps: Check) -> Check:
    CHECKS.append(steps)
    return steps


def block(west: int, east: int, bottom: int, top: int) -> str:
    faces = [
        f"( {west} 0 0 ) ( {west} 1 0 ) ( {west} 0 1 )",
        f"( {east} 0 0 ) ( {east} 0 1 ) ( {east} 1 0 )",
        "( 0 -99 0 ) ( 0 -99 1 ) ( 1 -99 0 )",
        "( 0 99 0 ) ( 1 99 0 ) ( 0 99 1 )",
        f"( 0 0 {bottom} ) ( 1 0 {bottom} ) ( 0 1 {bottom} )",
        f"( 0 0 {top} ) ( 0 1 {top} ) ( 1 0 {top} )",
    ]
    return "{\n" + "".join(f"{face} sandstone 0 0 0 1 1\n" for face in faces) + "}\n"


SPRINT = f"""{{
"classname" "worldspawn"
{block(-99, 400, -16, 0)}}}
{{
"classname" "info_player_start"
"origin" "0 0 24"
}}
{{
"classname" "trigger_finish"
{block(200, 216, 0, 99)}}}
"""


def finish(game: Game, heading: str = "Kheper: New best") -> None:
    xdotool("keydown w")
    game.wait_for_screen(heading)
    xdotool("keyup w")


def restart(game: Game) -> None:
    xdotool("key BackSpace")
    game.wait_for_screen("Kheper")


def dawdle(game: Game) -> None:
    game.wait_for_tick("a second to pass", lambda tick: tick["tick"] > 120)


@check
def the_zip_holds_a_windowed_program_that_needs_only_windows(here: Machine) -> None:
    for name in ("data/levels/gate.map", "fonts/text.ttf", "baked/gate", "docs/install.md", "licences/sdl3.txt"):
        assert (here.folder / name).exists(), name
    for program, kind in (("kheper.com", "CUI"), ("kheper.exe", "GUI")):
        headers = output_of("x86_64-w64-mingw32-objdump", "-p", here.folder / program)
        assert f"(Windows {kind})" in headers
        needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
        assert needed and needed <= set(WINDOWS_OWN.split()), needed
    icons, version, manifest = 14, 16, 24
    resources = {int(kind, 16) for kind in re.findall(r"^\w+   Entry: ID: (\w+),", headers, re.MULTILINE)}
    assert {icons, version, manifest} <= resources, resources
    assert b"PerMonitorV2" in (here.folder / "kheper.exe").read_bytes()


@check
def every_shipped_run_verifies_with_nothing_baked(here: Machine) -> None:
    runs = [str(run.relative_to(here.folder)) for run in (here.folder / "data/runs").rglob("*.krun")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        summaries = list(pool.map(lambda run: here.kheper("verify", run.replace("/", "\\")), runs))
    assert summaries and all("hash" in json.loads(summary) for summary in summaries)
    assert not here.cache.exists()


@check
def commands_print_and_give_their_statuses(here: Machine) -> None:
    assert here.kheper("--version") == here.version + "\n"
    for words, status, said in ((["sim", "нет.map"], 1, "нет.map"), (["--nonsense"], 2, "--nonsense")):
        for program in (["kheper.exe"], ["cmd", "/c", "kheper"]):
            ran = here.wine(*program, *words)
            assert (ran.returncode, ran.stdout, said in ran.stderr) == (status, "", True), ran
    assert here.wine("cmd", "/c", "kheper --version").stdout == here.version + "\n"
    here.wine("cmd", "/c", "kheper sim nowhere 2>said.txt || kheper --version >version.txt")
    assert "nowhere" in text_in(here.folder / "said.txt")
    assert text_in(here.folder / "version.txt") == here.version + "\n"


@check
def a_trace_has_the_same_bytes_as_on_linux(here: Machine) -> None:
    level, script = here.folder / "my maps/走 🪲.MAP", here.folder / "my maps/шаги.txt"
    write(level, SPRINT)
    write(script, "200 forward jump yaw=1.5\n")
    expected = output_of(LINUX_GAME, "sim", level, "--inputs", script, "--trace", "-")
    sim = ("sim", on_windows(level), "--inputs", on_windows(script))
    assert here.kheper(*sim, "--trace", "-") == expected
    summary = here.kheper(*sim, "--trace", "след.txt", "--record", "NUL")
    assert text_in(here.folder / "след.txt") + summary == expected


@check
def a_map_is_the_same_level_in_any_case_and_its_mod_is_loaded_once(here: Machine) -> None:
    write(here.folder / "mine/levels/yard.map", SPRINT)
    here.kheper("sim", "mine\\Levels\\Yard.map", "--mod", "mine\\", "--ticks", "10", "--record", "yard.krun")
    run = json.loads(text_in(here.folder / "yard.krun"))
    assert (run["level"], run["mods"]) == ("yard", ["mine"]), run


@check
def no_other_spelling_gets_an_output_over_what_is_precious(here: Machine) -> None:
    write(here.folder / "steps.txt", "1 jump\n")
    write(here.folder / "a.map", SPRINT)
    write(here.saves / "progress.json", "{}")
    progress = "c:/USERS/jürgen/appdata/roaming/KHEPER/Progress.json"
    for output, status in (("STEPS.TXT", 2), ("a.map.", 2), (progress, 2), ("what?.txt", 1)):
        ran = here.wine("kheper.exe", "sim", "a.map", "--inputs", "steps.txt", "--trace", output)
        assert ran.returncode == status, ran


@check
def an_error_after_a_double_click_shows_in_a_box(here: Machine) -> None:
    # The shell gives the game neither a console nor streams.
    with subprocess.Popen(["wine", "start", "/wait", "kheper.exe", "play", "nowhere"], cwd=here.folder) as shell:
        try:
            xdotool(f"windowfocus --sync {find_window('^Kheper$')} key Return")
            assert shell.wait(PATIENCE) == 1
        finally:
            shell.kill()


@check
def the_game_draws_takes_input_and_saves(here: Machine) -> None:
    for name in ("спринт", "走る"):
        write(here.saves / f"mods/мод/levels/{name}.map", SPRINT)
    settings, progress = here.saves / "settings.toml", here.saves / "progress.json"
    write(settings, SETTINGS)

    def best() -> Path:
        (file,) = wait_for("a best", lambda: list(here.saves.glob("runs/спринт@*/best-*")))
        return file

    with here.game("play", "спринт", "--mod", "мод") as game:
        wait_for("a picture", lambda: here.colours_on_screen() > 1000)
        xdotool("key space")
        game.wait_for_tick("a jump", lambda tick: tick["pos"][2] > 10)
        xdotool("mousemove_relative 100 0")
        game.wait_for_tick("a turn", lambda tick: tick["yaw"] == -4.4)
        for value in ("true", "false"):
            xdotool("key v")
            wait_for("the setting", lambda: f"third_person = {value}\r\n" in text_in(settings))  # noqa: B023
        dawdle(game)
        finish(game)
        slow = text_in(best())
        restart(game)
        finish(game)
        wait_for("a better best", lambda: text_in(best()) != slow)
    fast = text_in(best())
    assert json.loads(text_in(progress))["finished"] == ["мод/спринт"]
    summary = json.loads(output_of(LINUX_GAME, "verify", best(), "--mod", here.saves / "mods/мод"))
    assert summary["outcome"] == "finished"

    levels = json.loads(here.kheper("list", "levels", "--json", "--mod", "мод"))
    assert [level["best"] for level in levels if level["name"] == "спринт"] == [summary["time"]]
    with here.game("play", "спринт", "--mod", "мод") as game:
        dawdle(game)
        finish(game, "Kheper: Finished")
    assert text_in(best()) == fast

    with here.game("play", "走る", "--mod", "мод") as game:
        finish(game)
    assert json.loads(text_in(progress))["finished"] == ["мод/спринт", "мод/走る"]
    assert not list(here.saves.rglob("*.tmp"))


@check
def the_workbench_saves_and_edits_are_reloaded(here: Machine) -> None:
    body = here.folder / "my mod/bodies/vessel.toml"
    write(body, "extends = 'vessel'\n")
    write(here.folder / "a.map", SPRINT)
    write(here.saves / "settings.toml", SETTINGS)
    with here.game("play", "a.map", "--mod", ".\\my mod\\") as game:
        game.act("key F1", f"mousemove --window {game.window} 130 170", "keydown ctrl", "click 1", "keyup ctrl")
        game.act("type 70", "key Return", "keydown ctrl", "key s", "keyup ctrl")
        wait_for("the save", lambda: text_in(body) == "extends = 'vessel'\r\nhealth = 70\r\n")
        # Edits of the same length and within one second, which the C library's file times cannot tell apart.
        second = int(time.time()) * 10**9
        for health in (60, 50):
            draft = here.away / "draft"
            write(draft, f"extends = 'vessel'\nhealth = {health}\n")
            os.utime(draft, ns=(second, second + health * 10**7))
            draft.replace(body)
            game.wait_for_tick("the reload", lambda tick: tick["health"] == health)  # noqa: B023


@check
def livesplit_is_told_once_its_server_listens(here: Machine) -> None:
    server = LiveSplit()
    write(here.folder / "a.map", SPRINT)
    write(here.saves / "settings.toml", f"{SETTINGS}live_split = true\nlive_split_port = {server.port}\n")
    with here.game("play", "a.map") as game:
        dawdle(game)
        finish(game)
        server.listen()
        restart(game)
        finish(game)
        wait_for("the split", lambda: "split" in server.heard)
        last = game.ticks()[-1]
    assert server.heard[:4] == ["getcurrenttimerphase", "starttimer", "switchto gametime", "pausegametime"]
    assert server.heard[server.heard.index("split") - 1] == f"setgametime {json.loads(last)['tick'] / 120:.3f}"


@check
def the_installer_installs_upgrades_and_uninstalls(here: Machine) -> None:
    folder = here.user / "AppData/Local/Programs/Kheper"
    shortcut = here.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Kheper.lnk"
    entry = ("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Kheper", "/v", "DisplayVersion")
    foreign = folder / "data/levels/mine.map"

    def files() -> set[str]:
        return {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()}

    shutil.rmtree(folder, ignore_errors=True)
    write(here.saves / "settings.toml", SETTINGS)
    assert here.wine(here.installer, "/S").returncode == 0
    with zipfile.ZipFile(here.zip) as archive:
        shipped = {name for name in archive.namelist() if not name.endswith("/")} | {"uninstall.exe"}
    assert files() == shipped
    assert shortcut.exists() and here.version in here.wine(*entry).stdout

    write(foreign, SPRINT)
    write(folder / "data/rules/game.toml", "from an older version")
    assert here.wine(here.installer, "/S").returncode == 0
    assert files() == shipped | {"data/levels/mine.map"}
    with here.game("play", "mine", program=folder / "kheper.exe"):
        assert here.wine(here.installer, "/S").returncode != 0, "it must leave a running game alone"
    assert files() == shipped | {"data/levels/mine.map"}

    # It goes on in a copy of itself, and takes its entry away last.
    assert here.wine(folder / "uninstall.exe", "/S").returncode == 0
    wait_for("the uninstaller", lambda: here.wine(*entry).returncode != 0)
    assert files() == {"data/levels/mine.map"} and not shortcut.exists()
    assert (here.saves / "settings.toml").exists()


def main(names: list[str]) -> int:
    chosen = [steps for steps in CHECKS if not names or any(name in steps.__name__ for name in names)]
    failed = 0
    with machine() as here:
        for steps in chosen:
            here.forget_player()
            start, verdict = time.monotonic(), "ok"
            try:
                steps(here)
            except Exception:
                traceback.print_exc()
                failed, verdict = failed + 1, "FAILED"
            print(f"{steps.__name__.replace('_', ' ')}: {verdict}, {time.monotonic() - start:.0f} s", flush=True)
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return 1 if failed or not chosen else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
