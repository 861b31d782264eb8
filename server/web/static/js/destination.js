// The page that somebody asked for before they had signed in. It is kept in the browser, and never
// read from a link, so nobody else can choose it.

const KEY = "destination";
const A_DAY = 86_400_000;

/** @template T @param {() => T} use @returns {T | null} */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null; // a browser may refuse to store anything
  }
}

/** On a page that needs a sign-in. It loads again when another tab has signed in. */
export function rememberThisPage() {
  const kept = JSON.stringify({ href: location.href, at: Date.now() });
  ifAllowed(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(KEY, kept)));
  addEventListener("storage", ({ key, newValue }) => key === KEY && !newValue && location.reload());
}

/**
 * After signing in: on to that page, or else to `usual`.
 * @param {string} usual @param {{ thisTabOnly?: boolean }} options
 */
export function goOn(usual, { thisTabOnly = false } = {}) {
  const wanted = ifAllowed(() => {
    const [here, anywhere] = [sessionStorage.getItem(KEY), localStorage.getItem(KEY)];
    sessionStorage.removeItem(KEY);
    localStorage.removeItem(KEY);
    // Without the shared one, another tab has signed in since, and this tab's is spent.
    const { href, at } = JSON.parse((anywhere && (here ?? (thisTabOnly ? "" : anywhere))) ?? "");
    return Date.now() - at < A_DAY && new URL(href).origin === location.origin ? href : null;
  });
  const next = new URL(wanted ?? usual, location.href);
  // Going to a fragment of the page that is open would not load it again.
  next.href === location.href ? location.reload() : location.replace(next);
}
