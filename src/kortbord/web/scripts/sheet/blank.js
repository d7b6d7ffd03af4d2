// The blank sheet's print button.

import { need } from "../common/dom.js";

need("#print", HTMLButtonElement).addEventListener("click", () => print());
