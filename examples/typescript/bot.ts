// Plays a game of Match 3 from a browser, over gRPC-Web, knowing only the .proto files. See docs/api.md.

import { createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";

import { type Outcome, Status } from "./generated/huebox/v1/common_pb.js";
import { Match3Mode } from "./generated/huebox/v1/match3_pb.js";
import { PlayerService } from "./generated/huebox/v1/players_pb.js";
import { PlayService } from "./generated/huebox/v1/plays_pb.js";

/** The score that wins the game. */
const GOAL = 50;

const server = new URLSearchParams(location.search).get("server") ?? location.origin;
const transport = createGrpcWebTransport({ baseUrl: server });
const players = createClient(PlayerService, transport);
const plays = createClient(PlayService, transport);

/** Adds a line of text to the element with this id. */
function addLine(id: string, line: string): void {
  const element = document.getElementById(id);
  if (element === null) {
    throw new Error(`the page has no #${id}`);
  }
  if (element.textContent !== "") {
    element.textContent += "\n";
  }
  element.textContent += line;
}

function describe(outcome: Outcome): string {
  const noun = outcome.moves === 1 ? "move" : "moves";
  return `${outcome.score} points in ${outcome.moves} ${noun}`;
}

/** Registers a new player, and returns the headers that its calls must send. */
async function register(): Promise<HeadersInit> {
  // A server gives each name only once.
  const name = `Browser bot ${Math.floor(Math.random() * 1_000_000_000)}`;
  const { token } = await players.register({ name });
  addLine("progress", `Registered at ${server} as ${name}.`);
  return { authorization: `Bearer ${token}` };
}

/** Starts a game, and returns the id of its play. */
async function startPlay(headers: HeadersInit): Promise<bigint> {
  const match3 = { mode: Match3Mode.TARGET, goal: GOAL };
  const { play } = await plays.startPlay({ setup: { game: { case: "match3", value: match3 } } }, { headers });
  if (play === undefined) {
    throw new Error("the server started no play");
  }
  addLine("progress", `Started Match 3, which is won at ${GOAL} points.`);
  return play.id;
}

/** Answers each view of the play with its first legal action, and returns how the play ends. */
async function playToEnd(playId: bigint, headers: HeadersInit): Promise<Outcome> {
  for await (const { play } of plays.watchPlay({ play: { case: "playId", value: playId } }, { headers })) {
    if (play === undefined) {
      throw new Error("the server sent no play");
    }
    const outcome = play.outcomes[play.seat];
    addLine("progress", `${describe(outcome)}.`);
    if (outcome.status !== Status.PLAYING) {
      return outcome;
    }
    // The id is the move's number, so an action is applied once even if the same view comes twice.
    const actionId = BigInt(outcome.moves);
    const { refusal } = await plays.act({ playId, action: play.legal[0], actionId }, { headers });
    if (refusal !== undefined) {
      throw new Error(refusal.message);
    }
  }
  throw new Error("the stream ended before the play did");
}

try {
  const headers = await register();
  const playId = await startPlay(headers);
  const outcome = await playToEnd(playId, headers);
  if (outcome.status !== Status.WON) {
    throw new Error(`the play ended without a win, with ${describe(outcome)}`);
  }
  addLine("result", `Won with ${describe(outcome)}.`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  addLine("result", `Failed: ${cause}`);
}
