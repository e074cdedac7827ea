// @ts-check
// Works out the coach's answers for the position on show while the player thinks.

/** @typedef {{HTML: string, Status: number} | undefined} Answer Nothing if the search was stopped. */

// In milliseconds. A player who moves on at once would only have started searches that must be stopped again.
const pauseBeforeThinking = 150;

/** @param {(address: string, signal: AbortSignal) => Promise<Answer>} search */
export function answersAhead(search) {
  /** @type {Map<string, Promise<Answer>>} */
  const answers = new Map();
  let position = "";
  let searching = new AbortController();
  let resume = () => {};

  function stop() {
    searching.abort();
    searching = new AbortController();
  }

  /**
   * Returns the answer for an address, if that answer is known or on its way. Any other position's address drops all the answers.
   * @param {string} address
   */
  function take(address) {
    const url = new URL(address);
    url.searchParams.delete("coach");
    if (url.href !== position) {
      position = url.href;
      answers.clear();
      stop();
    }
    return answers.get(address);
  }

  /**
   * Searches for one answer at a time, so that the player's own question waits for at most one other.
   * @param {string[]} addresses
   * @param {AbortSignal} signal Aborted by the player's next action.
   */
  async function think(addresses, signal) {
    resume = () => void think(addresses, signal);
    if (addresses.length) await new Promise(resolve => setTimeout(resolve, pauseBeforeThinking));
    for (const address of addresses) {
      if (signal.aborted || document.hidden) return;
      const answer = take(address) ?? search(address, searching.signal);
      answers.set(address, answer);
      if ((await answer)?.Status !== 200 && answers.get(address) === answer) answers.delete(address);
    }
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? stop() : resume()));
  return { take, think };
}
