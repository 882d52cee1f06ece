import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { readCode, writeCode } from '../../core/code.js';
import { digest } from '../../core/digest.js';
import { Failure, orElse } from '../../core/failure.js';
import { finished } from '../../core/sliced.js';
import { dailySetup, dateOfSeed } from '../daily.js';
import type { GameInfo } from '../game.js';
import { outcomeOf, replayed, type Match } from '../rules/match.js';
import { SetupSchema, type Outcome, type Recording, type Rules, type Setup } from '../rules/rules.js';
import { TAG_LENGTH } from '../stores/rivals.js';
import { infoFor } from '../stores/scores.js';
import { bytesOf, numbersOf, packWhole, unpackWhole } from './packing.js';

/**
 * A round's code is one line of text from which anyone can watch the round. It holds no picture and no score,
 * only the setup and the moves. The rules are deterministic, so playing the moves again gives the same round,
 * and a score cannot be forged without moves that earn it.
 *
 * Its bytes are a line of JSON, which this schema describes, followed by the moves as whole numbers (see
 * packing.ts). For Robin's round of Bridge, with the stick held from 500 ms to 900 ms and the end at 1200 ms:
 *
 *     ["bridge","Robin","classic","mint-1234",[1],{}]
 *     4000 3201 300
 *
 * core/code.ts deflates those bytes, and spells them in letters and digits as `tearound1eNq…`.
 *
 * A code comes from a stranger. So `readRound` checks the header, limits the length, takes its rules from the
 * game's `sharedRules`, which read none of the user's files, and plays every move before anything is shown.
 */
const HeaderSchema = v.tuple([
  /** The game, the player, the mode and the seed. */
  v.pipe(v.string(), v.maxLength(40)),
  v.pipe(v.string(), v.maxLength(64)),
  v.pipe(v.string(), v.maxLength(255)),
  v.pipe(v.string(), v.maxLength(255)),
  /** The rules' version and the level's fingerprint. */
  v.tuple([v.number(), v.optional(v.number())]),
  /** The rest of the setup. A snapshot is not allowed, since it could hold any score. */
  v.object({
    ...v.pick(SetupSchema, ['twist', 'choices', 'bank', 'assisted', 'level', 'isPractice']).entries,
    answers: v.optional(v.string()),
    tag: v.optional(v.pipe(v.string(), v.maxLength(TAG_LENGTH))),
  }),
  /** The table of actions that `packWhole` made. It is absent if the game's own packing was used. */
  v.optional(v.array(v.unknown())),
]);

export const MOST_CODE_MOVES = 20_000;
/** Rules with fixed steps have the lower limit, since every step must be computed. Others skip from move to move. */
export const MOST_CODE_MINUTES = { stepped: 30, other: 24 * 60 };

/** Steps times the things that each moves. Playing that many takes a few seconds. */
const MOST_CODE_WORK = 3_000_000;

/** A finished round that was read from a code, with the outcome that our own rules gave it. */
export interface Replay {
  info: GameInfo;
  rules: Rules;
  player: string;
  /** Tells the player from others of that name. */
  tag?: string;
  recording: Recording;
  outcome: Outcome;
  /** The round, played to its end. */
  finished: Match;
  /** Writes the code again. Another zlib may spell it otherwise, so codes are compared by `id`. */
  code(): string;
  /** Names the code, however it was wrapped. */
  id: string;
  /** The id of the code that it answers, if it is the try at that challenge which counted. */
  answers?: string;
  /** The date, if it is that day's daily game. */
  daily?: string;
  isPractice?: boolean;
}

const idOf = (bytes: Buffer): string => digest(bytes.toString('latin1'));

/** Undefined for a code that cannot be read. */
export const codeId = (code: string): string | undefined => orElse(() => idOf(readCode('round', code)));

/** A code holds no date. Its seed has one, but `--seed` can deal that without the day's twist. */
function dateOfDaily(info: GameInfo, { mode, seed, twist }: Setup): string | undefined {
  const date = dateOfSeed(seed);
  const daily = date === undefined ? undefined : dailySetup(info, date);
  return daily?.mode === mode && daily.twist === twist ? date : undefined;
}

function refuseIfLong({ tickMs, stepCost }: Rules, { log, time }: Recording): void {
  const minutes = tickMs ? MOST_CODE_MINUTES.stepped : MOST_CODE_MINUTES.other;
  if (log.length > MOST_CODE_MOVES || time * (tickMs ?? 1) > minutes * 60_000)
    throw new Failure(`It is too long. A code holds up to ${MOST_CODE_MOVES} moves and ${minutes} minutes.`);
  if (stepCost && time * stepCost() > MOST_CODE_WORK)
    throw new Failure('It is too long for a level with so many enemies.');
}

function finalOutcome(rules: Rules, recording: Recording): Outcome | undefined {
  return outcomeOf(replayed(rules, recording), recording.setup);
}

/** Uses the game's own, shorter packing only if it unpacks to a round with the same outcome. */
function packed(rules: Rules, recording: Recording): { actions?: unknown[]; numbers: number[] } {
  const { packing } = rules;
  if (!packing) return packWhole(recording);
  const numbers = packing.pack(recording, rules.start(recording.setup));
  const abridged = numbers && { ...recording, ...packing.unpack(numbers, rules.start(recording.setup)) };
  const isSameOutcome =
    abridged && isDeepStrictEqual(finalOutcome(rules, abridged), finalOutcome(rules, recording));
  return isSameOutcome ? { numbers } : packWhole(recording);
}

/** Throws a Failure that says why a round can have no code. */
export function roundCode(
  game: string,
  player: string,
  rules: Rules,
  recording: Recording,
  { answers, tag }: Pick<Replay, 'answers' | 'tag'> = {},
): string {
  const { rulesVersion, fingerprint, setup } = recording;
  const { mode, seed, twist, choices, bank, assisted, level, snapshot } = setup;
  if (snapshot) throw new Failure('It was taken up part-way, with no moves kept from before.');
  refuseIfLong(rules, recording);
  const { actions, numbers } = packed(rules, recording);
  const versions = fingerprint === undefined ? [rulesVersion] : [rulesVersion, fingerprint];
  const isPractice = setup.isPractice || undefined;
  const rest = { twist, choices, bank, assisted, level, isPractice, answers, tag };
  const header = JSON.stringify([game, player, mode, seed, versions, rest, ...(actions ? [actions] : [])]);
  return writeCode('round', Buffer.concat([Buffer.from(`${header}\n`), bytesOf(numbers)]));
}

async function replayOf(bytes: Buffer, games: readonly GameInfo[]): Promise<Replay> {
  const end = bytes.indexOf('\n');
  const header = v.parse(HeaderSchema, JSON.parse(bytes.toString('utf8', 0, end)));
  const [
    game,
    player,
    mode,
    seed,
    [rulesVersion, fingerprint],
    { isPractice, answers, tag, ...rest },
    actions,
  ] = header;
  const info = games.find(({ id }) => id === game);
  if (!info) throw new Failure(`It is for "${game}", a game that this teabreak does not have.`);
  if (rest.twist !== undefined && !info.twists?.some(({ id }) => id === rest.twist))
    throw new Failure('Its daily twist is from a newer teabreak.');
  const setup: Setup = { mode, seed, ...rest };
  const rules = (await info.loadGame()).sharedRules(setup, fingerprint);
  if (rulesVersion > rules.version) throw new Failure('It was played by newer rules. Update teabreak.');
  if (rulesVersion < rules.version) throw new Failure('It was played by older rules, which have changed.');
  const numbers = numbersOf(bytes.subarray(end + 1));
  const script = actions ? unpackWhole(actions, numbers) : rules.packing?.unpack(numbers, rules.start(setup));
  if (!script) throw new Failure('Its moves are packed by a newer teabreak.');
  const recording = { rulesVersion, fingerprint, setup, ...script };
  refuseIfLong(rules, recording);
  const match = replayed(rules, recording);
  const outcome = outcomeOf(match, setup);
  if (!outcome) throw new Failure('Its moves do not finish the round.');
  const [id, daily] = [idOf(bytes), dateOfDaily(info, setup)];
  return {
    info: infoFor(info, mode),
    rules,
    player,
    tag,
    recording,
    outcome,
    finished: match,
    code: () => writeCode('round', bytes),
    id,
    answers,
    daily,
    isPractice,
  };
}

/** Plays a stranger's code with no screen. Whatever is wrong with it comes as a Failure. */
export async function readRound(text: string, games: readonly GameInfo[]): Promise<Replay> {
  const bytes = readCode('round', text);
  try {
    return await replayOf(bytes, games);
  } catch (error) {
    const cause =
      error instanceof Failure
        ? error.message
        : 'It holds something impossible, or is from a newer teabreak.';
    throw new Failure(`That round cannot be played. ${cause}`, { cause: error });
  }
}

/**
 * `readRound` for a code from outside. A generated level travels as text, which could be an easier level under the
 * day's name, so it is generated again and compared. `generated` spares that work for a chat's other codes.
 */
export async function readSentRound(
  text: string,
  games: readonly GameInfo[],
  generated = new Map<string, string>(),
): Promise<Replay> {
  const replay = await readRound(text, games);
  const {
    info,
    recording: { setup },
  } = replay;
  const work = (await info.loadGame()).namedLevel?.(setup);
  if (!work) return replay;
  const key = JSON.stringify([info.id, setup.mode, setup.seed, setup.twist]);
  if (!generated.has(key)) generated.set(key, finished(work));
  if (setup.level !== generated.get(key))
    throw new Failure('That round cannot be played. Its level is not the one that it names.');
  return replay;
}
