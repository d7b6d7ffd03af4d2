// Links that other devices can open, and their QR codes.

import { api } from "./api.js";
import { el } from "./dom.js";
import { t } from "./text.js";

/**
 * The addresses that others can reach this server by, best first.
 * @returns {Promise<{urls: string[], private: boolean}>}
 */
export async function addresses() {
  const found = await api("GET", "/api/addresses");
  return { ...found, urls: found.urls.length ? found.urls : [location.origin] };
}

/** @param {string} link */
export async function qrImage(link) {
  const { svg } = await api("POST", "/api/qr", { body: { text: link } });
  return el("img", { class: "qr", alt: t("common.qr"), src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/**
 * A QR code for a path on this server, over the link in a field that selects itself for copying.
 * @param {string} path
 */
export async function shareBox(path) {
  const link = (await addresses()).urls[0] + path;
  const field = el("input", { type: "text", readonly: true, value: link, "aria-label": t("common.link") });
  field.style.width = "100%";
  field.addEventListener("focus", () => field.select());
  return el("div", { class: "stack centred" }, await qrImage(link), field);
}
