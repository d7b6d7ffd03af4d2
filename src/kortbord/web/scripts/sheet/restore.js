// The button that brings a deleted sheet back.

import { api } from "../common/api.js";
import { need } from "../common/dom.js";
import { host } from "../common/host.js";
import { toastError } from "../common/toast.js";

const button = need("#restore", HTMLButtonElement);

button.addEventListener("click", () =>
  api("POST", `/api/sheets/${button.dataset.sheet}/restore`).then(() => host.reload(), toastError),
);
