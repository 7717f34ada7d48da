"""How JupyterLab opens and saves a lecture's pair: by the same rules as `make notebooks`.

Jupytext alone would trust the .py whatever the .ipynb holds, and misread some cells in it.
Other people's pairs are left to Jupytext.
"""

from pathlib import Path, PurePosixPath
from typing import Any

import nbformat
from jupytext.async_contentsmanager import AsyncTextFileContentsManager
from jupytext.combine import combine_inputs_with_outputs
from tornado.web import HTTPError

from lecturekit._support.reading import SCRIPT_FORMAT
from lecturekit.authoring import pairs, script
from lecturekit.classroom import writing
from lecturekit.course import Refusal
from lecturekit.kernel.earlier_cells import LOADS_LIB

FORMATS = f"ipynb,{SCRIPT_FORMAT}"
Model = dict[str, Any]  # Jupyter's description of a file


class PairContentsManager(AsyncTextFileContentsManager):  # type: ignore[misc]
    """`self.super` is Jupyter's own manager, which knows nothing of pairs."""

    async def get(
        self,
        path: str,
        content: bool = True,
        type: str | None = None,
        format: str | None = None,
        require_hash: bool = False,
        **options: Any,
    ) -> Model:
        path = path.strip("/")
        try:
            pair = await self._open_pair(path) if content and type in (None, "notebook") else None
        except Refusal as refusal:
            raise HTTPError(400, str(refusal)) from refusal
        model: Model = await super().get(
            path, content and pair is None, type, format, require_hash, **options
        )
        return model if pair is None else model | {"content": pair, "format": "json"}

    async def save(self, model: Model, path: str = "") -> Model:
        path = path.strip("/")
        sides = _sides(path)
        if not (sides and model.get("type") == "notebook" and _is_paired(model["content"])):
            return dict(await super().save(model, path))
        notebook = nbformat.from_dict(model["content"])
        notebook.metadata.jupytext.pop("text_representation", None)
        try:
            await self._save_text(script.write(notebook), sides[1])
            pairs.note_agreement(notebook)  # from here on, a change to the .py is the later edit
        finally:  # the work is saved even if the .py cannot be
            self.check_and_sign(notebook, sides[0])
            # As a build writes it, so that a save with no edit changes no byte.
            await self._save_text(writing.as_bytes(notebook), sides[0])
        self.update_paired_notebooks(path, FORMATS)
        return await self.get(path, content=False, type="notebook")

    async def _save_text(self, data: bytes, path: str) -> None:
        await self.super.save({"type": "file", "format": "text", "content": data.decode()}, path)

    async def _open_pair(self, path: str) -> nbformat.NotebookNode | None:
        """None unless the path is either file of a whole pair."""
        sides = _sides(path)
        if not sides or not all(Path(self._get_os_path(side)).is_file() for side in sides):
            return None
        stored: nbformat.NotebookNode = (await self.super.get(sides[0], type="notebook"))["content"]
        if not _is_paired(stored):
            return None
        self.update_paired_notebooks(path, FORMATS)
        file = Path(self._get_os_path(sides[0]))
        if pairs.notebook_leads(file, script.restored(stored)):
            return stored
        source = pairs.read(file.with_suffix(".py"))
        return nbformat.NotebookNode(combine_inputs_with_outputs(source, stored, SCRIPT_FORMAT))


def _sides(path: str) -> list[str]:
    name = PurePosixPath(path)
    suffixes = [".ipynb", ".py"]
    return [str(name.with_suffix(suffix)) for suffix in suffixes if name.suffix in suffixes]


def _is_paired(notebook: Model) -> bool:
    """Whether it is one of the course's pairs: built, or at least with a set-up cell."""
    metadata = notebook["metadata"]
    code = ("".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code")
    is_ours = pairs.RECORD in metadata or any(map(LOADS_LIB.search, code))
    return is_ours and metadata.get("jupytext", {}).get("formats") == FORMATS
