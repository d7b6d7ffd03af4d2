// The shapes that the table's scripts share. Those from "#wire" are what the host sends.

/** @typedef {import("#wire").Seat} Seat */
/** @typedef {import("#wire").Table} Table */
/** @typedef {import("#wire").You} You */
/** @typedef {import("#wire").Play} Play */
/** @typedef {import("#wire").SpardameView} SpardameView */
/** @typedef {import("#wire").SvarteperView} SvarteperView */
/** @typedef {import("#wire").Update} Update */

/**
 * An event from the host, or the page's own: a deal as shown to a seat that missed it.
 * @typedef {import("#wire").Event | FirstLook} TableEvent
 * @typedef {Omit<import("#wire").DealEvent, "type"> & {type: "first_look"}} FirstLook
 */

/** @typedef {NonNullable<Update["view"]>} View */

/** @import {Face, Pointing, Reaction} from "#wire" */
/**
 * @typedef {Omit<Pointing, "type">} Touch
 * @typedef {Omit<Face, "type"> | Omit<Reaction, "type">} Expression
 * @typedef {Touch | Expression} Signal
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Where a card lies: its centre, its width and its angle in degrees. `headroom` is how far it can
 * rise before the card above it shows less than a touch target.
 * @typedef {{x: number, y: number, width: number, angle?: number, headroom?: number}} Pose
 */

/**
 * A card to show. A face-down card's key names a place in a fan, never a card.
 * @typedef {Pose & {
 *   key: string, face: string, z: number, marks?: Record<string, boolean>, control?: Control,
 *   from?: Pose | string, to?: Pose, delay?: number, flip?: boolean, playedBy?: number,
 * }} Placement
 */

/**
 * What makes a card a working button.
 * @typedef {object} Control
 * @property {string} group Arrow keys move within a group.
 * @property {string} label
 * @property {() => void} tap
 * @property {boolean} [pressed]
 * @property {boolean} [barred]
 */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} icon
 * @property {string} label
 * @property {() => void} run
 * @property {boolean} [main] The one action that is spelt out beside its icon.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {boolean} [yours] It asks something of the player, so it is also said aloud.
 * @property {string} [note] A hint or a lesson, shown in its place.
 * @property {string[]} [picture] The same for those who cannot read, as names of drawings.
 * @property {string} [group] The cards that should have the keyboard's focus.
 * @property {Action[]} [actions]
 */

/**
 * What a seat's plate shows: a few words, or the round's points beside the match's total.
 * @typedef {{stat?: string, points?: number, active: boolean, safe?: boolean, queen?: boolean}} Plate
 */

/**
 * @typedef {object} Picture
 * @property {Placement[]} cards
 * @property {Plate[]} seats
 * @property {string} [pointAt] The key of the card that the pointing hand is on.
 * @property {{from: number, to: number}} [arrow] The way that cards are about to go.
 * @property {string} [status]
 */

export {};
