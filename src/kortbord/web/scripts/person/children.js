// Who is a child, as this device's family remembers it.

import { api, ApiError } from "../common/api.js";
import { rememberedFamily } from "../family/remembered.js";

/** @typedef {import("./me.js").Person} Person */

/**
 * The member who goes by this name, now or earlier, in any case.
 * @template {{name: string, aliases?: string[]}} Member
 * @param {Member[]} members
 * @param {string} name
 */
export function memberNamed(members, name) {
  return members.find((member) =>
    [member.name, ...(member.aliases ?? [])].some(
      (known) => known.toLowerCase() === name.toLowerCase(),
    ),
  );
}

/**
 * Keep these people's marks in the family. The game goes on if that fails.
 * @param {Person[]} people
 * @param {boolean} [welcome] Whether a child with a name who is not in the family is added to it.
 */
export async function rememberChildren(people, welcome = false) {
  const family = await rememberedFamily();
  if (!family) return;
  for (const { name, animal, child = false } of people) {
    const member = memberNamed(family.players, name);
    if (member ? Boolean(member.child) === child : !(welcome && child && name)) continue;
    const body = { player: { name, animal, ...member, child }, replaces: member?.name };
    try {
      await api("POST", `/api/families/${family.key}/players`, { body });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
}
