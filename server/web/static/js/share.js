/** @import { Schemas } from "./types.js" */
import { button, h, toast } from "./dom.js";

/** A link to pass on, as text and as a QR code. @param {Schemas["Link"]} link @param {string} label */
export function shareBox(link, label) {
  /** @type {HTMLInputElement} */
  const text = h("input", { readonly: true, value: link.url, onfocus: () => text.select() });
  const copy = async () => {
    text.select();
    // The clipboard API is missing on plain HTTP, which is what a home network has.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.url);
    else document.execCommand("copy");
    toast("The link is copied.");
  };
  const qr = h("img", { class: "qr", src: link.qr, alt: "The same link as a QR code" });
  return h(
    "div",
    { class: "stack" },
    qr,
    h("label", {}, label, text),
    button("Copy the link", copy, { class: "primary" }),
  );
}
