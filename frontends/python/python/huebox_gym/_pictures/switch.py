"""Draws Switch. Each block lies within its cell's base, whose own shape shows in a corner."""

from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures.canvas import Canvas, Place, View, cells_of, moved
from huebox_gym._pictures.colours import CELL, HUES, INK, WHITE, hue_of, mix

CELL_PIXELS = 84
BETWEEN_BOARDS = 0.4
BLOCK = 0.6
CORNER = 0.33
ICE = "#1478a8"
FIRE = "#d93415"


def draw(state: State) -> Image:
    view = state.view()
    boards = view.get("seats", [view])
    _, rows, columns = state.observation().shape
    step_to_next_board = columns + BETWEEN_BOARDS
    canvas = Canvas(rows, step_to_next_board * len(boards) - BETWEEN_BOARDS, CELL_PIXELS)
    if "level" in view:
        canvas.centre_on(len(view["blocks"]), len(view["blocks"][0]))
    for seat, board in enumerate(boards):
        for cell, _ in cells_of(board["blocks"]):
            _draw_cell(canvas, board, cell, moved(cell, 0, seat * step_to_next_board))
    return canvas.finish(state, _facts(view, boards))


def _draw_cell(canvas: Canvas, board: View, cell: list[int], place: Place) -> None:
    if cell in board.get("walls", []):
        canvas.art(place, "pieces/wall", 0.96)
        return
    row, column = cell
    base = board["bases"][row][column]
    block = board["blocks"][row][column]
    canvas.square(place, 0.96, CELL if base is None else mix(HUES[hue_of(base)], WHITE, 0.6))
    if block is not None:
        colour = HUES[hue_of(block)]
        canvas.square(place, BLOCK + 0.04, mix(colour, INK, 0.35))
        canvas.square(place, BLOCK, colour)
        canvas.shape(place, block, 0.38, WHITE)
    if cell in board["ice"]:
        _draw_element(canvas, place, ICE, "ice")
    if board["fire"] and board["fire"]["cell"] == cell:
        _draw_element(canvas, place, FIRE, str(board["fire"]["fuse"]))
    if base is not None:
        canvas.disc(moved(place, -CORNER, -CORNER), 0.3, WHITE)
        canvas.shape(moved(place, -CORNER, -CORNER), base, 0.21)
    if board["dice"] and board["dice"][row][column]:
        canvas.badge(moved(place, CORNER, CORNER), str(board["dice"][row][column]["top"]))
    if board.get("faces") and board["faces"][row][column]:
        canvas.text(moved(place, 0.38, -0.39), str(board["faces"][row][column]), 0.2)


def _draw_element(canvas: Canvas, place: Place, colour: str, label: str) -> None:
    canvas.square(place, BLOCK + 0.16, None, colour)
    canvas.badge(moved(place, -CORNER, CORNER), label, colour)


def _facts(view: View, boards: list[View]) -> list[str]:
    facts = [f"{boards[0]['moves']} moves"]
    if boards[0]["par"] is not None:
        facts.append(f"par {boards[0]['par']}")
    if view.get("rounds", 1) > 1:
        facts.append(f"board {view['round']} of {view['rounds']}")
    if "level" in view:
        facts.append(f"{view['level']['moves_left']} left")
    if len(boards) > 1:
        facts.append(f"the rival on the right has made {boards[1]['moves']}")
    return facts
