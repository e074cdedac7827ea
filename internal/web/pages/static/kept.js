// Keeps text until the tab is closed, or only until a reload if the browser refuses storage.

const fallback = new Map();

export function kept(name) {
  try {
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

export function keep(name, text) {
  try {
    sessionStorage.setItem(name, text);
  } catch {
    fallback.set(name, text);
  }
}
