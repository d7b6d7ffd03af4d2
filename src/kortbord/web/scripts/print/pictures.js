// The printable picture deck: new sheets as soon as a choice changes.

import { need } from "../common/dom.js";
import { host } from "../common/host.js";

const form = need("#deck", HTMLFormElement);

// The sheets are swapped in place, so that the field in focus stays there.
form.addEventListener("change", async () => {
  const query = chosen();
  try {
    const markup = await (await host.fetch(query)).text();
    if (query !== chosen()) return;
    const page = new DOMParser().parseFromString(markup, "text/html");
    for (const part of ["#sheets", "#extent"])
      need(part, HTMLElement).replaceChildren(...need(part, HTMLElement, page).childNodes);
    host.rewrite(query);
  } catch {
    host.go(query);
  }
});

function chosen() {
  return `?${new URLSearchParams(Array.from(form.querySelectorAll("select"), ({ name, value }) => [name, value]))}`;
}
