// @ts-check
// Stores the player's record in this browser, and turns the record into a file and back.
//
// Each entry has a key of its own in localStorage, such as "former record day 2024-11-28". Two tabs then never write
// over each other's entries, and a damaged entry costs only itself. A later version must read every earlier version.

/**
 * @typedef {{moves: number, coach: boolean, undo: boolean, at: number}} Score A finished game. Times are Unix milliseconds.
 * @typedef {{moves: string, coach: boolean, undo: boolean, at: number}} Try The moves so far of an unfinished game, and the help that the game has had.
 * @typedef {{par: number, current: Try, first?: Score, best?: Score}} Day Par is 0 until known.
 * @typedef {{solves: number, due: number, at: number}} Mistake The solves are in a row, and due is 0 once the mistake is learnt.
 * @typedef {{solved: boolean, clean: boolean, at: number}} Drill A clean drill was solved at the first try, with no help.
 * @typedef {{page: string, date: string, made: number, at: number}} Game Named "playing" while under way, and then by its page until reviewed.
 * @typedef {{day: Day, mistake: Mistake, drill: Drill, game: Game, language: string}} Entries
 * @typedef {keyof Entries} Kind
 * @typedef {(value: unknown) => boolean} Check
 */

const version = 1;
const prefix = "former record ";
const versionKey = `${prefix}version`;
const maxFileBytes = 5e6;

/** @type {Check} */
const isCount = value => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1e14;
/** @type {Check} */
const isBoolean = value => typeof value === "boolean";
/** @type {(pattern: RegExp) => Check} */
const matches = pattern => value => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
const optional = check => value => value === undefined || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
const has = fields => value => value instanceof Object && Object.entries(fields).every(([name, check]) => check(Reflect.get(value, name)));

const isDate = matches(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
const isPage = matches(/^\/play\/[\w.-]{10,63}\?[\w=&,-]{1,300}$/);
const isScore = has({ moves: isCount, coach: isBoolean, undo: isBoolean, at: isCount });

/** @type {(score: Score) => boolean} */
export const hadHelp = score => score.coach || score.undo;

/** @type {(a?: Score, b?: Score) => Score | undefined} */
export const better = (a, b) => (!a || (b && (b.moves - a.moves || +hadHelp(b) - +hadHelp(a)) < 0) ? b : a);

/** @type {<T extends {at: number}>(a: T, b: T) => T} */
const later = (a, b) => (b.at > a.at ? b : a);

/** @type {<T extends {at: number}>(a?: T, b?: T) => T | undefined} */
const earlier = (a, b) => (!a || (b && b.at < a.at) ? b : a);

/** @type {{[K in Kind]: {name: Check, value: Check, merge: (own: Entries[K], loaded: Entries[K]) => Entries[K]}}} */
const kinds = {
  day: {
    name: isDate,
    value: has({
      par: isCount, first: optional(isScore), best: optional(isScore),
      current: has({ moves: matches(/^[A-G1-9,]{0,200}$/), coach: isBoolean, undo: isBoolean, at: isCount }),
    }),
    merge: (own, loaded) => ({
      par: own.par || loaded.par, first: earlier(own.first, loaded.first), best: better(own.best, loaded.best),
      current: { ...later(own.current, loaded.current), coach: own.current.coach || loaded.current.coach },
    }),
  },
  mistake: { name: matches(/^[OPGB.]{63}$/), value: has({ solves: isCount, due: isCount, at: isCount }), merge: later },
  drill: {
    name: matches(/^\d\/[1-9]\d{0,18}$/),
    value: has({ solved: isBoolean, clean: isBoolean, at: isCount }),
    merge: (own, loaded) => ({ ...(earlier(own, loaded) ?? own), solved: own.solved || loaded.solved }),
  },
  game: {
    name: name => name === "playing" || isPage(name),
    value: has({ page: isPage, date: value => value === "" || isDate(value), made: isCount, at: isCount }),
    merge: later,
  },
  language: { name: matches(/^chosen$/), value: matches(/^[a-z]{2,3}$/), merge: own => own },
};

/** @type {(kind: string, name: string, value: unknown) => boolean} */
const isEntry = (kind, name, value) => Object.entries(kinds).some(([known, is]) => known === kind && is.name(name) && is.value(value));

/**
 * The entries that the storage has refused, by key. They last until the page is closed or reloaded, and are offered again with each write.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** Returns the storage, unless the browser blocks the storage or a newer version's record is there. */
function storage() {
  try {
    return Number(localStorage.getItem(versionKey)) > version ? undefined : localStorage;
  } catch {
    return undefined;
  }
}

export const isUnsaved = () => unsaved.size > 0;

/** @type {(text: string) => unknown} */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @type {<K extends Kind>(kind: K, name: string) => Entries[K] | undefined} */
export function read(kind, name) {
  const key = `${prefix}${kind} ${name}`;
  const value = parse(unsaved.get(key) ?? storage()?.getItem(key) ?? "null");
  return isEntry(kind, name, value) ? /** @type {Entries[typeof kind]} */ (value) : undefined;
}

const keys = () => [...new Set([...Object.keys(storage() ?? {}), ...unsaved.keys()])].filter(key => key.startsWith(prefix));

/** @type {<K extends Kind>(kind: K) => Array<[string, Entries[K]]>} */
export function readAll(kind) {
  const start = `${prefix}${kind} `;
  return keys().filter(key => key.startsWith(start)).flatMap(key => {
    const name = key.slice(start.length);
    const value = read(kind, name);
    return value === undefined ? [] : [[name, value]];
  });
}

/** @type {<K extends Kind>(kind: K, name: string, value: Entries[K]) => void} */
export function write(kind, name, value) {
  unsaved.set(`${prefix}${kind} ${name}`, JSON.stringify(value));
  const store = storage();
  if (!store) return;
  try {
    if (!store.getItem(versionKey)) store.setItem(versionKey, String(version));
    for (const [key, text] of unsaved) {
      store.setItem(key, text);
      unsaved.delete(key);
    }
  } catch {
    // the storage is full, and the pages say so
  }
}

/** @type {(kind: Kind, name: string) => void} */
export function remove(kind, name) {
  unsaved.delete(`${prefix}${kind} ${name}`);
  storage()?.removeItem(`${prefix}${kind} ${name}`);
}

/** Asks the browser not to delete the record when space is short, or after some days without a visit. */
export const persist = () => navigator.storage?.persist?.().catch(() => {});

export function erase() {
  for (const key of keys()) storage()?.removeItem(key);
  unsaved.clear();
}

export function toFile() {
  const all = /** @type {Kind[]} */ (Object.keys(kinds)).map(kind => [kind, Object.fromEntries(readAll(kind))]);
  return new Blob([JSON.stringify({ record: "former", version, entries: Object.fromEntries(all) })], { type: "application/json" });
}

/**
 * Merges a file into the record, so that neither loses anything. A file with any fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<"loaded" | "large" | "unreadable" | "newer" | "wrong">}
 */
export async function fromFile(file) {
  if (file.size > maxFileBytes) return "large";
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return "unreadable";
  const content = /** @type {{version: number, entries: Record<string, object>}} */ (parse(text));
  if (!has({ record: matches(/^former$/), version: isCount })(content)) return "wrong";
  if (content.version > version) return "newer";
  if (!(content.entries instanceof Object)) return "wrong";
  const loaded = Object.entries(content.entries).flatMap(([kind, named]) => Object.entries(named ?? {}).map(([name, value]) => ({ kind, name, value })));
  if (!loaded.every(({ kind, name, value }) => isEntry(kind, name, value))) return "wrong";
  for (const { kind, name, value } of loaded) merge(/** @type {Kind} */ (kind), name, value);
  persist();
  return "loaded";
}

/** @type {<K extends Kind>(kind: K, name: string, loaded: Entries[K]) => void} */
function merge(kind, name, loaded) {
  const own = read(kind, name);
  write(kind, name, own === undefined ? loaded : kinds[kind].merge(own, loaded));
}
