// The ways in which the table tells the player something, apart from drawing the board.

import { showNumbers } from "../coach/numbers.js";
import { toast, toastError } from "../common/toast.js";
import { showBanner } from "./board/notices.js";
import { showMeanwhile } from "./panels/meanwhile.js";
import { play } from "./sound.js";
import { announce, record, setHistory, speak } from "./voice.js";

export const output = {
  toast,
  refusal: toastError,
  banner: showBanner,
  meanwhile: showMeanwhile,
  numbers: showNumbers,
  sound: play,
  announce,
  speak,
  record,
  setHistory,
};
