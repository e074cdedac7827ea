// Looks after the form for a player's own board.

import { keep, kept } from "./kept.js";

// restoreTyped brings back a typed board, so that it outlasts a refused picture, Back and a change of language.
export function restoreTyped() {
  const typed = document.getElementById("typed");
  if (typed) typed.value ||= kept("typed");
}

addEventListener("input", ({ target: input }) => {
  if (input.id === "typed") keep("typed", input.value);
});

// A file that is too large is refused before it is sent.
addEventListener("change", ({ target: input }) => {
  if (input.id !== "screenshot") return;
  input.setCustomValidity(input.files[0]?.size > input.dataset.limit ? input.dataset.large : "");
  input.reportValidity();
});

// fieldsOf reads a form, with its file in memory. If the file cannot be read, fieldsOf says so and returns nothing.
export async function fieldsOf(form) {
  const fields = new FormData(form);
  const input = form.elements.screenshot;
  try {
    if (input) fields.set("screenshot", new Blob([await input.files[0].arrayBuffer()]));
    return fields;
  } catch {
    input.value = ""; // so that choosing the same file again is a change
    input.setCustomValidity(input.dataset.unreadable);
    input.reportValidity();
    return undefined;
  }
}
