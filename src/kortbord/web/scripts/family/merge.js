// Merging a family's file into the group on this page.

import { api } from "../common/api.js";
import { need } from "../common/dom.js";
import { host } from "../common/host.js";
import { load, save } from "../common/store.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { attempt } from "./forms.js";

const UPLOAD_MS = 120_000;

const form = need("#merge", HTMLFormElement);
form.addEventListener("change", () => {
  const body = need("input", HTMLInputElement, form).files?.[0];
  form.reset();
  if (!body) return;
  attempt(form, async () => {
    const path = `/api/families/${form.dataset.family}/merge`;
    const { added } = await api("POST", path, { body, timeout: UPLOAD_MS });
    save("family.merged", added);
    host.reload();
  });
});

const count = load("family.merged", /** @type {number | null} */ (null));
if (count !== null) {
  save("family.merged", null);
  toast(count ? t("family.merged", { count }) : t("family.merged.none"));
}
