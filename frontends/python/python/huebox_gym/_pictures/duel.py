"""Draws Kromatika's duel. A card that the last step showed, and is face down again, has its face in a corner."""

from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures.canvas import Canvas, Place, cells_of, moved
from huebox_gym._pictures.colours import CELL, HUES, INK, PAPER, WHITE, mix

CELL_PIXELS = 74
BACK = "#4b3f72"
HUE_OF_SPELL = {
    "fireball": "red",
    "drain": "orange",
    "foresight": "yellow",
    "regeneration": "green",
    "ward": "blue",
    "blind": "indigo",
    "confusion": "violet",
    "wild": "pink",
}


def draw(state: State) -> Image:
    view = state.view()
    planes = dict(zip(state.planes, state.observation(), strict=True))
    canvas = Canvas(len(view["cards"]), len(view["cards"]), CELL_PIXELS)
    for cell, card in cells_of(view["cards"]):
        if cell in view["matched"]:
            canvas.art(cell, f"cards/{card}", 0.4, mix(HUES[HUE_OF_SPELL[card]], PAPER, 0.7))
        elif card is not None:
            _draw_face(canvas, cell, card, 0.92)
        else:
            canvas.square(cell, 0.92, BACK)
            canvas.shape(cell, "violet", 0.3, mix(BACK, WHITE, 0.25))
            for seen in HUE_OF_SPELL:
                if planes[f"seen_{seen}"][cell[0], cell[1]]:
                    _draw_face(canvas, moved(cell, 0.18, 0.18), seen, 0.5)
    if view["turned"] is not None:
        canvas.square(view["turned"], 0.96, None, INK)

    own_hp, boss_hp = view["hp"]
    facts = [f"{own_hp} HP against {boss_hp}", "the toss" if view["toss"] else f"round {view['round']}"]
    if "marks" in view:
        facts.append(f"! marks the {view['marks']['trick']}")
        for cell in view["marks"]["cells"]:
            canvas.badge(moved(cell, -0.27, -0.27), "!", HUES["red"])
    return canvas.finish(state, facts)


def _draw_face(canvas: Canvas, place: Place, card: str, size: float) -> None:
    canvas.square(place, size, WHITE, CELL)
    canvas.art(place, f"cards/{card}", size * 0.76, HUES[HUE_OF_SPELL[card]])
