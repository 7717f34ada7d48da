"""What a student sees in JupyterLab, and what JupyterLab does to a pair."""

import os

import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring import notebooks, pairs
from lecturekit.authoring.decks import deck
from tests.samples import code, folded, markdown, note, prediction

LECTURE = "05_game_trees.ipynb"
FIRST_WITH_CODE = "all => all.findIndex(one => one.querySelector('.jp-CodeCell:not(.reveal-skip)'))"


def test_an_untrusted_lecture_shows_all_its_pictures(page, lab):
    path = lab.server.folder / "untrusted.ipynb"
    notebook = pairs.read(course.NOTEBOOKS / LECTURE)
    notebook.metadata.title = "Not the copy that another test trusts"
    pairs.save(notebook, path)
    served = lab.server.ask("GET", f"contents/{path.name}")["content"]["cells"]
    assert not any(cell["metadata"].get("trusted") for cell in served)
    lab.open(page, path.name)
    stored = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    pictures = sum("<img" in output.get("data", {}).get("text/html", "") for output in stored)
    assert pictures > 0
    shown = page.locator(".jp-OutputArea-output:has(img)")
    expect(shown).to_have_count(pictures)
    page.wait_for_function(
        "[...document.querySelectorAll('.jp-OutputArea img')].every(image => image.naturalWidth)"
    )
    shown.last.scroll_into_view_if_needed()
    expect(shown.last).to_be_in_viewport()


def test_a_lecture_starts_as_a_deck_and_runs_its_folded_first_cell(page, lab):
    lab.present(page, LECTURE)
    expect(page.locator("section.present h1")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator("section.present h1")).to_have_count(0)
    slides = page.locator(".slides > section > section")
    deck.go_to(page, 1 + slides.evaluate_all(FIRST_WITH_CODE))
    lab.run_slide(page)
    expect(page.locator(".deck-message")).to_be_hidden()
    expect(page.locator("section.present [data-mime-type$='stderr']")).to_have_count(0)


def test_a_reader_is_given_nothing_away_and_can_fold_a_cell_again(page, lab):
    cells = ["# Title", prediction("Because."), note("Secret"), folded("# Set-up\nhidden = 1")]
    lab.open(page, lab.write("reader", cells))
    notebook = page.locator(".jp-Notebook")
    notebook.locator("summary").first.dblclick()
    page.keyboard.press("Enter")
    notebook.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    expect(notebook.get_by_text("hidden")).to_be_visible()
    seen = notebook.inner_text()
    assert "For the teacher" in seen and "Right." not in seen and "Secret" not in seen
    notebook.locator(".jp-CodeCell .jp-InputCollapser").click()
    expect(notebook.get_by_text("hidden")).to_be_hidden()


def test_an_edit_saved_by_jupyterlab_and_a_later_one_to_the_script_are_both_kept(page, lab):
    name = lab.write("edited", ["# Title", code("1 + 1"), markdown("Old words")], run=True)
    path = lab.server.folder / name
    script = path.with_suffix(".py")
    before = script.read_text()
    lab.open(page, name, kernel=True)
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("2 + 3")
    page.wait_for_function("jupyterapp.shell.currentWidget.model.toString().includes('2 + 3')")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    assert script.read_text() == before.replace("1 + 1", "2 + 3")
    script.write_text(script.read_text().replace("Old", "New"))
    assert notebooks.build(path)
    _, sum_cell, words = pairs.read(path).cells
    assert (sum_cell.outputs[0].data["text/plain"], words.source) == ("5", "New words")


@pytest.mark.parametrize("older", [".py", ".ipynb"])
def test_every_pair_opens_with_its_outputs_whichever_file_is_older(lab, older):
    for original in course.all_notebooks():
        name = original.relative_to(course.NOTEBOOKS).as_posix()
        path = lab.server.folder / name
        os.utime(path.with_suffix(".py"))
        os.utime(path)
        os.utime(path.with_suffix(older), (1e9, 1e9))
        served = lab.server.ask("GET", f"contents/{name}")["content"]["cells"]
        stored = pairs.read(original).cells
        assert [len(cell.get("outputs", [])) for cell in served] == [
            len(cell.get("outputs", [])) for cell in stored
        ]
