"""The picture that stands in for the board wherever no kernel is running."""

from lecturekit.common.language import tr
from lecturekit.common.printing import prose
from lecturekit.pictures.labels import printable
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.play.scene import Scene

# A saved notebook remembers a widget whose kernel has gone. JupyterLab then shows "Error
# displaying widget" as bare text in the next output, and board.css is not loaded to hide it.
_HIDE_LOST_WIDGET = (
    "<style>.jp-OutputArea-child:has(.course-play-still) + .jp-OutputArea-child"
    ":not(:has(.jp-OutputArea-output *)) { display: none !important }</style>"
)


def still_of(position: object, *, has_opponent: bool) -> dict[str, str]:
    """The still as a cell's output: its HTML and its text, by MIME type."""
    scene = Scene(position, position)
    label = printable(tr("The board to play on: {board}", board=scene.label))
    caption = (
        tr("Run this cell to play against the machine.")
        if has_opponent
        else tr("Run this cell to play.")
    )
    advice = tr("After a restart, run the cells above it first.")
    html = Picture(scene.art, label, label, prose(caption, advice)).html
    return {
        "text/html": f'<div class="course-play-still">{html}{_HIDE_LOST_WIDGET}</div>',
        "text/plain": f"{caption}\n{label}",
    }
