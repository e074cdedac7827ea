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

// persist repeats an attempt until it returns an answer with done set. It calls onTrouble after each
// failure. Unless it is quiet, it also says when the first attempt is slow.
async function persist(attempt, signal, { quiet, onTrouble } = {}) {
  const slow = setTimeout(() => { if (!quiet && !signal.aborted) trouble.textContent ||= trouble.dataset.slow; }, 1500);
  try {
    for (let failures = 0; ; failures++) {
      const answer = await attempt(failures);
      signal.throwIfAborted();
      if (answer.done) return answer;
      trouble.textContent = answer.page?.querySelector(".refusal [role=alert]")?.textContent ?? trouble.dataset.offline;
      onTrouble?.();
      await pause(1000 * (answer.wait || Math.min(0.5 * 2 ** failures, 4)), signal);
    }
  } finally {
    clearTimeout(slow);
    trouble.textContent = "";
  }
}

const briefly = failures => Math.min(3 * 2 ** failures, 35);

// load returns a page that has the element #live, and its address after any redirect. An
// answer that is no such page, and will not pass, is an error that the browser should be sent to see.
export function load(address, signal, options = {}) {
  return persist(async failures => {
    // The server answers the coach's questions within 30 s, and a move at once.
    const answer = await fetchPage(address, signal, options.hurry, options.hurry ? briefly(failures) : 35);
    answer.done = Boolean(answer.page?.getElementById("live"));
    if (!answer.done && answer.status < 500 && answer.status !== 429) throw new Error(`status ${answer.status}`);
    return answer;
  }, signal, options);
}

// reachServer returns once the server answers, so that leaving the page will not end on the browser's error page.
export function reachServer(signal) {
  const probe = `${document.querySelector("link[rel=icon]").href}?${Date.now()}`;
  return persist(async failures => ({ done: (await fetchPage(probe, signal, false, briefly(failures))).status < 500 }), signal);
}
