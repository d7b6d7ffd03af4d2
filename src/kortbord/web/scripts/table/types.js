// The shapes that the table's scripts share. docs/api.md describes those that come from the server.

/**
 * @typedef {object} Seat
 * @property {number} player
 * @property {"person" | "bot"} kind
 * @property {string} name
 * @property {string} animal
 * @property {string | null} level
 * @property {boolean} stand_in
 * @property {boolean} host
 * @property {boolean} has_link
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} code
 * @property {"svarteper" | "spardame"} game
 * @property {"lobby" | "playing" | "over"} status
 * @property {Record<string, any>} rules
 * @property {Seat[]} seats
 * @property {import("../lobby/types.js").Latecomer[]} waiting
 * @property {boolean} locked
 * @property {boolean} hints
 * @property {string} pace
 * @property {boolean} lesson
 * @property {number} match
 * @property {number[][]} rows
 * @property {number[]} totals
 * @property {number[]} winners
 */

/** @typedef {{seats: number[], seat: number | null, host: boolean, waiting: boolean}} You */
/** @typedef {{seat: number, card: string}} Play */

/**
 * @typedef {object} View
 * @property {number} round
 * @property {number} dealer
 * @property {number[]} to_act
 * @property {boolean} over
 * @property {number[]} points
 * @property {number} turn
 * @property {string[]} hand
 * @property {number[]} sizes
 * @property {boolean} can_skip
 * @property {boolean} can_call_off
 * @property {boolean} can_take_back
 */

/**
 * @typedef {View & {
 *   phase: "pass" | "play" | "over", pass_offset: number, pass_count: number,
 *   passed: string[], received: string[], playable: string[],
 *   refusals: Record<string, {reason: string, details: Record<string, string>}>,
 *   trick: Play[], last_trick: {plays: Play[], winner: number} | null, tricks_won: number[],
 *   taken: string[][], hearts_broken: boolean, played: string, voids: string[][],
 * }} SpardameView
 */

/**
 * @typedef {View & {
 *   source: number | null, fans: number[], piles: string[][], revealed: string[][],
 *   svartepers: string[], by_hand: boolean,
 * }} SvarteperView
 */

/** @typedef {{type: string} & Record<string, any>} TableEvent */
/** @typedef {{kind: string, seat: number, position?: number | null, fan?: number, value?: string}} Signal */

/**
 * @typedef {object} Update
 * @property {number} seq
 * @property {boolean} fresh
 * @property {TableEvent[]} events
 * @property {TableEvent[]} [earlier]
 * @property {TableEvent[]} [missed]
 * @property {Table} [table]
 * @property {You} you
 * @property {View | null} view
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
 *   from?: Pose | string, to?: Pose, delay?: number, flip?: boolean,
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
 * @property {string} [picture] The same for those who cannot read.
 * @property {string} [group] The cards that should have the keyboard's focus.
 * @property {Action[]} [actions]
 */

/**
 * @typedef {object} Picture
 * @property {Placement[]} cards
 * @property {{stat: string, active: boolean, safe?: boolean}[]} seats
 * @property {string} [pointAt] The key of the card that the pointing hand is on.
 * @property {{from: number, to: number}} [arrow]
 * @property {string} [status]
 */

export {};
