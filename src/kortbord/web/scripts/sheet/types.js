// The shapes that the sheet's scripts share. Those from "#wire" are what the host sends and takes.

/** @typedef {import("#wire").Taken} Taken */
/** @typedef {import("#wire").Counting} Counting */
/** @typedef {number[] | Taken} Result */
/** @typedef {import("#wire").Entry & {unsent?: boolean}} Entry */
/** @typedef {Omit<import("#wire").SheetState, "entries"> & {entries: Entry[]}} State */

/** @import {AddRound, CorrectRound, RemoveRound, RestoreRound} from "#wire" */

/**
 * @typedef {AddRound | CorrectRound | RemoveRound | RestoreRound} Edit
 * @typedef {Omit<AddRound, "id"> | Omit<CorrectRound, "id"> | Omit<RemoveRound | RestoreRound, "id">} Change
 * @typedef {{reason: string, message: string, status: number, row: string | null}} Refusal
 * @typedef {{edit: Edit, refusal?: Refusal}} Waiting An edit that the server does not have yet.
 */

export {};
