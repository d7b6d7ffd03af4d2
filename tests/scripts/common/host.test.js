import assert from "node:assert/strict";
import { test } from "node:test";

test("a host that is set before the scripts run gets their requests", async () => {
  globalThis.kortbordHost = { fetch: async (path) => new Response(JSON.stringify(path)) };
  const { api } = await import("../../../src/kortbord/web/scripts/common/api.js");
  assert.equal(await api("GET", "/api/tables"), "/api/tables");
});
