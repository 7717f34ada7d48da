"""A notebook's stored outputs in the current language, which come from running it in that."""

import json
from pathlib import Path

from lecturekit.authoring import outputs
from lecturekit.classroom import fingerprint, translating, writing
from lecturekit.classroom.translating import code_cells
from lecturekit.common import language


def is_built(path: Path) -> bool:
    return _sources(path).items() <= translating.stored_outputs(path).items()


def rebuild(path: Path) -> list[str]:
    """Replace the stored outputs, or leave them alone and return the reasons."""
    sources, notebook = _sources(path), translating.with_english_outputs(path)
    english = [cell.outputs for cell in code_cells(notebook)]
    outputs.run(notebook, path.parent)
    if problems := outputs.problems(notebook, path):
        return problems
    own = {
        i: cell.outputs for i, cell in enumerate(code_cells(notebook)) if cell.outputs != english[i]
    }
    text = json.dumps(sources | {"outputs": own}, ensure_ascii=False, indent=0, sort_keys=True)
    writing.write(translating.outputs_of(path), f"{text}\n".encode())
    return []


def _sources(path: Path) -> dict[str, str]:
    """Fingerprints of all that the outputs depend on."""
    messages = [
        [[entry.msgid_with_context, entry.msgstr, entry.msgstr_plural] for entry in entries]
        for catalogue in language.catalogues(language.current())
        if (entries := translating.read(catalogue).translated_entries())
    ]
    code = translating.code_and_outputs(translating.with_english_outputs(path))
    return {"code": code, "messages": fingerprint.digest(messages)}
