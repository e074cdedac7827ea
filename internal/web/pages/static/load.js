// Fetches pages, and keeps trying while the connection fails.

const trouble = document.getElementById("trouble");

// pause ends early with an error if the signal is aborted.
export function pause(ms, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, ms);
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}

// fetchPage gives up after some seconds. With hurry, the server does not wait for the solver.
async function fetchPage(address, signal, hurry, seconds) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, 1000 * seconds);
  signal.addEventListener("abort", giveUp);
  try {
    const response = await fetch(address, { signal: attempt.signal, headers: hurry ? { Prefer: "wait=0" } : {} });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, status: response.status, address: response.redirected ? response.url : address, wait: +response.headers.get("Retry-After") };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

// load returns a page that has the element #live, and its address after any redirect. It calls onTrouble after
// each failure that may pass. Any other answer is an error, which the browser should be sent to see.
export async function load(address, signal, { hurry, onTrouble } = {}) {
  try {
    for (let failures = 0; ; failures++) {
      // The server answers the coach's questions within 30 s, and a move at once.
      const answer = await fetchPage(address, signal, hurry, hurry ? Math.min(3 * 2 ** failures, 35) : 35);
      signal.throwIfAborted();
      if (answer.page?.getElementById("live")) return answer;
      if (answer.status < 500 && answer.status !== 429) throw new Error(`status ${answer.status}`);
      trouble.textContent = answer.page?.querySelector(".refusal [role=alert]")?.textContent ?? trouble.dataset.offline;
      onTrouble?.();
      await pause(1000 * (answer.wait || Math.min(0.5 * 2 ** failures, 4)), signal);
    }
  } finally {
    trouble.textContent = "";
  }
}
