"""BatchService's packed episodes on a real server, beside the package's own."""

import subprocess
import sys

import grpc
import numpy as np
import pytest
from huebox.v1 import batch_pb2, clench_pb2, game_pb2, klink_pb2, kromatika_pb2, match3_pb2, plays_pb2, switch_pb2
from over_grpc import PackedStream, Request
from playing import ROOT, binary, make_vec, random_actions, random_states, replayed
from serving import server_of

from huebox_gym import switch_versus_v0

Start = batch_pb2.PackedStart
Copy = batch_pb2.SlotCopy
Reset = batch_pb2.SlotReset

MATCH3 = game_pb2.Setup(match3=match3_pb2.Match3Setup(mode=match3_pb2.MATCH3_MODE_MOVES))
VERSUS = game_pb2.Setup(switch=switch_pb2.SwitchSetup(mode=switch_pb2.SWITCH_MODE_VERSUS))
KLINK = game_pb2.Setup(klink=klink_pb2.KlinkSetup(mode=klink_pb2.KLINK_MODE_JOURNEY, level=39))
CLENCH = game_pb2.Setup(clench=clench_pb2.ClenchSetup(mode=clench_pb2.CLENCH_MODE_SURVIVAL))
DUEL = game_pb2.Setup(kromatika=kromatika_pb2.KromatikaSetup(mode=kromatika_pb2.KROMATIKA_MODE_DUEL))
STORY = game_pb2.Setup(kromatika=kromatika_pb2.KromatikaSetup(mode=kromatika_pb2.KROMATIKA_MODE_STORY))


@pytest.fixture(scope="module")
def address():
    with server_of(binary()) as address:
        yield address


@pytest.fixture
def stream(address):
    with grpc.insecure_channel(address) as channel:
        stream = PackedStream(channel)
        yield stream
        stream.close()


def numbers(packed):
    return np.frombuffer(packed, "<i8").tolist()


@pytest.mark.parametrize(
    ("start", "game", "keywords"),
    [
        ({"setup": MATCH3}, "Match3", {"mode": "moves"}),
        ({"setup": VERSUS, "rival": plays_pb2.SKILL_GOOD}, "Switch", {"mode": "versus"}),
        ({"setup": KLINK, "reward": batch_pb2.REWARD_DENSE}, "Klink", {"level": 39, "reward": "dense"}),
        ({"setup": CLENCH, "tick_ms": 900}, "Clench", {"mode": "survival", "tick": 900}),
        ({"setup": DUEL, "reward": batch_pb2.REWARD_WIN}, "Duel", {"reward": "win"}),
    ],
    ids=["match3", "switch", "klink", "clench", "duel"],
)
def test_it_gives_what_the_package_does(stream, start, game, keywords):
    envs = make_vec(game, 6, max_steps=30, **keywords)
    observations, infos = envs.reset(seed=11)
    response = stream.ask(Request(start=Start(slots=6, seed=11, max_steps=30, auto_reset=True, **start)))
    spaces = response.spaces
    assert [plane.name for plane in spaces.planes] == envs.planes
    assert [plane.most for plane in spaces.planes] == envs.single_observation_space.high[:, 0, 0].tolist()
    assert (spaces.rows, spaces.columns, spaces.actions) == (*observations.shape[2:], envs.single_action_space.n)
    assert response.observations == observations.tobytes()

    random = np.random.default_rng(1)
    for _ in range(70):
        actions = random_actions(infos["action_mask"], random)
        actions[0] = random.integers(spaces.actions)
        observations, rewards, terminated, truncated, infos = envs.step(actions)
        response = stream.ask(Request(actions=bytes(actions.tolist()), export_logs=[4]))
        assert (response.observations, response.masks) == (observations.tobytes(), infos["action_mask"].tobytes())
        assert (numbers(response.rewards), numbers(response.scores)) == (rewards.tolist(), infos["score"].tolist())
        assert (response.terminated, response.truncated) == (terminated.tobytes(), truncated.tobytes())
        assert (response.won, response.was_masked) == (infos["is_success"].tobytes(), infos["was_masked"].tobytes())
        assert response.logs[0].log == envs.export_log(4)
    assert replayed(response.logs[0].log)["score"] == infos["score"][4]


def test_a_race_with_no_rival_has_a_row_for_each_agent(stream):
    env = switch_versus_v0.parallel_env()
    env.reset(seed=2)
    assert stream.ask(Request(start=Start(setup=VERSUS, slots=3))).spaces.agents == 2
    observations, rewards, *_ = env.step({"player_0": 0, "player_1": 3})
    response = stream.ask(Request(slots=[2], actions=bytes([0, 3])))
    assert response.observations == observations["player_0"].tobytes() + observations["player_1"].tobytes()
    assert numbers(response.rewards) == list(rewards.values())


def test_a_slot_is_copied_exactly_or_with_its_secrets_dealt_afresh(stream):
    state = random_states("Match3", {"mode": "moves"}, 0, seed=8)[0]
    expected = [state.copy(), state.copy(), state.redealt(5)]
    action = state.legal_actions()[0]
    for copy in expected:
        copy.step(action)

    stream.ask(Request(start=Start(setup=MATCH3, slots=4)))
    copies = [Copy(source=3, target=0), Copy(source=0, target=1, redeal_seed=5)]
    request = Request(resets=[Reset(slot=3, seed=8)], copies=copies, slots=[3, 0, 1], actions=bytes([action] * 3))
    request.export_logs.extend([0, 1])
    response = stream.ask(request)
    assert response.observations == b"".join(copy.observation().tobytes() for copy in expected)
    assert response.logs[0].log == expected[0].export_log()
    assert "dealt afresh" in response.logs[1].error

    # Each slot's next episode is still its own.
    next_deals = stream.ask(Request(resets=[Reset(slot=0), Reset(slot=1)], slots=[0, 1])).observations
    envs = make_vec("Match3", 2, mode="moves")
    envs.reset(seed=0)
    assert next_deals == envs.reset()[0].tobytes()


def test_without_auto_reset_an_episode_stays_as_it_ended(stream):
    action = stream.ask(Request(start=Start(setup=MATCH3, slots=1, max_steps=1))).masks.index(1)
    response = stream.ask(Request(slots=[0, 0], actions=bytes([action, action])))
    score, _ = numbers(response.scores)
    assert (numbers(response.rewards), numbers(response.scores)) == ([score, 0], [score, score])
    assert response.truncated == b"\1\1"
    assert stream.ask(Request(resets=[Reset(slot=0)])).truncated == b"\0"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"actions": bytes([0])}, "number of actions must be 2, not 1"),
        ({"actions": bytes([0, 128])}, r"actions\[1\]: there is no action 128"),
        ({"slots": [2]}, "slots: there is no slot 2"),
        ({"slots": [0] * 4097}, "limit of 4096 steps"),
        ({"copies": [Copy(source=0, target=9)]}, "copies: there is no slot 9"),
        ({"export_logs": [0] * 17}, "limit of 16 logs"),
        ({"export_logs": [2]}, "export_logs: there is no slot 2"),
        ({"start": Start(setup=MATCH3)}, "slots is a whole number from 1 to 4096, not 0"),
        ({"start": Start(slots=1)}, "setup"),
        ({"start": Start(setup=STORY, slots=1)}, "no encoding"),
        ({"start": Start(setup=MATCH3, slots=1, max_steps=10_001)}, "max_steps is a whole number from 1 to 10000"),
        ({"start": Start(setup=MATCH3, slots=1, rival=plays_pb2.SKILL_BEST)}, "a rival needs a mode with two seats"),
        ({"start": Start(setup=MATCH3, slots=1, reward=9)}, "reward"),
        ({"start": Start(setup=KLINK, slots=1), "actions": bytes([99])}, "there is no action 99"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_message_names_its_cause_and_changes_nothing(stream, fields, cause):
    before = stream.ask(Request(start=Start(setup=MATCH3, slots=2)))
    with pytest.raises(ValueError, match=cause):
        stream.ask(Request(resets=[Reset(slot=0, seed=99)], **fields))
    assert stream.ask(Request()).observations == before.observations


def test_a_stream_needs_a_start(stream):
    with pytest.raises(ValueError, match="send a start first"):
        stream.ask(Request())


def test_the_example_plays_at_random(address):
    command = [sys.executable, ROOT / "examples/agents/over_grpc.py", address, "--slots", "64"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.startswith("observations of (64, 11, 8, 8), mean score ")
    assert 750 < int(printed.split()[-1]) < 950
