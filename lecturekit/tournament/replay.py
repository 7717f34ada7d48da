"""A game as a story for `steps`: its board, beside the chain of its moves."""

from lecturekit._support.labels import label_of
from lecturekit._support.players import side_of
from lecturekit.common.language import tr, trc
from lecturekit.engine.inspection import board_of, offers
from lecturekit.engine.referee import chances_of
from lecturekit.pictures.diagram.board_facts import can_draw, side_name
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play.match import move_title
from lecturekit.pictures.steps.story import Step, Story
from lecturekit.tournament.records import GameRecord


def game_story(game: GameRecord) -> Story:
    positions, moves = game.positions, game.moves
    boards = [board_of(position) for position in positions]
    drawn = all(board is not None and can_draw(board) for board in boards)
    names = [short_label(name, 20, 1) for name in game.players]
    sides = [side_of(position, game.start, played) for played, position in enumerate(positions)]
    titles = list(names)
    for position, side in zip(positions, sides, strict=True):
        if offers(position, "to_move") and isinstance(position.to_move(), str):
            own = short_label(side_name(position.to_move()), 12, 1)
            titles[side] = trc(
                "a player and their side", "{name} ({side})", name=names[side], side=own
            )

    first, second = game.players
    story = Story(tr("The game of {first} against {second}", first=first, second=second), Diagram())
    story.large_board = drawn

    def add(words: str, label: str, played: int, look: Look = Look.INNER) -> None:
        number = len(story.steps)
        if drawn or look is Look.LEAF:
            node = Node(label, look=look)
        else:  # with no board, the chain itself shows the positions
            node = Node(short_label(label_of(positions[played])), note=label, look=look)
        story.diagram.nodes.append(node)
        story.diagram.edges += [Edge(number - 1, number)] if number else []
        story.steps.append(Step([words], number, boards[played] if drawn else None, [number]))

    words = tr("{first} plays first, against {second}", first=titles[0], second=titles[1])
    add(words, trc("of a game", "start"), 0)
    for played, move in enumerate(moves):
        side, after = sides[played], played + 1
        places = {"player": titles[side], "move": move_title(positions[played], move)}
        label = trc("a player's move", "{name}: {move}", name=names[side], **places)
        if chances_of(positions[played]):
            label = tr("chance: {move}", **places)
            add(tr("Chance gives {move}", **places), label, after, Look.CHANCE)
        elif played < game.opening:
            label = tr("opening: {move}", **places)
            add(tr("A random opening move for {player}: {move}", **places), label, after)
        elif sides[after] == side and after < len(moves) and not chances_of(positions[after]):
            add(tr("{player} plays {move}, and moves again", **places), label, after)
        else:
            add(tr("{player} plays {move}", **places), label, after)
    # Translators: {result} is such as "ana wins", or "a draw".
    words = tr("The end: {result}", result=game.result)
    add(words, trc("of a game", "the end"), len(moves), Look.LEAF)
    return story
