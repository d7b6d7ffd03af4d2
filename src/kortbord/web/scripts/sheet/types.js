// The shapes that the sheet's scripts share. Those from "#wire" are what the host sends and takes.

/** @typedef {import("#wire").Taken} Taken */
/** @typedef {import("#wire").Counting} Counting */
/** @typedef {number[] | Taken} Result */
/** @typedef {import("#wire").Entry & {unsent?: boolean}} Entry */
/** @typedef {Omit<import("#wire").SheetState, "entries"> & {entries: Entry[]}} State */

/** @import {AddRound, CorrectRound, InsertRound, RemoveRound, RestoreRound} from "#wire" */

/**
 * @typedef {AddRound | InsertRound | CorrectRound | RemoveRound | RestoreRound} Edit
 * @typedef {Omit<AddRound, "id"> | Omit<InsertRound, "id"> | Omit<CorrectRound, "id"> | Omit<RemoveRound, "id"> | Omit<RestoreRound, "id">} Change
 * @typedef {Omit<import("#wire").AdjustSheet, "id"> | Omit<import("#wire").ReplacePlayer, "id">} Setting
 * @typedef {{reason: string, message: string, status: number, row: string | null}} Refusal
 * @typedef {{edit: Edit, refusal?: Refusal}} Waiting An edit that the server does not have yet.
 */

export {};
