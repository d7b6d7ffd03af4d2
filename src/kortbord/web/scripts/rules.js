// The rule book works without scripts. They add the form's presets and the print button.

import "./rules-form/rules-form.js";
import { need } from "./common/dom.js";

const button = need("#print", HTMLButtonElement);
button.hidden = false;
button.addEventListener("click", () => print());
