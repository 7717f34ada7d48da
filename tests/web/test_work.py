"""Corrections reach a browser, and a student's work can leave it and come back."""

import json
import re
import zipfile

import nbformat

from lecturekit import course
from lecturekit.classroom import record, release
from lecturekit.classroom.update import Update
from tests.web.visitor import sources, visit

EDITED, ONLY_SAVED, UNOPENED = "00_start_here.ipynb", "99_glossary.ipynb", "02_hanoi.ipynb"
MINE = "# mine: <é> & 取る"
CORRECTION = "A correction from the teacher."
FORMAT_1 = course.ROOT / "tests" / "fixtures" / "browser_format_1.json"


def do_some_work(visitor):
    visitor.open(EDITED)
    visitor.add(MINE)
    visitor.wait_until(lambda: MINE in sources(visitor.stored(EDITED)))


def hold(visitor, files):
    """Fill the browser's store, as an earlier release left it."""
    visitor.page.goto(f"{visitor.address}read/index.html")
    fill = """([name, files]) => new Promise(resolve => {
        const request = indexedDB.open(name);
        request.onupgradeneeded = () => {
            const store = request.result.createObjectStore('files');
            for (const [path, model] of Object.entries(files)) store.put(model, path);
        };
        request.onsuccess = () => resolve(request.result.close());
    })"""
    held = json.loads(FORMAT_1.read_bytes())
    visitor.page.evaluate(fill, [held["database"], held["files"] | files])


def test_a_correction_joins_the_students_work(typist, host, publish):
    do_some_work(typist)
    typist.switch_to(ONLY_SAVED)
    typist.command("docmanager:save")
    assert CORRECTION not in sources(typist.stored(UNOPENED))  # it is now in the browser's cache

    publish(CORRECTION, EDITED, ONLY_SAVED, UNOPENED)
    typist.page.goto("about:blank")
    typist.page.goto(f"{host.address}lab/index.html?path={ONLY_SAVED}")
    [backup] = re.findall(r"\S+/\S+\.ipynb", typist.news())
    typist.wait_until_open(ONLY_SAVED)
    assert CORRECTION in sources({"cells": typist.cells()})
    assert CORRECTION in sources(typist.stored(UNOPENED))
    merged, before = sources(typist.stored(EDITED)), sources(typist.stored(backup))
    assert MINE in merged and CORRECTION in merged
    assert MINE in before and CORRECTION not in before


def test_a_tab_that_was_open_during_an_update_keeps_its_answer_and_the_correction(typist, publish):
    do_some_work(typist)
    publish(CORRECTION, EDITED)
    other = typist.second_tab()
    other.page.goto(f"{other.address}lab/index.html?path={ONLY_SAVED}")
    assert EDITED in other.news()
    typist.slow_down()
    typist.type_after(typist.place_of(MINE), " and some more")
    typist.wait_until(lambda: "some more" in sources(other.stored(EDITED)))
    for cells in (typist.cells(), other.stored(EDITED)["cells"]):
        text = sources({"cells": cells})
        assert (
            text.count(MINE) == text.count(f"{MINE} and some more") == text.count(CORRECTION) == 1
        )


def test_an_older_site_undoes_no_correction(typist, host, publish):
    publish(CORRECTION, EDITED)
    do_some_work(typist)
    host.newer = None
    typist.open(EDITED)
    assert CORRECTION in sources({"cells": typist.cells()})


def test_work_goes_to_a_local_copy_and_to_another_browser(typist, browser, host, site, tmp_path):
    do_some_work(typist)
    with typist.page.expect_download() as download:
        typist.press("Download it all")
    download.value.save_as(archive := tmp_path / download.value.suggested_filename)
    typist.page.close()

    with zipfile.ZipFile(archive) as packed:
        packed.extractall(tmp_path)
    copy = tmp_path / "my-course"
    outcomes = Update(copy, record.load(copy), release.items(site / "files")).run()
    assert {o.name: o.action.value for o in outcomes if o.action.name != "NONE"} == {EDITED: "kept"}
    local = nbformat.read(copy / EDITED, 4)
    assert MINE in sources(local) and local.metadata.kernelspec.name == "python3"

    with visit(browser, host.address, runs_cells=False) as other:
        other.open(EDITED)
        (tmp_path / "bad.zip").write_text("not a zip file")
        assert "Nothing was changed" in other.bring_back(tmp_path / "bad.zip")
        assert other.bring_back(archive) == "1 file was brought back."
        assert MINE in sources({"cells": other.cells()})

        other.add("# newer work")
        assert "00_start_here_uploaded.ipynb" in other.bring_back(archive)
        assert "# newer work" in sources(other.stored(EDITED))


def test_each_of_several_zips_is_brought_back_with_its_empty_files(typist, site, tmp_path):
    for place in ("home", "lab"):
        notebook = nbformat.read(site / "files" / EDITED, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(f"# at {place}"))
        with zipfile.ZipFile(tmp_path / f"{place}.zip", "w") as packed:
            packed.writestr(f"my-course/{EDITED}", nbformat.writes(notebook))
            packed.writestr("my-course/mine/__init__.py", "")
            packed.writestr("my-course/100%.txt", place)
    typist.open(ONLY_SAVED)
    zips = tmp_path / "home.zip", tmp_path / "lab.zip"
    assert "5 files were brought back." in typist.bring_back(*zips)
    assert "# at home" in sources(typist.stored(EDITED))
    assert "# at lab" in sources(typist.stored("00_start_here_uploaded.ipynb"))
    names = ["mine/__init__.py", "100%.txt", "100%_uploaded.txt"]
    assert list(map(typist.stored, names)) == ["", "home", "lab"]
    assert "no work that is not already here" in typist.bring_back(*zips)


def test_work_that_was_stored_in_format_1_is_still_there(typist, host):
    """The fixture is what a browser held, and is never to be remade."""
    hold(typist, {})
    typist.page.goto(f"{host.address}lab/index.html?path={EDITED}")
    [backup] = re.findall(r"\S+/\S+\.ipynb", typist.news())
    before = json.loads(FORMAT_1.read_bytes())["files"][EDITED]["content"]
    assert sources(typist.stored(backup)) == sources(before)
    assert MINE in sources(typist.stored(EDITED))
    assert "class Square" in sources(typist.stored(EDITED))
    assert typist.stored("mine/player.py") == "DEPTH = 3\n"


def test_commas_that_were_saved_into_a_printout_are_no_edit_and_go_away(typist, site):
    name = "05_game_trees.ipynb"
    right, spoilt = (nbformat.read(site / "files" / name, 4) for _ in range(2))
    for output in (
        out for cell in spoilt.cells for out in cell.get("outputs", []) if "text" in out
    ):
        output.text = ",".join(output.text.splitlines(keepends=True))
    assert spoilt.cells != right.cells
    model = json.loads(FORMAT_1.read_bytes())["files"][EDITED]
    hold(typist, {name: model | {"name": name, "path": name, "content": spoilt}})
    typist.page.goto(f"{typist.address}lab/index.html?path={EDITED}")
    assert name not in typist.news()
    assert typist.stored(name)["cells"] == right.cells
