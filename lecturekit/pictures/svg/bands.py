"""The named bands that show whose turn it is on each level of a game tree."""

from collections.abc import Sequence

from lecturekit.pictures.labels import short_label
from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import Box, bounds, element, text, upwards

SPILL = 3  # of a band, beyond its nodes
PADDING = 8  # around a name


def level_bands(
    names: Sequence[str], layers: Sequence[int], nodes: Sequence[Box], tree: Box, sideways: bool
) -> tuple[str, list[Box], Box]:
    """The SVG to put behind the `nodes`, each band's box, and the box round them and the `tree`."""
    along = 0 if sideways else 1
    levels = []
    for layer, name in enumerate(names):
        if name:
            span = bounds(
                [box for at, box in zip(layers, nodes, strict=True) if at == layer], SPILL
            )
            label = text(short_label(name, 14, 1), bold=True)
            levels.append((name, label, span[along], span[along] + span[along + 2]))
    # Over a column that is narrower than its name, all the names are turned to read upwards.
    turned = sideways and any(label.width > end - start + 10 for _, label, start, end in levels)
    lead = max(label.height if sideways and not turned else label.width for _, label, *_ in levels)
    lead += PADDING if sideways else 2 * PADDING
    players = list(dict.fromkeys(name for name, *_ in levels))

    svg, bands = "", []
    for name, label, start, end in levels:
        if sideways:
            spare = 0 if turned else max(0, label.width + 4 - (end - start)) / 2
            band = Box(start - spare, -lead, end - start + 2 * spare, tree.height + lead + SPILL)
        else:
            band = Box(-lead, start, tree.width + lead + PADDING, end - start)
        bands.append(band)
        fill = theme.BANDS[players.index(name) % len(theme.BANDS)]
        svg += element("rect", "", rx=6, fill=fill, **band._asdict())
        x, y = (band.centre[0], -lead / 2) if sideways else (-lead / 2, band.centre[1])
        svg += (upwards(label) if turned else label).around(x, y)
    if sideways:
        whole = Box(-PADDING, -lead, tree.width + 2 * PADDING, tree.height + lead + SPILL)
    else:
        whole = Box(-lead, -SPILL, tree.width + lead + PADDING, tree.height + 2 * SPILL)
    return svg, bands, whole
