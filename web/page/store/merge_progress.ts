// Merges two of progress.json, which docs/formats.md describes. Unlike the game's own merge, it has no common ancestor.

interface Journey {
  id?: number;
  campaign: string;
  clock: number;
}

type Times = Record<string, number>;

interface Progress {
  finished: string[];
  journeys: Journey[];
  bestJourneys: Record<string, Times>;
  bestsByRules: Times;
  endedClocks: [id: number, clock: number][];
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isListOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const isRecordOf = (check: Check) => (value: unknown) => isRecord(value) && Object.values(value).every(check);

const isJourney: Check = (value) =>
  isRecord(value) &&
  [value.campaign, value.difficulty].every(isText) &&
  [value.clock, value.deaths, value.id ?? 0, value.rules ?? 0].every(isCount) &&
  typeof value.is_fair === "boolean" &&
  isListOf(isCount)(value.splits) &&
  isListOf(isText)(value.mods);

/** Strict, since one wrong value would make the game set the whole merged file aside. */
function parse(bytes: Uint8Array): Progress | undefined {
  try {
    const json = JSON.parse(new TextDecoder().decode(bytes));
    const progress: Progress = {
      finished: json.finished,
      journeys: [...(json.journey ? [json.journey] : []), ...(json.other_journeys ?? [])],
      bestJourneys: json.best_journeys,
      bestsByRules: json.bests_by_rules ?? {},
      endedClocks: json.ended_clocks ?? [],
    };
    const isSound =
      json.version === 1 &&
      isListOf(isText)(progress.finished) &&
      progress.journeys.every(isJourney) &&
      isRecordOf(isRecordOf(isCount))(progress.bestJourneys) &&
      isRecordOf(isCount)(progress.bestsByRules) &&
      progress.endedClocks.every((pair) => isListOf(isCount)(pair) && pair.length === 2);
    return isSound ? progress : undefined;
  } catch {
    return undefined;
  }
}

export type ProgressFault = "newer" | "unreadable";

/** Why the file cannot be merged, if it cannot. */
export function faultOf(bytes: Uint8Array): ProgressFault | undefined {
  try {
    if (JSON.parse(new TextDecoder().decode(bytes)).version > 1) {
      return "newer";
    }
  } catch {
    return "unreadable";
  }
  return parse(bytes) ? undefined : "unreadable";
}

function combined<Key, Value>(entries: [Key, Value][], choose: (a: Value, b: Value) => Value): Map<Key, Value> {
  const all = new Map<Key, Value>();
  for (const [key, value] of entries) {
    const other = all.get(key);
    all.set(key, other === undefined ? value : choose(other, value));
  }
  return all;
}

function union<Value>(a: Record<string, Value>, b: Record<string, Value>, choose: (a: Value, b: Value) => Value) {
  return Object.fromEntries(combined([...Object.entries(a), ...Object.entries(b)], choose));
}

const leastTimes = (a: Times, b: Times) => union(a, b, Math.min);

/** Nothing, if either is faulty or from a newer game. */
export function mergedProgress(ownBytes: Uint8Array, otherBytes: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
  const [own, other] = [parse(ownBytes), parse(otherBytes)];
  if (!own || !other) {
    return undefined;
  }
  const ended = combined([...own.endedClocks, ...other.endedClocks], Math.max);
  const furthest = combined(
    [...own.journeys, ...other.journeys].map((journey): [number, Journey] => [journey.id ?? 0, journey]),
    (a, b) => (b.clock > a.clock ? b : a),
  );
  // A journey that one side played on to its end is over.
  const journeys = [...furthest]
    .filter(([id, { clock }]) => clock > (ended.get(id) ?? -1))
    .map(([id, journey]) => ({ rules: 0, ...journey, id }));
  const json = {
    version: 1,
    finished: [...new Set([...own.finished, ...other.finished])].sort(),
    journey: journeys[0] ?? null,
    other_journeys: journeys.slice(1),
    best_journeys: union(own.bestJourneys, other.bestJourneys, leastTimes),
    bests_by_rules: leastTimes(own.bestsByRules, other.bestsByRules),
    ended_clocks: [...ended].filter(([id]) => !journeys.some((journey) => journey.id === id)),
  };
  return new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`);
}
