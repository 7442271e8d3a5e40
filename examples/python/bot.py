"""Plays five Huebox games on a server, knowing only the .proto files. See docs/api.md."""

import argparse
import secrets
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import grpc
from huebox.v1 import (
    clench_pb2,
    common_pb2,
    game_pb2,
    klink_pb2,
    kromatika_pb2,
    match3_pb2,
    players_pb2,
    players_pb2_grpc,
    plays_pb2,
    plays_pb2_grpc,
    switch_pb2,
)

Cell = common_pb2.Cell
Action = game_pb2.Action
STEPS = {
    common_pb2.DIRECTION_UP: (-1, 0),
    common_pb2.DIRECTION_DOWN: (1, 0),
    common_pb2.DIRECTION_LEFT: (0, -1),
    common_pb2.DIRECTION_RIGHT: (0, 1),
}
# Klink It's grid and Switch's board are this many cells each way, by default.
SIDE = 3
# Where to try a thing in a room, in tenths of its width and height: its middle first, and its corners last.
SEARCH_SPOTS = ((5, 5), (5, 8), (5, 2), (2, 5), (8, 5), (2, 8), (8, 8), (2, 2), (8, 2))
# The most grace that the server gives a pick, in room units.
PICK_RADIUS = 128

# The hue on each cell of a Switch board, row by row.
Arrangement = tuple["common_pb2.Hue.ValueType", ...]


class Slide(NamedTuple):
    place: int
    direction: "common_pb2.Direction.ValueType"
    leads_to: Arrangement


class Player:
    """Plays one play at a time, on a manual clock, so that it goes as fast as the bot does."""

    def __init__(self, channel: grpc.Channel, name: str) -> None:
        token = players_pb2_grpc.PlayerServiceStub(channel).Register(players_pb2.RegisterRequest(name=name)).token
        self.metadata = (("authorization", f"Bearer {token}"),)
        self.plays = plays_pb2_grpc.PlayServiceStub(channel)
        self.play = plays_pb2.Play()

    def start(self, setup: game_pb2.Setup, seed: int | None) -> None:
        request = plays_pb2.StartPlayRequest(setup=setup, seed=seed, manual_clock=True)
        self.play = self.plays.StartPlay(request, metadata=self.metadata).play

    @property
    def is_playing(self) -> bool:
        return self.play.outcomes[0].status == common_pb2.STATUS_PLAYING

    def act(self, action: Action, after_ms: int = 0) -> None:
        request = plays_pb2.ActRequest(
            play_id=self.play.id, action=action, action_id=secrets.randbits(64), at_ms=self.play.at_ms + after_ms
        )
        response = self.plays.Act(request, metadata=self.metadata)
        self.play = response.play
        if response.HasField("refusal") and self.is_playing:
            raise RuntimeError(response.refusal.message)

    def wait(self, time_ms: int) -> None:
        request = plays_pb2.AdvanceRequest(play_id=self.play.id, to_ms=self.play.at_ms + time_ms)
        self.play = self.plays.Advance(request, metadata=self.metadata).play


def neighbours(place: int) -> Iterator[tuple["common_pb2.Direction.ValueType", int]]:
    """Yields the places beside one, with their directions. Places are numbered row by row."""
    for direction, (down, right) in STEPS.items():
        row = place // SIDE + down
        column = place % SIDE + right
        if 0 <= row < SIDE and 0 <= column < SIDE:
            yield direction, row * SIDE + column


def cell(place: int) -> Cell:
    return Cell(row=place // SIDE, column=place % SIDE)


def find_path(puzzle: klink_pb2.KlinkPuzzle) -> list[int]:
    """Returns places that spell the target. It grows every path that fits, one shape at a time."""
    paths = [[place] for place, shape in enumerate(puzzle.grid) if shape == puzzle.target[0]]
    for shape in puzzle.target[1:]:
        longer_paths = []
        for path in paths:
            for _, place in neighbours(path[-1]):
                if puzzle.grid[place] == shape and place not in path:
                    longer_paths.append([*path, place])
        paths = longer_paths
    return paths[0]


def play_klink(player: Player) -> None:
    while player.is_playing:
        path = find_path(player.play.view.klink.puzzle)
        trace = klink_pb2.KlinkAction.Trace(path=[cell(place) for place in path])
        player.act(Action(klink=klink_pb2.KlinkAction(trace=trace)), after_ms=2000)


def slides_home(start: Arrangement, solved: Arrangement) -> dict[Arrangement, Slide]:
    """Searches outwards from the solved board until it meets `start`. Returns each arrangement's first slide home."""
    slides: dict[Arrangement, Slide] = {}
    queue = deque([solved])
    while start not in slides:
        nearer = queue.popleft()
        gap = nearer.index(common_pb2.HUE_UNSPECIFIED)
        for direction, place in neighbours(gap):
            hues = list(nearer)
            hues[gap] = nearer[place]
            hues[place] = nearer[gap]
            further = tuple(hues)
            if further != solved and further not in slides:
                slides[further] = Slide(gap, direction, leads_to=nearer)
                queue.append(further)
    return slides


def play_switch(player: Player) -> None:
    board = player.play.view.switch.seats[0]
    blocks = tuple(mark.hue for mark in board.blocks)
    bases = tuple(mark.hue for mark in board.bases)
    slides = slides_home(blocks, bases)
    while player.is_playing:
        best = slides[blocks]
        slide = switch_pb2.SwitchAction.Slide(block=cell(best.place), direction=best.direction)
        player.act(Action(switch=switch_pb2.SwitchAction(slide=slide)), after_ms=300)
        blocks = best.leads_to


def play_clench(player: Player) -> None:
    tiles = player.play.view.clench.tiles

    def leads_to(start: Cell, colour: common_pb2.Mark) -> bool:
        tile = next(tile for tile in tiles if tile.cell == start)
        return tile.station == colour or any(leads_to(onward, colour) for onward in tile.next)

    while player.is_playing:
        view = player.play.view.clench
        for train in view.trains:
            tile = next(tile for tile in view.tiles if tile.cell == train.ahead)
            if len(tile.next) == 2 and not leads_to(tile.next[tile.open], train.colour):
                toggle = clench_pb2.ClenchAction.Toggle(cell=tile.cell)
                player.act(Action(clench=clench_pb2.ClenchAction(toggle=toggle)))
        player.wait(view.tile_time_ms // 2)


def play_kromatika(player: Player) -> None:
    """Things have no names, and this bot has no eyes, so it feels over every thing in the room."""
    for across, down in SEARCH_SPOTS:
        for thing in player.play.view.kromatika.room.placements:
            if player.is_playing and not thing.is_found:
                x = thing.corner.x + thing.size.x * across // 10
                y = thing.corner.y + thing.size.y * down // 10
                pick = kromatika_pb2.KromatikaPick(point=kromatika_pb2.KromatikaPoint(x=x, y=y), radius=PICK_RADIUS)
                search = kromatika_pb2.KromatikaAction.Search(pick=pick)
                player.act(Action(kromatika=kromatika_pb2.KromatikaAction(search=search)), after_ms=500)


def play_match3(player: Player) -> None:
    """Swaps low on the board, where a match moves the most tiles."""
    while player.is_playing:
        lowest = max(player.play.legal, key=lambda action: action.match3.swap.a.row)
        player.act(lowest, after_ms=1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", nargs="?", default="127.0.0.1:50051")
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    room = kromatika_pb2.KromatikaSetup(mode=kromatika_pb2.KROMATIKA_MODE_ROOM, relaxed=True)
    games = [
        (game_pb2.Setup(klink=klink_pb2.KlinkSetup()), play_klink),
        (game_pb2.Setup(switch=switch_pb2.SwitchSetup()), play_switch),
        (game_pb2.Setup(clench=clench_pb2.ClenchSetup()), play_clench),
        (game_pb2.Setup(kromatika=room), play_kromatika),
        (game_pb2.Setup(match3=match3_pb2.Match3Setup(mode=match3_pb2.MATCH3_MODE_MOVES)), play_match3),
    ]
    with grpc.insecure_channel(arguments.server) as channel:
        player = Player(channel, f"Python bot {secrets.token_hex(3)}")
        for setup, play in games:
            player.start(setup, arguments.seed)
            play(player)
            outcome = player.play.outcomes[0]
            status = common_pb2.Status.Name(outcome.status).removeprefix("STATUS_").lower()
            print(f"{setup.WhichOneof('game')}: {status} with {outcome.score} in {outcome.moves} moves")


if __name__ == "__main__":
    main()
