// Looks after the form for a player's own board.

import { keep, kept } from "./kept.js";
import { reachServer } from "./load.js";

// A typed board outlasts a refused picture, Back and a change of language.
const typed = document.getElementById("typed");
if (typed) {
  typed.value ||= kept("typed");
  typed.addEventListener("input", () => keep("typed", typed.value));
}

// A file that is too large is refused before it is sent.
document.getElementById("screenshot")?.addEventListener("change", ({ target: input }) => {
  input.setCustomValidity(input.files[0]?.size > input.dataset.limit ? input.dataset.large : "");
  input.reportValidity();
});

let sending = new AbortController();
addEventListener("submit", event => {
  event.preventDefault();
  sending.abort();
  sending = new AbortController();
  reachServer(sending.signal).then(() => event.target.submit(), () => {});
});
