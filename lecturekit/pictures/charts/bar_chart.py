"""`bars`: a horizontal bar for each name."""

from collections.abc import Mapping

from lecturekit.common.language import tr
from lecturekit.common.printing import prose, with_stop
from lecturekit.pictures.charts.axes import Scale, powers_of_ten, tick_labels
from lecturekit.pictures.charts.data import axis_name, chart_label, check_mapping, checked_number
from lecturekit.pictures.labels import figure_text
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Art, document, element, path, text

WIDTH = 820
MOST_BARS = 40
LEAST_ROOM = 200  # for the bars, however long their names are


def bars(
    values: Mapping[str, float], *, unit: str, log: bool = False, caption: str | None = None
) -> Picture:
    """A bar for each name in `values`, with its figure. `unit` says what the figures count."""
    check_mapping(values, "values", '{"a": 1}', MOST_BARS)
    lengths = [checked_number(value, log) for value in values.values()]
    names = [text(chart_label(name)) for name in values]
    figures = [text(chart_label(figure_text(value)), bold=True) for value in values.values()]
    pitch = min(48, max(24, 330 // len(names)))
    bottom = pitch * len(names)

    least, most = min(0, *lengths), max(0, *lengths)
    ticks = []
    if log:  # without an axis, bars on a log scale would be read as lengths
        ticks = [tick for tick in powers_of_ten(min(1, min(lengths) / 2), most, 5) if tick <= most]
        least = ticks[0]
    left, right = (max(art.width for art in arts) + 12 for arts in (names, figures))
    left = max(left, 30)
    end = max(WIDTH - right, left + LEAST_ROOM)
    scale = Scale(least, most if most > least else least + 1, left, end, log)

    svg = ""
    for tick, label in zip(ticks, tick_labels(ticks), strict=True):
        svg += element("path", d=path("M", scale.pixel(tick), 0, "V", bottom), stroke=theme.FAINT)
        svg += label.around(scale.pixel(tick), bottom + 16)
    base = scale.pixel(least if log else 0)
    for index, (name, length, figure) in enumerate(zip(names, lengths, figures, strict=True)):
        y = pitch * (index + 0.5)
        start, stop = sorted((base, scale.pixel(length)))
        top, thickness = y - pitch * 0.33, pitch * 0.66
        svg += element(
            "rect", x=start, y=top, width=stop - start, height=thickness, fill=theme.ACCENT
        )
        svg += name.around(left - 8 - name.width / 2, y)
        svg += figure.around(stop + 7 + figure.width / 2, y)
    svg += element("path", d=path("M", base, 0, "V", bottom), stroke=theme.LINE)
    height = bottom + (52 if log else 28)
    svg += text(axis_name(unit, log), colour=theme.MUTED).around((left + end) / 2, height - 11)

    # Translators: {unit} is what the bars count, as the program gave it.
    heading = tr("A bar chart of {unit}.", unit=axis_name(unit, log))
    lines = [f"{name}: {figure_text(value)}" for name, value in values.items()]
    art = document(Art(svg, end + right, height))
    return Picture(
        art, prose(heading, with_stop("; ".join(lines))), "\n".join([heading, *lines]), caption
    )
