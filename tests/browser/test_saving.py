"""A student's copy in JupyterLab: an update or a second tab loses nothing, and asks nothing."""

import random
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring.browser import offline_page
from lecturekit.authoring.server import serve
from lecturekit.classroom import backups, record, release
from lecturekit.classroom.update import Update
from tests.browser.lab import Lab

LECTURE = "02_hanoi.ipynb"
STUB = "raise NotImplementedError"
MODEL = "jupyterapp.shell.currentWidget.model"
TAKE_IN = """async cases => {
    const entry = document.querySelector('script[src*="/lecturekit/"]')?.src
        ?? performance.getEntries().find(each => each.name.includes('/lecturekit/')).name;
    const { takeIn } = await import(entry.replace(/static.*/, 'static/student/merging.js'));
    return cases.map(([base, mine, theirs]) => {
        const model = jupyterapp.docRegistry.getModelFactory('notebook').createNew();
        model.fromJSON(mine);
        takeIn(model, base, theirs);
        return model.toJSON().cells.map(cell => cell.source);
    });
}"""


def update(copy, lectures):
    outcomes = Update(copy, record.load(copy) or record.Record(), release.items(lectures)).run()
    return {outcome.name: outcome.action.value for outcome in outcomes}


@pytest.fixture
def copy(browser, tmp_path):
    """A JupyterLab on a student's new copy."""
    update(folder := tmp_path / "copy", course.NOTEBOOKS)
    with serve(folder, tmp_path) as server:
        yield Lab(server)


def type_in_answer(page, number, text):
    page.locator(".jp-CodeCell", has_text=STUB).nth(number).locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type(text)


def save(page):
    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function(f"!{MODEL}.dirty")


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def test_an_update_and_a_second_tab_while_an_answer_is_unsaved(browser, copy, tmp_path):
    folder, lectures = copy.server.folder, shutil.copytree(course.NOTEBOOKS, tmp_path / "lectures")
    corrected = nbformat.read(lectures / LECTURE, 4)
    first, second, third, *_ = [
        i for i, cell in enumerate(corrected.cells) if cell.source.endswith(STUB)
    ]
    corrected.cells[first - 1].source += "\n\nA correction."
    nbformat.write(corrected, lectures / LECTURE)
    with offline_page(browser) as page:
        other = page.context.new_page()
        copy.open(page, LECTURE, kernel=True)
        type_in_answer(page, 0, "  # saved")
        save(page)
        copy.open(other, LECTURE)
        type_in_answer(page, 1, "  # not saved yet")
        assert update(folder, lectures)[LECTURE] == "merged"
        type_in_answer(other, 2, "  # in another tab")
        save(other)
        # The new folder moves every row of the list, which must not happen under the click.
        page.evaluate("jupyterapp.commands.execute('filebrowser:refresh')")
        expect(page.locator(".jp-DirListing-item", has_text=backups.FOLDER)).to_be_visible()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.keyboard.press("ControlOrMeta+s")
        page.keyboard.type(" and typed on")
        with page.expect_download() as download:
            page.locator(".jp-DirListing-item", has_text=LECTURE).click(button="right")
            page.locator('.lm-Menu [data-command="filebrowser:download"]').click()
        handed_in = sources(download.value.path())
    expected = [cell.source for cell in corrected.cells]
    expected[first] += "  # saved"
    expected[second] += "  # not saved yet and typed on"
    expected[third] += "  # in another tab"
    assert sources(folder / LECTURE) == handed_in == expected
    assert update(folder, lectures)[LECTURE] == "kept"


def test_run_all_goes_on_after_the_planned_error(browser, copy):
    stored = [
        bool(cell.get("outputs")) or cell.source.endswith("progress()")
        for cell in nbformat.read(course.NOTEBOOKS / LECTURE, 4).cells
    ]
    with offline_page(browser) as page:
        copy.open(page, LECTURE, kernel=True)
        page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
        page.locator(".lm-MenuBar-item", has_text="Run").click()
        page.locator('.lm-Menu [data-command$=":run-all"]').click()
        expect(page.locator(".jp-CodeCell").last.locator(".jp-InputPrompt")).to_contain_text(
            str(page.locator(".jp-CodeCell").count())
        )
        cells = page.evaluate(f"{MODEL}.toJSON().cells")
    assert [bool(cell.get("outputs")) for cell in cells] == stored


def test_another_persons_notebook_is_saved_as_jupyterlab_does(page, lab):
    path = lab.server.folder / "not_ours.ipynb"
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Mine"), new_code_cell(STUB)]), path)
    lab.open(page, path.name)
    page.get_by_role("button", name="Select Kernel").click()
    type_in_answer(page, 0, "  # here")
    path.write_text(path.read_text().replace("Mine", "Changed"))
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_text("File Changed")).to_be_visible()


def edited(base, who, dice):
    cells = [dict(cell) for cell in base["cells"]]
    for number in range(dice.randrange(4)):
        place, kind = dice.randrange(len(cells)), dice.choice(["type", "add", "delete", "move"])
        if kind == "type":
            cells[place]["source"] += f" {who}"
        elif kind == "add":
            cells.insert(place, new_code_cell(f"new {number} {who}"))
        elif kind == "delete":
            del cells[place]
        else:
            cells.insert(dice.randrange(len(cells)), cells.pop(place))
    return {**base, "cells": cells}


@pytest.mark.parametrize("has_ids", [True, False])
def test_any_edits_on_both_sides_are_merged(page, lab, has_ids):
    dice, cases = random.Random(1), []
    for _ in range(300):
        base = new_notebook(cells=[new_code_cell(f"cell {number}") for number in range(6)])
        cases.append([base, edited(base, "mine", dice), edited(base, "theirs", dice)])
    for notebook in () if has_ids else (notebook for case in cases for notebook in case):
        notebook["nbformat_minor"] = 4
        notebook["cells"] = [{k: v for k, v in c.items() if k != "id"} for c in notebook["cells"]]
    lab.open(page, "99_glossary.ipynb")
    for case, merged in zip(cases, page.evaluate(TAKE_IN, cases), strict=True):
        base, mine, theirs = ([cell["source"] for cell in side["cells"]] for side in case)
        untouched = set(mine) & set(theirs)
        assert sorted(merged) == sorted(untouched | ({*mine, *theirs} - set(base)))
        if base in (mine, theirs):
            assert merged == (theirs if mine == base else mine)
