import assert from "node:assert/strict";
import { newToken, refusalOf } from "../../src/portal/access.ts";

Deno.test("only a GET with the token, this server's name and no foreign origin is allowed", () => {
  const token = newToken();
  const statusOf = ({ query = `token=${token}`, method = "GET", ...headers }) => {
    const request = new Request(`http://127.0.0.1:8000/?${query}`, {
      method,
      headers: { host: "127.0.0.1:8000", ...headers },
    });
    return refusalOf(request, { port: 8000, token })?.status;
  };
  assert.match(token, /^\w{48}$/);
  assert.notEqual(token, newToken());
  assert.equal(statusOf({}), undefined);
  assert.equal(statusOf({ host: "localhost:8000", origin: "http://localhost:8000" }), undefined);
  for (const query of ["", "token=", `token=${token.slice(1)}`, `token=${token}0`]) {
    assert.equal(statusOf({ query }), 401);
  }
  for (const host of ["", "127.0.0.1", "localhost:8001", "localhost.test:8000"]) assert.equal(statusOf({ host }), 403);
  for (const origin of ["null", "", "http://127.0.0.1:8001", "http://a.test"]) assert.equal(statusOf({ origin }), 403);
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"]) assert.equal(statusOf({ method }), 405);
});
