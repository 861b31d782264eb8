// The server's records. `.ci/run` writes schema.d.ts from the OpenAPI description, and checks against it.

/** @typedef {import("./schema.js").components["schemas"]} Schemas */
/** @typedef {Schemas["View"]} View */
/** @typedef {Schemas["Legend"]} Deck */
/** @typedef {Schemas["SheetRow"]} SheetRow */
/** @typedef {Omit<Schemas["SeenEvent"], "data" | "words"> & { data: any, words: string }} Seen */
/** @typedef {Omit<Schemas["Step"], "events"> & { events: Seen[] }} Step */
/** @typedef {{ type: "hello" | "update", events: Seen[], view: View }} Update */

export {};
