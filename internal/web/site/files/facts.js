// What searches have found, in order, for each worker to learn. The dates that were solved on this device outlast the visit.

const storageKey = "former solved dates";
const heading = `${import.meta.url}\n`; // which names the version, since another version may write its dates otherwise

function storedDates() {
  try {
    const text = localStorage.getItem(storageKey);
    return text?.startsWith(heading) ? text.slice(heading.length) : "";
  } catch {
    return "";
  }
}

export const facts = [{ Dates: storedDates() }];

export function addFact(fact) {
  facts.push(fact);
  try {
    if (fact.Dates) localStorage.setItem(storageKey, heading + storedDates() + fact.Dates);
  } catch {
    // the next visit solves the date again
  }
}
