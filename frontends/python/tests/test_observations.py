"""Each observation, read by the names of its planes, says what the game's view does."""

import numpy as np
import pytest
from playing import make, planes_of, random_states

HUES = ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink"]
SHAPES = ["circle", "square", "triangle", "diamond", "star"]
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def cells_on(plane):
    return np.argwhere(plane).tolist()


def number_on(plane):
    assert (plane == plane[0, 0]).all()
    return plane[0, 0]


def names_at(planes, names, cell, prefix=""):
    return [name for name in names if prefix + name in planes and planes[prefix + name][tuple(cell)]]


def mark_at(planes, prefix, cell):
    hues = names_at(planes, HUES, cell, f"{prefix}_")
    if not hues:
        return None
    (hue,) = hues
    return f"ringed-{hue}" if planes[f"{prefix}_ringed"][tuple(cell)] else hue


def each_cell(rows):
    return [([row, column], value) for row, values in enumerate(rows) for column, value in enumerate(values)]


@pytest.mark.parametrize(
    "keywords", [{"mode": "moves", "colours": 4}, *({"level": n} for n in range(5, 61, 5))], ids=str
)
def test_match3(keywords):
    for state in random_states("Match3", keywords, 25):
        view, planes = state.view(), planes_of(state)
        for cell, tile in each_cell(view["board"]):
            assert names_at(planes, [*HUES, "prism"], cell) == ([tile] if tile else [])
        kinds = {"row_stripe": [], "column_stripe": [], "bomb": [], "prism": []}
        for special in view["specials"]:
            kinds[f"{special['clears']}_stripe" if "clears" in special else special["kind"]].append(special["cell"])
        assert {name: cells_on(planes[name]) for name in kinds} == kinds
        assert number_on(planes["moves_left"]) == view["moves_left"]
        if level := view.get("level"):
            for name, key in [("key", "keys"), ("door", "doors"), ("chain", "chains"), ("ink", "ink")]:
                assert cells_on(planes[name]) == level[key]
            for name, key in [("frost", "frost"), ("crate", "crates")]:
                layers = [{"cell": cell, "layers": planes[name][tuple(cell)]} for cell in cells_on(planes[name])]
                assert layers == level[key]
            assert planes["board"].sum() == len(view["board"]) ** 2 - len(level["gaps"])
            for goal in level["goals"]:
                assert number_on(planes[f"goal_{goal['target']}"]) == goal["left"]


@pytest.mark.parametrize(
    "keywords",
    [{"mode": "dice", "size": 4, "elements": True}, {"mode": "versus"}, *({"level": n} for n in range(4, 41, 4))],
    ids=str,
)
def test_switch(keywords):
    for state in random_states("Switch", keywords, 25):
        view, planes = state.view(), planes_of(state)
        for owner, board in zip(["", "rival_"], view.get("seats", [view]), strict=False):
            for cell, block in each_cell(board["blocks"]):
                row, column = cell
                assert mark_at(planes, f"{owner}block", cell) == block
                assert mark_at(planes, f"{owner}base", cell) == board["bases"][row][column]
                down, right = sum(int(planes[f"{owner}home_{way}"][row, column]) * np.array(WAYS[way]) for way in WAYS)
                assert block is None or board["bases"][row + down][column + right] == block
            for cell, die in each_cell(board["dice"] or []):
                faces = {side: planes[f"die_{side}"][tuple(cell)] for side in ["top", "north", "east"]}
                assert faces == (die or {"top": 0, "north": 0, "east": 0})
            for cell, face in each_cell(board.get("faces", [])):
                assert planes["base_face"][tuple(cell)] == (face or 0)
            assert cells_on(planes[f"{owner}ice"]) == board["ice"]
            assert cells_on(planes[f"{owner}fire"]) == ([board["fire"]["cell"]] if board["fire"] else [])
            assert number_on(planes[f"{owner}fuse"]) == (board["fire"]["fuse"] if board["fire"] else 0)
            assert number_on(planes[f"{owner}moves"]) == board["moves"]


@pytest.mark.parametrize("keywords", [{"size": 5, "length": 6}, *({"level": n} for n in range(4, 41, 4))], ids=str)
def test_klink(keywords):
    for state in random_states("Klink", keywords, 40):
        view, planes = state.view(), planes_of(state)
        level = view.get("level", {"holes": [], "wilds": [], "orders": [{"place": 0, "shapes": view["target"]}]})
        for cell, shape in each_cell(view["grid"]):
            expected = [] if cell in level["holes"] else SHAPES if cell in level["wilds"] else [shape]
            assert names_at(planes, SHAPES, cell) == expected
        for order in level["orders"]:
            name = ["target", "second_target"][order["place"]]
            for place in range(7):
                wanted = order["shapes"][place : place + 1]
                assert names_at(planes, SHAPES, [0, 0], f"{name}_{place}_") == (SHAPES if wanted == [None] else wanted)
            if order.get("guest"):
                assert number_on(planes[f"{name}_for_{order['guest']}"]) == 1


def test_klink_lends_five_points_for_each_right_cell_of_a_trace():
    state = random_states("Klink", {"reward": "dense"}, 0)[0]
    view = state.view()
    cells = [cell for cell, _ in each_cell(view["grid"])]
    path = next(
        [a, b, c]
        for a in cells
        for b in cells
        for c in cells
        if [view["grid"][row][column] for row, column in (a, b, c)] == view["target"]
        and a != c
        and np.abs(np.diff([a, b, c], axis=0)).sum(axis=1).tolist() == [1, 1]
    )
    first, second, third = (3 * row + column for row, column in path)
    back = 9
    assert [state.step(action) for action in [first, second, back, second]] == [5, 5, -5, 5]
    assert [cells_on(planes_of(state)[name]) for name in ["trace_0", "trace_1"]] == [[path[0]], [path[1]]]
    assert (state.step(third), state.score()) == (20, 30)


@pytest.mark.parametrize("keywords", [{"size": 14}, *({"level": n} for n in range(4, 41, 4))], ids=str)
def test_clench(keywords):
    for state in random_states("Clench", {"tick": 700, **keywords}, 30):
        view, planes = state.view(), planes_of(state)
        for tile in view["tiles"]:
            assert mark_at(planes, "station", tile["cell"]) == tile["station"]
            for branch, onward in enumerate(tile["next"]):
                (way,) = [way for way, step in WAYS.items() if np.add(tile["cell"], step).tolist() == onward]
                assert planes[f"{'open' if branch == tile['open'] else 'shut'}_{way}"][tuple(tile["cell"])]
        assert sum(planes[f"open_{way}"].sum() for way in WAYS) == sum(bool(tile["next"]) for tile in view["tiles"])
        for train in view["trains"]:
            drawn = [
                (mark_at(planes, name, train["to"]), planes[f"{name}_hundredths"][tuple(train["to"])])
                for name in ["train", "second_train"]
            ]
            assert (train["colour"], -(-train["eta"] // 10)) in drawn
        if view["next_train"]:
            assert view["next_train"]["colour"] in [mark_at(planes, "next", cell) for cell in cells_on(planes["depot"])]


def test_clench_charges_for_a_train_once_as_it_goes_astray():
    states = random_states("Clench", {"reward": "dense", "tick": 300}, 1000)
    view = states[-1].view()
    assert states[-1].terminated
    assert sum(state.reward() for state in states) == view["right"] - view["missed"]
    first_charge = next(state for state in states if state.reward() < 0)
    assert first_charge.view()["missed"] == 0


def test_clench_gives_nothing_back_while_a_tunnel_hides_a_train_that_is_astray():
    env = make("Clench", level=13, reward="dense")
    env.reset(seed=0)
    state = env.get_state()
    wait = env.action_space.n - 1
    changes = []
    while not state.is_over:
        score = state.score()
        changes.append(state.step(wait) - (state.score() - score))
    assert set(changes) == {0, -10}


@pytest.mark.parametrize("mode", ["duel", "duel-turns"])
@pytest.mark.parametrize("boss", ["violet", "red", "indigo", "final"])
def test_duel(mode, boss):
    states = random_states("Duel", {"mode": mode, "boss": boss, "reward": "dense"}, 100)
    for state in states:
        view, planes = state.view(), planes_of(state)
        for cell, card in each_cell(view["cards"]):
            assert names_at(planes, state.planes[:8], cell) == ([card] if card else [])
        assert cells_on(planes["matched"]) == view["matched"]
        assert cells_on(planes["marked"]) == view["marks"]["cells"]
        assert number_on(planes[f"trick_{view['marks']['trick']}"]) == 1
        assert number_on(planes["countdown"]) == view["marks"]["countdown"]
        for side, name in enumerate(["own", "boss"]):
            assert number_on(planes[f"{name}_hp"]) == view["hp"][side]
            assert number_on(planes[f"{name}_matches"]) == view["matches"][side]
            for charm in view["enchantments"][side]:
                assert number_on(planes[f"{name}_{charm['spell']}_rounds"]) == charm["rounds"]
    own_hp, boss_hp = states[-1].view()["hp"]
    assert sum(state.reward() for state in states) == states[-1].score() + own_hp - boss_hp


def test_a_card_that_is_turned_in_the_dark_is_shown_as_turned_and_no_more():
    state = random_states("Duel", {"boss": "indigo"}, 0)[0]
    row, column = next(cell for cell in state.view()["marks"]["cells"] if not state.view()["cards"][cell[0]][cell[1]])
    state.step(5 * row + column)
    planes = planes_of(state)
    assert cells_on(planes["turned_unseen"]) == [[row, column]]
    assert names_at(planes, state.planes[:16], [row, column]) == []
