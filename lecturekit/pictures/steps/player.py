"""A story as HTML: a still picture, and a script that turns it into the player."""

import json
import zlib
from base64 import b64encode
from html import escape
from pathlib import Path

from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.pictures.diagram.text_form import text_form
from lecturekit.pictures.interactive import script, styles
from lecturekit.pictures.picture import checked_caption, figure_of, image
from lecturekit.pictures.render import Drawing
from lecturekit.pictures.steps.layout import (
    layout_of,
    shows_boards_in_tree,
    tree_drawing,
    tree_extent,
)
from lecturekit.pictures.steps.payload import payload
from lecturekit.pictures.steps.story import Story
from lecturekit.pictures.steps.words import script_words

_WEB = Path(__file__).with_name("web")
_SCRIPTS = [_WEB / f"{name}.js" for name in ("parts", "tree", "board", "stack", "code", "player")]
_STYLES = [_WEB / f"{name}.css" for name in ("player", "tree", "stack", "code", "narrow")]


class Player:
    """Displays as the player. Where scripts may not run, it displays as the finished tree."""

    def __init__(self, story: Story, caption: str | None, by_line: bool) -> None:
        self.story, self.caption = story, checked_caption(caption)
        self._remark = story.diagram.remark
        title = tr("{title}: steps 0 to {last}.", title=story.title, last=len(story.call_steps) - 1)
        self._summary = prose(self.caption, title, self._remark)
        layout = layout_of(story, bool(caption))
        drawing = tree_drawing(story, layout.tree_room)
        data = payload(story) | {
            "title": self._summary,
            "remark": self._remark,
            "words": script_words(),
            "byLine": by_line,
            "layout": vars(layout),
            "boardsInTree": shows_boards_in_tree(story),
            "boxes": [[round(length) for length in box] for box in drawing.nodes],
            "extent": [round(length) for length in tree_extent(drawing)],
            "style": styles(":host", *_STYLES),
        }
        # Packed, it takes a small part of the room, and no label can end the script.
        packed = b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9))
        program = f'{script(*_SCRIPTS)}\nmount(document.currentScript,"{packed.decode()}")'
        content = f"{self._still(drawing)}<script>(()=>{{{program}}})()</script>"
        self.html = figure_of("course-steps course-own-layout", content)

    def __repr__(self) -> str:
        lines = [self._summary]
        for number, step in enumerate(self.story.call_steps):
            lines.append(f"{number}. {''.join(map(str, step.words))}")
        return "\n".join([*lines, text_form(self.story.diagram)])

    def _repr_html_(self) -> str:
        return self.html

    def _still(self, drawing: Drawing) -> str:
        """The script reads the tree from this image, so that the notebook stores it only once."""
        advice = escape(tr("Run the cell to step through this."))
        caption = f'<figcaption class="tex2jax_ignore">{escape(self.caption)}</figcaption>'
        return (
            image(drawing.art, self._summary, "max-width:100%;max-height:400px;object-fit:contain")
            + (caption if self.caption else "")
            + f'<div class="course-steps-note" style="font-size:14px">{escape(self._remark)} '
            f'<span class="notebook-only">{advice}</span></div>'
        )
