// Some servers answer 200 whatever happened, and say in the reply that a write failed.

const MOST_RESULTS = 200; // of a reply to many records
const LONGEST_REPLY = 500;
const FAILURE_WORDS = /^(error|fail|failed|failure)$/i;
const ALL_IS_WELL = /^(0+|200|none|null|no error)$|\bok\b|^succ|^(操作)?成功/i;
const ACCOUNT_WORDS = /(log|sign)[-_]?(in|out|off|up)|session|regist|passw|auth|account/i;

const isSome = (value) => (value && typeof value === "object" ? Object.keys(value).length > 0 : Boolean(value));
const isComplaint = (value) => isSome(value) && (typeof value === "object" || !ALL_IS_WELL.test(value));
const isErrorCode = (code) => typeof code === "number" && (code < 0 || (code >= 400 && code < 600));
const valuesUnder = (reply, keys) => Object.entries(reply ?? {}).flatMap(([key, value]) => (keys.test(key) ? [value] : []));

/** Python reads the reply's own words as it does a message on the screen. */
function noteDenial(write, reply) {
  const batches = [reply, ...(reply && typeof reply === "object" ? Object.values(reply) : [])].filter(Array.isArray);
  const results = batches.flat().slice(0, MOST_RESULTS);
  const envelopes = [reply].flat().slice(0, MOST_RESULTS).flatMap(envelopesOf);
  const denied =
    [reply, reply?.data, ...results].some(saysNo) ||
    envelopes.some(hasFailed) ||
    results.some((each) => isErrorCode(each?.status) && each.status > 0);
  const words = typeof reply === "string" ? [reply] : envelopes.flatMap((each) => valuesUnder(each, /(msg|message)$/i));
  const said = words.filter((each) => typeof each === "string" && each && each.length < LONGEST_REPLY);
  if (denied || said.length) tellPython(write, { denied, said: said.map((each) => each.replace(/<[^>]*>/g, "")) });
}

const saysNo = (reply) =>
  (typeof reply === "object" && valuesUnder(reply, /^(is_?)?(ok|success|succeeded)$/i).includes(false)) ||
  Boolean(reply?.jsonrpc && reply.error);

/** The reply, and what it wraps: its only member, or one that is named as the answer's head. */
function envelopesOf(reply) {
  if (!isEnvelope(reply)) return [];
  const inner = valuesUnder(reply, Object.keys(reply).length === 1 ? /./ : /(resp|response|head|header|meta|result|status)$/i);
  return [reply, ...inner.filter((each) => !Array.isArray(each)).flatMap(envelopesOf)];
}

/** A reply with an id is the record itself, whose status or message is only its data. */
const isEnvelope = (reply) =>
  typeof reply === "object" && reply && reply.id === undefined && reply.ok !== true && reply.success !== true;

const hasFailed = (reply) =>
  saysNo(reply) ||
  // Alone, a false status may be the new state of a switch.
  (reply.status === false && Object.values(reply).some((each) => typeof each === "string")) ||
  valuesUnder(reply, /^(errors?|failed|fault|exception|err(or)?_?(code|no|msg|message)?)$/i).some(isComplaint) ||
  valuesUnder(reply, /^(status|result|code|ret|(status|ret|return|result)_?code)$/i).some(
    (each) => isErrorCode(each) || (typeof each === "string" && FAILURE_WORDS.test(each)),
  );

/** A GraphQL mutation may list its complaints among its data, or answer with a type that is an error. */
const complains = (reply) =>
  Object.values(reply?.data ?? {}).some(
    (payload) =>
      saysNo(payload) ||
      /(Error|Errors|Failure)$/.test(payload?.__typename) ||
      (isEnvelope(payload) && valuesUnder(payload, /errors$/i).some(isSome)),
  );

/**
 * A server that has ended the session answers with its sign-in page, as it also does to a sign-out.
 * And a caller that sends JSON has no use for any page.
 */
function wasTurnedAway(write, body, response) {
  if (!response.redirected || ACCOUNT_WORDS.test(write.url)) return false;
  const isPage = /html/.test(response.headers.get("content-type"));
  const sentJson = typeof body === "string" && isSome(parseJson(body));
  return /(log|sign)[-_]?in/i.test(new URL(response.url).pathname) || (isPage && sentJson);
}
